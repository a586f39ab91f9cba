# Set up with `make install && .venv/bin/pre-commit install`. No hook needs the network or a running service.
repos:
  - repo: local
    hooks:
      - id: sql-comments
        name: SQL block comments
        entry: .venv/bin/python cc-mage/scripts/lint_sql_comments.py
        language: system
        files: ^cc-mage/.*\.sql$
      - id: sqlfluff
        name: sqlfluff
        entry: .venv/bin/sqlfluff lint
        language: system
        files: ^(cc-mage|src/shipway)/.*\.sql$
        require_serial: true
      - id: ruff
        name: ruff check
        entry: .venv/bin/ruff check --force-exclude
        language: system
        types: [python]
        require_serial: true
      - id: ruff-format
        name: ruff format
        entry: .venv/bin/ruff format --check --force-exclude
        language: system
        types: [python]
        require_serial: true
      - id: shipway-check
        name: shipway check
        entry: .venv/bin/shipway check
        language: system
        pass_filenames: false
        # Deleting a block can break a pipeline too, and a deletion matches no `files` pattern.
        always_run: true
