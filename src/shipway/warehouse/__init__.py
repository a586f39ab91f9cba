"""PostgreSQL: registry, ledger, staging, tables and what is served."""
