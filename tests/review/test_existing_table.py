"""A table, and a registry, that were there before Shipway."""

from shipway.catalog.identity import make_id

DATASET, OLD = make_id("sites", "sites"), make_id("sites", "sites", "old")
THEIRS = f"""
    CREATE SCHEMA modelled;
    CREATE TABLE modelled.publisher_datasource (
        publisher_id uuid, publisher_name text, dataset_id uuid, datasource_name text, dataset_name text,
        PRIMARY KEY (publisher_id, dataset_id)
    );
    CREATE TABLE modelled.dataset_release (
        release_id uuid PRIMARY KEY, publisher_id uuid, dataset_id uuid, version_label text, metadata jsonb,
        is_latest boolean NOT NULL
    );
    CREATE UNIQUE INDEX ON modelled.dataset_release (dataset_id) WHERE is_latest;
    INSERT INTO modelled.publisher_datasource
    VALUES ('{make_id("Unknown publisher", "")}', 'Unknown publisher', '{DATASET}', 'sites', 'sites');
    INSERT INTO modelled.dataset_release VALUES ('{OLD}', NULL, '{DATASET}', 'old', '{{"theirs": 1}}', true);
    CREATE TABLE modelled.kinds (kind text PRIMARY KEY);
    INSERT INTO modelled.kinds VALUES ('park'), ('dump');
    CREATE TABLE modelled.sites (
        id uuid PRIMARY KEY, code varchar(4) NOT NULL, kind text REFERENCES modelled.kinds,
        area numeric(6, 1) CHECK (area > 0), added timestamptz DEFAULT now(),
        release_id uuid NOT NULL REFERENCES modelled.dataset_release, UNIQUE (release_id, code)
    );
    INSERT INTO modelled.sites VALUES (gen_random_uuid(), 'old', 'park', 1, DEFAULT, '{OLD}');
    CREATE VIEW modelled.parks AS SELECT code FROM modelled.sites WHERE kind = 'park';
    CREATE TABLE modelled.ever (code text);
    CREATE FUNCTION modelled.note() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN INSERT INTO modelled.ever VALUES (NEW.code); RETURN NEW; END';
    CREATE TRIGGER noted BEFORE INSERT ON modelled.sites FOR EACH ROW EXECUTE FUNCTION modelled.note();
"""
DEFINITION = """
    SELECT xmin::text || relname FROM pg_class WHERE oid = 'modelled.sites'::regclass
    UNION ALL SELECT xmin::text || attname FROM pg_attribute WHERE attrelid = 'modelled.sites'::regclass
    UNION ALL SELECT pg_get_constraintdef(oid) FROM pg_constraint WHERE conrelid = 'modelled.sites'::regclass
    UNION ALL SELECT indexdef FROM pg_indexes WHERE schemaname = 'modelled' AND tablename = 'sites'
    UNION ALL SELECT pg_get_viewdef('modelled.parks') ORDER BY 1
"""
OLD_ROWS = f"SELECT xmin::text, * FROM modelled.sites WHERE release_id = '{OLD}'"
LATEST = "SELECT version_label FROM modelled.dataset_release WHERE is_latest"


def test_only_approved_rows_enter_a_table_that_is_never_altered(make_space):
    space = make_space(migrated=False)
    space.sql(THEIRS)
    definition, old_rows = space.sql(DEFINITION), space.sql(OLD_ROWS)

    space.add("sites", "1", "Code,Kind,Area,Remark\n001,lake,-1,x\n00002,park,1.25,y\n", "--table", "sites")
    message = space.fails("ship", "sites")
    for check in (
        "kind is in modelled.kinds.kind",
        "sites_area_check",
        "code fits character varying(4)",
        "area fits numeric(6,1)",
    ):
        assert check in message

    space.ship("sites", "1", "Code,Kind,Area,Remark\n001,park,2.5,x\n002,dump,1,y\n", "--replace")
    assert space.sql("SELECT * FROM modelled.ever") == []
    assert space.sql(LATEST) == [("old",)]
    space.approve("sites")
    assert space.sql("SELECT code FROM modelled.parks ORDER BY 1") == [("001",), ("old",)]
    assert space.sql(LATEST) == [("1",)]
    space("run", "sites")
    assert space.sql("SELECT code FROM modelled.ever ORDER BY 1") == [("001",), ("002",)], "a rerun inserts nothing"

    space.add("sites", "old", "Code,Kind,Area,Remark\n003,park,1,x\n")
    assert "rows of sites old that Shipway did not put there" in space.fails("ship", "sites")

    space("rollback", "sites")
    assert space.sql("SELECT code FROM modelled.sites") == [("old",)]
    assert space.sql(LATEST) == [("old",)]
    assert (space.sql(DEFINITION), space.sql(OLD_ROWS)) == (definition, old_rows)
    assert space.value("SELECT count(*) FROM modelled.publisher_datasource") == 1
