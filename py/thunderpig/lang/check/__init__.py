"""Takes the syntax tree, and gives the checked tree of checked.py, or else the text's mistakes.

Every name is resolved, every value's kind is known, and every word with several uses (`has`, `is`,
`add`) has become the one operation that it means there. game.py lists the passes.
"""
