CREATE FUNCTION shipway.refuse_change() RETURNS trigger
LANGUAGE plpgsql AS $$
BEGIN
    RAISE 'These rows have passed the audit and can no longer change.'
        USING HINT = 'Move this block before export_audit.';
END $$;


CREATE FUNCTION shipway.partition_of(store text, release_id uuid) RETURNS text
LANGUAGE sql IMMUTABLE
AS $$ SELECT left(split_part(store, '.', 2), 40) || '_' || left(md5(store || release_id), 20) $$;


CREATE FUNCTION shipway.quoted(name text) RETURNS text
LANGUAGE sql IMMUTABLE
AS $$ SELECT format('%I.%I', split_part(name, '.', 1), split_part(name, '.', 2)) $$;


-- Refuses rows that are unaudited, come from replaced bytes, or would change an approved release.
CREATE PROCEDURE shipway.guard_publish(this_load uuid)
LANGUAGE plpgsql AS $$
DECLARE
    item record;
BEGIN
    IF NOT EXISTS (SELECT FROM shipway.load_table WHERE load_id = this_load) OR EXISTS (
        SELECT FROM shipway.load_table
        WHERE load_id = this_load AND NOT coalesce(audited = to_regclass(shipway.quoted(candidate)), false)
    ) THEN
        RAISE 'These rows have not passed the audit. Nothing was published.'
            USING HINT = 'Run the blocks from export_staging on, in order.';
    END IF;

    FOR item IN
        SELECT s.dataset, s.version, s.source_sha256 <> r.source_sha256 AS replaced,
            coalesce(s.contract, s.digest) <> coalesce(r.approved_digest, CASE WHEN r.servable THEN r.digest END)
                AS frozen,
            CASE WHEN s.contract IS NULL THEN 'this run gives other rows than the approved ones'
                ELSE 'its declaration, blocks or expectations have changed since' END AS cause
        FROM shipway.load_source AS s JOIN shipway.release AS r USING (release_id)
        WHERE s.load_id = this_load AND s.digest IS NOT NULL
    LOOP
        IF item.replaced THEN
            RAISE 'The file of % % was replaced while this run was under way. Nothing was published.',
                item.dataset, item.version USING HINT = 'Run the pipeline again from its first block.';
        ELSIF item.frozen THEN
            RAISE '% % is approved, and %. Nothing was published.', item.dataset, item.version, item.cause
                USING HINT = format('Add a new version, or run `shipway rollback %s` first.', item.dataset);
        END IF;
    END LOOP;
END $$;


-- Gives each new release its partition. Unlike CREATE TABLE ... PARTITION OF, attaching blocks no reader.
-- Returns true where the candidate itself became the partition, which leaves nothing to insert.
CREATE FUNCTION shipway.attach_partitions(item shipway.load_table) RETURNS boolean
LANGUAGE plpgsql AS $$
DECLARE
    store text := shipway.quoted(item.store);
    whole boolean := false;
    release_id uuid;
    part text;
BEGIN
    FOREACH release_id IN ARRAY item.release_ids LOOP
        part := shipway.partition_of(item.store, release_id);
        CONTINUE WHEN EXISTS (
            SELECT FROM pg_tables WHERE schemaname = 'shipway_releases' AND tablename = part
        );
        whole := cardinality(item.release_ids) = 1;
        IF whole THEN
            EXECUTE format('DROP TRIGGER audited ON %s', item.audited::regclass);
            EXECUTE format('ALTER TABLE %s SET SCHEMA shipway_releases', item.audited::regclass);
            EXECUTE format('ALTER TABLE %s RENAME TO %I', item.audited::regclass, part);
        ELSE
            EXECUTE format('CREATE TABLE shipway_releases.%I (LIKE %s INCLUDING CONSTRAINTS)', part, store);
        END IF;
        EXECUTE format(
            'ALTER TABLE %s ATTACH PARTITION shipway_releases.%I FOR VALUES IN (%L)', store, part, release_id
        );
    END LOOP;
    RETURN whole;
END $$;


-- Takes the locks, and makes two temporary views for each table:
-- stale_<table> has the stored rows of this run that the candidate lacks or has otherwise,
-- and fresh_<table> has the candidate rows that are not stored.
CREATE PROCEDURE shipway.begin_publish(this_load uuid)
LANGUAGE plpgsql AS $$
DECLARE
    done boolean;
    item shipway.load_table;
    store text;
    stale text;
    fresh text;
    of_stored text;
    of_built text;
