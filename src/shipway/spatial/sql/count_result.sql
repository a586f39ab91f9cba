SELECT
    count(*) AS row_count,
    count(DISTINCT result.segment_id) FILTER (WHERE {has_value}) AS covered,
    count(*) FILTER (WHERE segment.id IS NULL) AS strays
FROM {result} AS result
LEFT JOIN {segments} AS segment ON result.segment_id = segment.id
