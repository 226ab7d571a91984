"""Everything that formats and prints: lines, tables, JSON and the puzzle's text."""
