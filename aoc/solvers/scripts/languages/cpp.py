"""Build C++ scripts, in the same way as those in C."""

from aoc.solvers.scripts.languages.c import C


class Cpp(C):
    extensions = (".cpp", ".cc", ".cxx")
    helper_extensions = (".h", ".hh", ".hpp")
    compiler = "c++"
    other_compilers = ("g++", "clang++")
    flag_choices = ("-std=c++2b -pthread",)


LANGUAGE = Cpp()
