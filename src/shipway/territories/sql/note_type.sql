INSERT INTO silver.territory_types (country, code, label, hierarchy_level, scheme)
VALUES ({country}, {code}, {label}, {rank}, {scheme})
ON CONFLICT (country, code) DO UPDATE
    SET label = excluded.label, hierarchy_level = excluded.hierarchy_level, scheme = excluded.scheme
