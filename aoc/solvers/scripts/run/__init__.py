"""Build and run a script, and report an Outcome for each part."""
