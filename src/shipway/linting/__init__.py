"""`shipway check`: finds the faults in a workspace from its files alone."""
