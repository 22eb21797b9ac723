"""Checks a text whose tokens are of named kinds. No other text loads this.

The runtime counts tokens by *set*, which is one seat's tokens of one kind (see board.py). So most of
what is here only gives the usual operations some sets, where a plain board gives them seats.
"""
