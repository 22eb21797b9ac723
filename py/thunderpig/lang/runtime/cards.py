"""What generated code calls about cards. A pile is a list, so lists.py does the rest."""

from thunderpig.core.game import Face


def looked_up(card: Face, cards: tuple[Face, ...], answers: tuple[Face, ...]) -> Face:
    """Such as its rank or its suit. Anything that is not one of `cards` stands for itself."""
    return answers[cards.index(card)] if card in cards else card
