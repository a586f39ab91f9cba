INSERT INTO shipway.materialized_view (view_name, dataset, declaration)
VALUES ({view_name}, {dataset}, {declaration})
ON CONFLICT (view_name) DO UPDATE SET declaration = excluded.declaration
