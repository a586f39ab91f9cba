SELECT {names} FROM {rows} AS others
WHERE ROW({names}) IS NOT NULL
GROUP BY {names}
HAVING count(*) > 1
