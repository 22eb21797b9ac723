"""Other groups' games: opening, playing and critiquing them."""
