-- Whatever a killed run leaves behind is swept by the next one.
DROP TABLE IF EXISTS {{ block_output()['export_serve']['scratch_tables'] }};
