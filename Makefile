PYTHON ?= $(shell command -v python3.11 >/dev/null && echo python3.11 || echo python3)
BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet --compile-bytecode

.PHONY: install demo test lint bench lock

install: .venv/installed

.venv/installed: requirements.lock pyproject.toml
	@echo "Installing into .venv"
	@test -x $(BIN)/python || "$(PYTHON)" -m venv .venv
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check "$$(grep '^uv==' requirements.lock)"
	@$(INSTALL) --python $(BIN)/python -r requirements.lock -e .
	@touch $@

demo: install
	@$(BIN)/python samples/demo.py

test: install
	$(BIN)/python -m pytest -n 2 --dist loadfile

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/sqlfluff lint --processes 2 cc-mage src/shipway
	$(BIN)/python cc-mage/scripts/lint_sql_comments.py $$(git ls-files 'cc-mage/*.sql')

bench: install .venv/dlt/installed
	$(BIN)/python -m benchmarks $(CASES)

# dlt cannot share an environment with Mage's pins.
.venv/dlt/installed: benchmarks/dlt-requirements.lock
	@$(BIN)/uv venv --quiet --allow-existing --python $(BIN)/python .venv/dlt
	@$(INSTALL) --python .venv/dlt/bin/python -r $<
	@touch $@

lock:
	$(BIN)/uv pip compile --quiet --no-header --no-annotate --python-version 3.11 \
		--extra dev pyproject.toml -o requirements.lock
