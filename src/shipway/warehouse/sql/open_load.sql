INSERT INTO shipway.load (load_id, pipeline, mage_run, catalog_commit, plan)
VALUES ({load_id}, {pipeline}, {mage_run}, {catalog_commit}, {plan})
