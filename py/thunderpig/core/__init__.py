"""What every game shares: the protocol, dice, a match and its record."""
