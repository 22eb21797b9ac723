"""Pure functions from what is so to HTML. htpy escapes all text."""
