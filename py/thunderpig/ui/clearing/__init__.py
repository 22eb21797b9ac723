"""Clearing things out: deleting many at once, and the bin."""
