"""Spatial layers: road segments, enrichment, mappings and materialized views."""
