"""Who wins together: each team, or else each player alone."""

from thunderpig.core.match import AnyMatch


def named_sides(match: AnyMatch) -> list[tuple[int, str]]:
    """For each, a seat that stands for it, and its name."""
    names = match.game.team_names or match.players
    return [(side[0], name) for side, name in zip(match.game.sides, names, strict=True)]
