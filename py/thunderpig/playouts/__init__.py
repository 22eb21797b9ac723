"""Plays designed games in JavaScript, many times faster, in a browser's workers or in Node.

Nothing here referees a match, and everything that uses it can do without it.
"""
