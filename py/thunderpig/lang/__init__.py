"""The rules language: a text that people read as a rule sheet, and that compiles to a `Game`.

text → syntax/ → check/ → ir/ → backends/ → runtime/, as compiler.py lists them.
Those folders are private. The rest of the app reads only the modules beside this one.
"""
