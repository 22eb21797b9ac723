"""A table: one match being played, for any game."""
