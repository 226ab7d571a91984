"""Draw the frames of a `visualize` hook, in the terminal or as an image file."""
