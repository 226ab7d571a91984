"""How results look: lines, tables, JSON and prose."""
