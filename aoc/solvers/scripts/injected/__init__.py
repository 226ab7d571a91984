"""What runs inside a script's own process. It cannot import the framework."""
