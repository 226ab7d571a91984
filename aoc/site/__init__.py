"""Tokens, aocd's cache and the site. Only `client` imports aocd, and only a request imports it."""
