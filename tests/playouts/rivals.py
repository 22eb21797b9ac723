"""Games with a rule of thumb called Simple, and how the workers' expert does against one."""

from pathlib import Path

from thunderpig import compile_rules
from thunderpig.analysis.simulation import simulate
from thunderpig.bots.roster import bot_called
from thunderpig.core.work import finish

GAMES = Path(__file__).with_name("games")


def game_called(name):
    return compile_rules((GAMES / f"{name}.rules").read_bytes())()


def share_against(game, rival, games):
    """With seats alternating, and a draw as half."""
    bots, total = [bot_called(game), bot_called(game, rival)], 0
    for seat in range(2):
        sample = finish(simulate(game, bots[:: 1 - 2 * seat], games // 2, seat))
        total += sample.wins[seat] + sample.draws / 2
    return total / games
