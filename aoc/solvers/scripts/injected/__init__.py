"""These files run inside a script's interpreter, so they cannot import the framework."""
