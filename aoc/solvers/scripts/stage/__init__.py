"""Set up the stage: a scratch copy of the workspace that holds the input, for a script's run."""
