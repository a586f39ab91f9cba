CREATE SCHEMA IF NOT EXISTS bronze;

-- One row for each look at a source, whatever came of it.
CREATE TABLE bronze.retrieval (
    retrieval_id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    dataset text NOT NULL,
    version text NOT NULL,
    outcome text NOT NULL CHECK (outcome IN ('new', 'unchanged', 'cached', 'failed')),
    file jsonb,
    receipts jsonb,
    message text,
    retrieved_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON bronze.retrieval (dataset, retrieval_id);

-- One row for each response or local file whose bytes are in files/.
CREATE TABLE bronze.ingestion_log (
    dataset text NOT NULL,
    version text NOT NULL,
    url text,
    size bigint NOT NULL,
    sha256 text NOT NULL,
    retrieved_at timestamptz NOT NULL,
    object_key text NOT NULL
);
CREATE INDEX ON bronze.ingestion_log (object_key);

CREATE TABLE bronze.dataset_status (
    dataset text PRIMARY KEY,
    status text NOT NULL CHECK (status IN ('running', 'idle', 'failed')),
    last_result text,
    message text,
    object_key text,
    updated_at timestamptz NOT NULL
);

-- Listeners hear of new data only: a failed or unchanged attempt just updates the record.
CREATE FUNCTION bronze.set_status(name text, state text, result text, note text, key text) RETURNS void
LANGUAGE sql AS $$
    INSERT INTO bronze.dataset_status AS known VALUES (name, state, result, note, key, clock_timestamp())
    ON CONFLICT (dataset) DO UPDATE SET
        status = state,
        last_result = coalesce(result, known.last_result),
        message = CASE WHEN result IS NULL THEN known.message ELSE note END,
        object_key = coalesce(key, known.object_key),
        updated_at = excluded.updated_at;
    SELECT pg_notify('shipway', json_build_object('dataset', name, 'result', result, 'object_key', key)::text)
    WHERE result IN ('published', 'stored');
$$;

CREATE FUNCTION bronze.note_failed_load() RETURNS trigger
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM bronze.set_status(dataset, 'failed', NEW.outcome, NEW.error, NULL)
    FROM shipway.load_source JOIN bronze.dataset_status USING (dataset)
    WHERE load_id = NEW.load_id AND status = 'running';
    RETURN NULL;
END $$;

CREATE TRIGGER failed AFTER UPDATE OF outcome ON shipway.load
FOR EACH ROW WHEN (new.outcome IN ('failed', 'abandoned')) EXECUTE FUNCTION bronze.note_failed_load();

-- The load whose file an accumulated row came from, where that is not the load that last published it.
CREATE TABLE shipway.carried_row (
    load_id uuid NOT NULL,
    row_id uuid NOT NULL,
    origin_load_id uuid NOT NULL,
    PRIMARY KEY (load_id, row_id)
);
