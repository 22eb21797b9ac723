"""Checks what a text does with its piles and hands. It is loaded only for a text that has a pile."""
