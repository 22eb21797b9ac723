"""The English for kinds of token. phrases/token_kinds.py joins these phrases to the rest."""
