"""Checks lanes and score cards: their headings, their values and the lines that change them."""
