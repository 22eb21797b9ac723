"""How each game looks on a table."""
