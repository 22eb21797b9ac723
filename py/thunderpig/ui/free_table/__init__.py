"""The free table, for games whose rules are in prose."""
