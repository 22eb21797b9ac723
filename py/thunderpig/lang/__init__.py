"""The rules language: a text that people read as a rule sheet, and that compiles to a `Game`.

text → lines → parser → outline → names → program (statements, expressions) → flow → emit → designed
"""
