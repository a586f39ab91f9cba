"""The local PostgreSQL, S3 and Mage servers of a workspace."""
