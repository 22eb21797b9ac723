"""Builds the board from its headings, and checks the phrases that are about squares and tokens."""
