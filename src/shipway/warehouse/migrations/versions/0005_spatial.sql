-- Declarations are kept here so that a new road release, or an approval, can remap without the catalog.
CREATE TABLE shipway.mapping (
    dataset text PRIMARY KEY,
    roads text NOT NULL,
    table_name text NOT NULL,
    declaration json NOT NULL
);

CREATE SEQUENCE shipway.mapping_id;

CREATE TABLE shipway.mapping_result (
    mapping_id bigint PRIMARY KEY,
    dataset text NOT NULL,
    table_name text NOT NULL,
    release_id uuid NOT NULL,
    road_release_id uuid NOT NULL,
    inputs text NOT NULL,
    row_count bigint NOT NULL,
    segments bigint NOT NULL,
    covered bigint NOT NULL,
    served boolean NOT NULL DEFAULT FALSE,
    mapped_at timestamptz NOT NULL DEFAULT clock_timestamp()
);

CREATE TABLE shipway.materialized_view (
    view_name text PRIMARY KEY,
    dataset text NOT NULL,
    declaration json NOT NULL,
    -- Fingerprints of the definition that it was built from, and of what it last read.
    built_from text,
    inputs text,
    refreshed_at timestamptz
);
