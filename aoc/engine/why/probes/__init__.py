"""Probes look at a solver from inside its own interpreter while it runs.

A probe imports only the standard library, because a script's Python may not have this package.
It has one function, `start(settings, players_file, report)`, which returns a function that stops
it. `players_file` turns a code object's file name into the player's own path, or into None for a
library. `report` takes anything that can be written as JSON.
"""
