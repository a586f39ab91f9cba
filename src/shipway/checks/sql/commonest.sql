SELECT
    {category}::text AS label,
    count(*) AS row_count,
    count(*) OVER () AS label_count
FROM {rows} AS checked
GROUP BY {category}
ORDER BY count(*) DESC, {category}::text COLLATE "C" ASC
LIMIT {most}
