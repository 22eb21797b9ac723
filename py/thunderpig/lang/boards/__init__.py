"""Boards and tokens. Their phrases mean something only in a text that has a board.

picture and layout → plan → board, then terms, questions and moves compile lines that call tokens.
"""
