"""Read the answers, or the cause of a crash, from what a script printed."""
