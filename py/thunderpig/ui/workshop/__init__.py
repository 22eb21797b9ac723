"""Inventing a game: as rules that run, or as a rule sheet in prose."""
