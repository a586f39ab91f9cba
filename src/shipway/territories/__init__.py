"""Territories through time: the Silver registry, resolution, services and Gold."""
