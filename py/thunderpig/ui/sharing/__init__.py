"""Sending a game, a match or a critique as a link, a code or a file."""
