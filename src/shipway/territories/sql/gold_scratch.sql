CREATE TEMP TABLE gold_routes (
    day date,
    territory_id bigint,
    target_id bigint,
    -- Whether the territory existed on that day, and how many such territories share its target.
    expected boolean,
    members integer,
    start date,
    code text
);

-- A target is counted where a territory of the source's day leads to it. Only then do no rows mean none.
CREATE TEMP TABLE gold_targets (day date, target_id bigint, code text, name text, flags text, counted boolean);
