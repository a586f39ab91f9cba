"""Audits of rows, comparisons of releases and lints of a workspace."""
