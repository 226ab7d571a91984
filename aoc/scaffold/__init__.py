"""The files that are written for a player. What exists is only ever added to."""
