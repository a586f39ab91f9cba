WITH themes AS (
    SELECT
        dataset,
        string_agg(words::text, ' ')::tsvector AS words
    FROM datastore.dataset_themes
    GROUP BY dataset
)

SELECT
    listed.dataset,
    listed.version,
    listed.title,
    listed.table_name,
    counts.row_count,
    array(
        SELECT defined.variable FROM datastore.variable_definitions AS defined
        WHERE defined.dataset = listed.dataset AND defined.words @@ {any_word}::tsquery
        ORDER BY defined.variable
    ) AS variables
FROM datastore.datasets AS listed
LEFT JOIN themes ON listed.dataset = themes.dataset
LEFT JOIN datastore.record_counts AS counts
    ON listed.release_id = counts.release_id AND listed.table_name = counts.table_name
WHERE (listed.words || coalesce(themes.words, '')) @@ {every}::tsquery
ORDER BY listed.dataset
