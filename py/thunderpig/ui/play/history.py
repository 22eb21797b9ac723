"""The whole log of a match, and how often each face came up for each player."""

from collections import Counter

import htpy as h
from htpy import Node

from thunderpig.core.dice import D6
from thunderpig.core.game import Face, Over, Roll
from thunderpig.core.match import AnyMatch
from thunderpig.core.words import counted
from thunderpig.formats.extras import Extras
from thunderpig.ui.shell.frame import dialog
from thunderpig.ui.widgets.buttons import figures_table
from thunderpig.ui.widgets.dice import small_dice

_SECRETS_LATER = "Other players' secret throws are counted once the match is over."


def history_dialog(match: AnyMatch, own: Node) -> Node:
    """`own` is whatever the game's tabletop adds."""
    typed, log = len(Extras(match).typed_throws), [h.li[line] for line in match.log()]
    is_over = isinstance(match.prompt, Over)
    body = [
        h.h3["Are the dice fair?"],
        h.p[
            "People and bots roll the very same dice, and a bot never sees a roll early. "
            "Fair dice are streaky: the counts only even out over hundreds of rolls."
        ],
        h.p[f"{counted(typed, 'throw')} came from real dice."] if typed else None,
        h.p[_SECRETS_LATER] if match.game.has_secrets and not is_over else None,
        _counts(match),
        own,
        h.h3["Every step"],
        h.ol("#whole-log")[log] if match.moves else h.p["Nothing has happened yet."],
    ]
    return dialog("This match so far", body)


def _counts(match: AnyMatch) -> Node:
    counts: list[Counter[Face]] = [Counter() for _ in match.players]
    for move in match.moves:
        if not isinstance(move.step, str):
            roll = match.game.prompt(move.before)
            dice = roll.dice if isinstance(roll, Roll) and not roll.pile else ()
            counts[move.seat].update(
                face for face, die in zip(move.step, dice, strict=False) if die == D6
            )
    rows = (
        (h.bdi[name], [*(str(seen[face]) for face in D6), f"{seen.total() / len(D6):.1f}"])
        for name, seen in zip(match.players, counts, strict=True)
    )
    return figures_table("counts", "Player", [*map(small_dice, D6), "Fair share"], rows)
