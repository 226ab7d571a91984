"""Building and running a script, and turning what it did into Outcomes."""
