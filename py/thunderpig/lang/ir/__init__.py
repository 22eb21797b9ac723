"""Takes the checked tree, and gives one flat list of typed instructions with jumps.

Turns and rounds, loops, dice, choices and moves are all lowered here, and each instruction is given
its cost. program.py lists the passes. A back end then has nothing left to decide.
"""
