"""The one pipeline behind every run: examples, input, solve, judge, submit. It never prints."""
