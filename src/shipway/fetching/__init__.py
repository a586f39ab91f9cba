"""Retrieving a publisher's bytes over HTTP."""
