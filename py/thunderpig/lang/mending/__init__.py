"""Takes a text with a mistake or a warning, and gives whole texts that mend it, each with a label.

Everything here is a guess, so it may change between versions. Only the editor and `check` load it.
"""
