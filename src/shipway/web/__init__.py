"""The read-only site and JSON API of `shipway browse`."""
