"""Takes the lines that the plain grammar cannot, and reads them as English, into the same tree.

wording.py → matching.py finds which phrases a line is made of → each phrase's function, with what
talk.py remembers, gives its nodes. The phrases are in phrases/. Nothing here guesses: every word must
be accounted for, and a line with two meanings is a mistake that lists both.
"""
