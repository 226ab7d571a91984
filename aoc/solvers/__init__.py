"""Finding solvers and calling one, with a file for each kind. No network and no printing."""
