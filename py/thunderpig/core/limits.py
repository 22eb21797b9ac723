"""The limits that every kind of designed game shares."""

TEXT_BYTES = 64 * 1024
DICE = 30
SIDES = 1000
PLAYERS = 40
NUMBER = 10**12