BEGIN
    SET LOCAL jit = off;
    SET LOCAL work_mem = '128MB';
    PERFORM FROM shipway.dataset
    WHERE dataset IN (SELECT dataset FROM shipway.load_source WHERE load_id = this_load)
    ORDER BY dataset_id FOR NO KEY UPDATE;
    SELECT outcome = 'published' INTO STRICT done FROM shipway.load WHERE load_id = this_load FOR UPDATE;
    IF NOT done THEN
        CALL shipway.guard_publish(this_load);
    END IF;

    FOR item IN SELECT * FROM shipway.load_table AS t WHERE t.load_id = this_load ORDER BY t.store LOOP
        store := shipway.quoted(item.store);
        EXECUTE format('LOCK TABLE ONLY %s IN SHARE UPDATE EXCLUSIVE MODE', store);
        stale := format('SELECT release_id, row_id FROM %s WHERE false', store);
        fresh := format('SELECT * FROM %s WHERE false', store);
        IF NOT (CASE WHEN done THEN true ELSE shipway.attach_partitions(item) END) THEN
            SELECT string_agg(format('stored.%I', attname), ', ' ORDER BY attnum),
                string_agg(format('built.%I', attname), ', ' ORDER BY attnum)
            INTO of_stored, of_built
            FROM pg_attribute WHERE attrelid = store::regclass AND attnum > 0 AND NOT attisdropped;
            stale := format(
                'SELECT release_id, row_id FROM %s AS stored WHERE release_id = ANY (%L) AND NOT EXISTS ('
                'SELECT FROM %s AS built WHERE built.row_id = stored.row_id '
                'AND record_image_eq(ROW(%s), ROW(%s)))',
                store, item.release_ids, item.audited::regclass, of_built, of_stored
            );
            fresh := format(
                'SELECT %s FROM %s AS built WHERE NOT EXISTS ('
                'SELECT FROM %s AS stored WHERE stored.release_id = ANY (%L) AND stored.row_id = built.row_id)',
                of_built, item.audited::regclass, store, item.release_ids
            );
        END IF;
        EXECUTE format('CREATE TEMP VIEW %I AS %s', 'stale_' || split_part(item.store, '.', 2), stale);
        EXECUTE format('CREATE TEMP VIEW %I AS %s', 'fresh_' || split_part(item.store, '.', 2), fresh);
    END LOOP;
END $$;


-- Counts what landed against what was audited, and writes the ledger in the same transaction.
CREATE PROCEDURE shipway.finish_publish(this_load uuid)
LANGUAGE plpgsql AS $$
DECLARE
    item record;
    landed bigint;
BEGIN
    FOR item IN SELECT split_part(store, '.', 2) AS name FROM shipway.load_table WHERE load_id = this_load LOOP
        EXECUTE format('DROP VIEW pg_temp.%I, pg_temp.%I', 'stale_' || item.name, 'fresh_' || item.name);
    END LOOP;
    UPDATE shipway.load SET outcome = 'published', error = NULL, finished_at = clock_timestamp()
    WHERE load_id = this_load AND outcome <> 'published';
    IF NOT FOUND THEN
        RETURN;
    END IF;

    FOR item IN
        SELECT t.table_name, t.store, s.release_id, (s.table_rows ->> t.table_name)::bigint AS audited_rows
        FROM shipway.load_table AS t JOIN shipway.load_source AS s USING (load_id)
        WHERE load_id = this_load AND s.release_id = ANY (t.release_ids)
    LOOP
        EXECUTE format('SELECT count(*) FROM %s WHERE release_id = %L', shipway.quoted(item.store), item.release_id)
        INTO landed;
        IF landed IS DISTINCT FROM item.audited_rows THEN
            RAISE '% would hold % rows of this release, but % passed the audit. Nothing was published.',
                item.store, landed, item.audited_rows
                USING HINT = 'The publish block needs its DELETE and its INSERT for this table.';
        END IF;
        INSERT INTO shipway.release_table VALUES (item.release_id, item.table_name, landed)
        ON CONFLICT (release_id, table_name) DO UPDATE SET row_count = excluded.row_count;
    END LOOP;

    -- A table that the release filled before, and no longer does, must not keep rows that this audit never saw.
    FOR item IN
        SELECT r.release_id, t.table_name, t.store
        FROM shipway.load_source AS s JOIN shipway.release AS r USING (release_id)
        JOIN shipway.load_table AS t ON t.load_id = r.load_id AND r.release_id = ANY (t.release_ids)
        WHERE s.load_id = this_load AND s.digest IS NOT NULL AND NOT s.table_rows ? t.table_name
    LOOP
        DELETE FROM shipway.release_table WHERE release_id = item.release_id AND table_name = item.table_name;
        IF to_regclass(shipway.quoted(item.store)) IS NOT NULL THEN
            EXECUTE format('DELETE FROM %s WHERE release_id = %L', shipway.quoted(item.store), item.release_id);
        END IF;
    END LOOP;

    UPDATE shipway.load_source
    SET rows_landed = rows_read * scale - (SELECT coalesce(sum(value::bigint), 0) FROM jsonb_each_text(dropped))
    WHERE load_id = this_load AND digest IS NOT NULL;
    UPDATE shipway.release AS r SET load_id = this_load, digest = coalesce(s.contract, s.digest)
    FROM shipway.load_source AS s
    WHERE s.load_id = this_load AND s.release_id = r.release_id AND s.digest IS NOT NULL;
END $$;
