# No host or password on purpose. SQL blocks connect through the PG* variables,
# which each run sets from SHIPWAY_DATABASE_URL.
version: 0.1.1
default:
  POSTGRES_CONNECT_TIMEOUT: 15
  POSTGRES_SCHEMA: modelled
