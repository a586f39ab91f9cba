CREATE SCHEMA IF NOT EXISTS modelled;
CREATE SCHEMA IF NOT EXISTS raw_data;
CREATE SCHEMA shipway_releases;
CREATE SCHEMA shipway_review;

CREATE FUNCTION shipway.make_id(VARIADIC parts text[]) RETURNS uuid
LANGUAGE sql IMMUTABLE PARALLEL SAFE
AS $$ SELECT md5(convert_to(array_to_string(parts, '-', ''), 'UTF8'))::uuid $$;

-- A team may have these two already. They are then used as they are.
CREATE TABLE IF NOT EXISTS modelled.publisher_datasource (
    publisher_id uuid NOT NULL,
    publisher_name text NOT NULL,
    publisher_url text,
    dataset_id uuid PRIMARY KEY,
    datasource_name text NOT NULL UNIQUE,
    dataset_name text NOT NULL,
    dataset_url text,
    dataset_slug text,
    dataset_name_i18n jsonb
);

CREATE TABLE IF NOT EXISTS modelled.dataset_release (
    release_id uuid PRIMARY KEY,
    publisher_id uuid NOT NULL,
    dataset_id uuid NOT NULL REFERENCES modelled.publisher_datasource,
    version_label text NOT NULL,
    released_at date,
    retrieved_at date,
    source_url text,
    license jsonb,
    metadata jsonb,
    is_latest boolean NOT NULL DEFAULT FALSE,
    created_at timestamptz NOT NULL DEFAULT now(),
    updated_at timestamptz NOT NULL DEFAULT now()
);

-- Locking a row here serialises whatever changes the rows or approvals of that dataset.
CREATE TABLE shipway.dataset (
    dataset_id uuid PRIMARY KEY,
    dataset text NOT NULL UNIQUE,
    -- The release that was latest before Shipway came, and is again while Shipway serves none.
    inherited_latest uuid
);

CREATE TABLE shipway.load (
    load_id uuid PRIMARY KEY,
    pipeline text NOT NULL,
    mage_run text NOT NULL,
    catalog_commit text,
    plan json NOT NULL,
    outcome text NOT NULL DEFAULT 'running'
    CHECK (outcome IN ('running', 'published', 'failed', 'abandoned')),
    error text,
    started_at timestamptz NOT NULL DEFAULT now(),
    finished_at timestamptz
);
CREATE INDEX ON shipway.load (mage_run) WHERE outcome = 'running';

CREATE TABLE shipway.load_source (
    load_id uuid REFERENCES shipway.load,
    release_id uuid,
    dataset text NOT NULL,
    version text NOT NULL,
    source_key text NOT NULL,
    source_sha256 text NOT NULL,
    tidy_key text,
    tidy_sha256 text,
    reader_notes jsonb,
    rows_read bigint,
    scale integer,
    dropped jsonb,
    nulls jsonb,
    table_rows jsonb,
    rows_landed bigint,
    checks json,
    digest text,
    -- For a rolling dataset: what its approval covers instead of the digest, and the earlier rows kept.
    contract text,
    carried jsonb,
    PRIMARY KEY (load_id, release_id)
);
CREATE INDEX ON shipway.load_source (release_id);

CREATE TABLE shipway.load_table (
    load_id uuid REFERENCES shipway.load,
    table_name text,
    store text NOT NULL,
    candidate text NOT NULL,
    release_ids uuid[] NOT NULL,
    staged_rows jsonb NOT NULL,
    -- The very table that passed the audit. One built again under the same name has another oid.
    audited oid,
    PRIMARY KEY (load_id, table_name)
);

CREATE TABLE shipway.release (
    release_id uuid PRIMARY KEY,
    dataset_id uuid NOT NULL REFERENCES shipway.dataset,
    version text NOT NULL,
    version_number integer NOT NULL,
    source_sha256 text NOT NULL,
    approved_digest text,
    decided_at timestamptz,
    load_id uuid REFERENCES shipway.load,
    digest text,
    servable boolean NOT NULL DEFAULT FALSE,
    served_digests text[] NOT NULL DEFAULT ARRAY[]::text[]
);
CREATE INDEX ON shipway.release (dataset_id, version_number);

CREATE TABLE shipway.managed_table (
    table_name text PRIMARY KEY,
    store text NOT NULL UNIQUE,
    declaration json NOT NULL,
    view_fingerprint text,
    created_order serial
);

CREATE TABLE shipway.release_table (
    release_id uuid REFERENCES shipway.release,
    table_name text REFERENCES shipway.managed_table,
    row_count bigint NOT NULL,
    PRIMARY KEY (release_id, table_name)
);

CREATE VIEW shipway.load_ledger AS
SELECT
    attempt.load_id,
    src.dataset,
    src.version,
    src.release_id,
    attempt.outcome,
    attempt.error,
    src.rows_read,
    src.scale,
    src.dropped,
    src.rows_landed,
    src.source_key,
    src.source_sha256,
    src.tidy_key,
    src.tidy_sha256,
    src.digest,
    src.checks,
    attempt.pipeline,
    attempt.mage_run,
    attempt.catalog_commit,
    attempt.started_at,
    attempt.finished_at
FROM shipway.load AS attempt
INNER JOIN shipway.load_source AS src ON attempt.load_id = src.load_id;

-- Each release's change from the one before, as its last validation found it.
CREATE TABLE shipway.comparison (
    release_id uuid,
    table_name text,
    digests text[] NOT NULL,
    diff json NOT NULL,
    PRIMARY KEY (release_id, table_name)
);
