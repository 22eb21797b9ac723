"""A match at a table: who sits where, what is thrown and saved, and what the views are shown."""
