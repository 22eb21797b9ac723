"""A player's face and name."""

import htpy as h
from htpy import Node

from thunderpig.core.words import counted
from thunderpig.ui.play.lineup import Player
from thunderpig.ui.widgets.buttons import art, icon, remembered


@remembered
def face(player: Player) -> Node:
    if player.bot:
        return h.span(".face.bot", aria_hidden="true")[art(f"bot-{player.bot.nickname.lower()}")]
    *_, last_word = player.name.split() or ["?"]
    initial = last_word[:2] if last_word.isdecimal() else player.name.strip()[:1].upper()
    return h.span(".face", aria_hidden="true")[initial]


@remembered
def badge(player: Player, note: str = "", *, has_won: bool = False) -> Node:
    notes = [
        note,
        f"bot: {player.bot.name}" if player.bot else "",
        counted(player.wins, "win") if player.wins else "",
    ]
    return h.div(".badge")[
        face(player),
        h.span(".crown", role="img", aria_label="Winner")[icon("crown")] if has_won else None,
        h.div[_name(player.name), h.small[" · ".join(filter(None, notes))]],
    ]


def _name(name: str) -> Node:
    """CSS picks a size at which it fits on two lines, given the width of the longer one."""
    breaks = [place + 1 for place, letter in enumerate(name) if letter in " -"]
    letters = min(max(_width(name[:at].rstrip()), _width(name[at:]), 1) for at in (0, *breaks))
    return h.bdi(".name", style=f"--letters:{letters}")[name]


def _width(text: str) -> float:
    """In ordinary letters."""
    return len(text) + sum(each in "mw" or each.isupper() for each in text) / 2
