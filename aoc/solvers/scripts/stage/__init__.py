"""The scratch copy of the workspace in which a script runs, with the input placed in it."""
