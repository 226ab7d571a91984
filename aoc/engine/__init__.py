"""Check examples, fetch the input, solve, judge and submit. Nothing in here prints."""
