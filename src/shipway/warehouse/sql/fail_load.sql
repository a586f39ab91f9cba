UPDATE shipway.load
SET outcome = 'failed', error = {error}, finished_at = now()
WHERE mage_run = {mage_run} AND outcome = 'running'
