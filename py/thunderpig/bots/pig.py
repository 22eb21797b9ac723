"""Bots for Pig."""

from random import Random

from thunderpig.bots.bot import Bot, Strategy
from thunderpig.bots.perfect import perfect_or
from thunderpig.core.game import AnyGame
from thunderpig.games.pig import HOLD, ROLL, Pig, Race

# Within this many points of the goal, one good turn can win.
_END_RACE = 29


def _hold_at(enough: int) -> Strategy:
    def choose(game: Pig, race: Race, source: Random) -> str:
        _, _, pot, _ = race
        return HOLD if pot >= enough else ROLL

    return choose


def pot_to_keep_pace(scores: tuple[int, ...], seat: int, goal: int) -> int:
    """Neller and Presser's "keep pace and end race", against whoever is furthest ahead."""
    mine, theirs = scores[seat], max(scores[:seat] + scores[seat + 1 :])
    if max(mine, theirs) >= goal - _END_RACE:
        return goal - mine
    return min(goal - mine, 21 + (theirs - mine + 4) // 8)


def _keep_pace(game: Pig, race: Race, source: Random) -> str:
    scores, seat, pot, _ = race
    return ROLL if pot < pot_to_keep_pace(scores, seat, game.goal) else HOLD


BOTS = (
    Bot("Hold at 20", "Penny", "Rolls until the pot is 20 or more, then holds.", _hold_at(20)),
    Bot("cautious", "Mouse", "Hates to lose a pot, and holds as soon as it has 10.", _hold_at(10)),
    Bot(
        "keep pace",
        "Dash",
        "Risks more when behind, and races for the goal at the end.",
        _keep_pace,
    ),
    perfect_or(_keep_pace, "Works out the best move for two players, and keeps pace with more."),
)


def bots_of(game: AnyGame) -> tuple[Bot, ...]:
    return BOTS
