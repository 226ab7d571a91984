"""From an input on which two solvers differ to a small one on which they differ alike."""
