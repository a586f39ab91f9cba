"""Ships vetted open datasets from S3 into PostgreSQL, with Mage."""
