"""Takes a text, and gives its tree. Many wordings become one node, so no later stage reads English.

text → rows.py → parser.py → building.py → reading.py → tree/, and printer/ goes back to a text.
"""
