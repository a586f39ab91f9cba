INSERT INTO datastore.code_labels (dataset, codelist, code, language, label)
SELECT
    {dataset},
    {codelist},
    {code}::text AS code,
    {language},
    {label}::text AS label
FROM {store}
WHERE release_id = {release_id} AND {code} IS NOT NULL AND {label} IS NOT NULL
