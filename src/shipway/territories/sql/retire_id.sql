UPDATE silver.retired_territory_ids SET territory_id = {territory_id}
WHERE territory_id = {retired_id};

INSERT INTO silver.retired_territory_ids (retired_id, territory_id) VALUES ({retired_id}, {territory_id});
