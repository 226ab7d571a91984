"""Find solvers and call them, with a module for each kind. Nothing here prints or goes online."""
