"""Who wins together: each team, or else each player alone."""

from thunderpig.core.game import AnyGame
from thunderpig.core.match import AnyMatch

_COLOURS = ("red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "brown")


def named_sides(match: AnyMatch) -> list[tuple[int, str]]:
    """For each, a seat that stands for it, and its name."""
    names = match.game.team_names or match.players
    return [(side[0], name) for side, name in zip(match.game.sides, names, strict=True)]


def team_colour(game: AnyGame, seat: int) -> str | None:
    """A team called Red is red. Beside it, one with any other name is plain, or the two might match.

    None if no team is called after a colour. Each then has that of its first seat.
    """
    colours = [
        next((each for each in _COLOURS if each in name.lower().split()), "plain")
        for name in game.team_names
    ]
    return colours[game.side_of[seat]] if set(colours) - {"plain"} else None
