"""Takes the IR, and gives source. Only here is code a string.

The source holds nothing from the text but digits: names are numbered, and words are constants.
"""
