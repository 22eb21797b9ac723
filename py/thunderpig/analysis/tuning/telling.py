"""What the page and the command say about a search."""

from thunderpig.analysis.tuning.aims import FAIR_GAP
from thunderpig.analysis.tuning.measuring import Figures, Play
from thunderpig.analysis.tuning.search import Tuning, Wish
from thunderpig.core.game import AnyGame
from thunderpig.core.words import numbered

_WITHIN = f"within {round(100 * FAIR_GAP)} in 100 of each other"
_FAIRNESS = {
    "met": f"Each of these brings the seats {_WITHIN}.",
    "helped": "No small change made it quite fair, but each of these makes it fairer.",
    "nothing helps": "No small change that was tried made it fairer. It may need a new rule.",
    "fair already": "This game is fair already, so it needs no change.",
    "one side": "Nobody plays against anyone else, so there are no seats to make fair.",
}
_FAIR_FOR_THE_BOTS = "It is fair as the bots play it, but a clever player may still find an edge."
_ENDLESS = "Most games did not end, so mend that first. Does a rule say how to win?"


def verdict_on(tuning: Tuning, wish: Wish) -> str:
    if tuning.verdict == "endless":
        return _ENDLESS
    if tuning.verdict == "fair already" and tuning.play in (Play.STRATEGY, Play.RANDOM):
        return _FAIR_FOR_THE_BOTS
    if wish == "fair":
        return _FAIRNESS[tuning.verdict]
    if tuning.offers:
        return f"Each of these makes the game {wish}. Look at what it does to the seats, too."
    return f"No small change that was tried made it {wish}. It may need a new rule."


def basis_of(tuning: Tuning) -> str:
    """An edit may make a game too big to solve."""
    is_mixed = not tuning.before.games and any(each.after.games for each in tuning.offers)
    how = "for the best play, or else for experts" if is_mixed else tuning.play.value
    return f"The figures are {how}. Wins and draws are in 100 games."


def headings(game: AnyGame, tuning: Tuning) -> list[str]:
    names = game.team_names or [numbered(seat) for seat in range(game.players)]
    return [
        *(f"{name} wins" for name in names),
        "Draws",
        "Throws" if tuning.has_dice else "Choices",
    ]


def cells(game: AnyGame, figures: Figures) -> list[str]:
    shares = [*(figures.win[side[0]] for side in game.sides), figures.draw]
    length = f"{figures.length:,.{1 if figures.length < 10 else 0}f}"
    return [*(f"{100 * share:.0f}" for share in shares), length]
