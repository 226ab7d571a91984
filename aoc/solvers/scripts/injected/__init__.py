"""Code that runs inside the interpreter of a script. It cannot import the framework."""
