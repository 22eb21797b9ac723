"""Computer players. A bot sees the state and nothing else: never a future throw."""
