CREATE TABLE shipway.openmetadata_sync (
    dataset text PRIMARY KEY,
    error text,
    tried_at timestamptz NOT NULL DEFAULT now()
);

-- What people wrote in OpenMetadata. An empty column_name stands for the table itself.
CREATE TABLE shipway.openmetadata_note (
    table_name text,
    column_name text,
    description text,
    tags text[] NOT NULL,
    PRIMARY KEY (table_name, column_name)
);
