"""A release as standard files, with a Frictionless descriptor and its attribution."""
