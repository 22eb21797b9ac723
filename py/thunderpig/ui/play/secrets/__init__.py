"""Keeping secrets at a table that has one screen. Only a game with secrets loads this."""
