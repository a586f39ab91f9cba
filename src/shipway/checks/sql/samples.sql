SELECT ARRAY[{shown}] AS sample
FROM {rows} AS checked
WHERE {condition}
ORDER BY {ordering}
LIMIT {most}
