"""Pages for a black and white printer. Each fits both A4 and Letter."""

from collections.abc import Callable, Iterable
from functools import partial

import htpy as h
from htpy import Node

from thunderpig.catalog import GAMES
from thunderpig.formats.critique import SCALES, STARS
from thunderpig.formats.writing import short, version_of, written
from thunderpig.ui.paper.cards import cards_to_cut_out
from thunderpig.ui.paper.rows import blank_rows
from thunderpig.ui.paper.teams import team_sheet
from thunderpig.ui.paper.tokens import tokens_to_cut_out
from thunderpig.ui.play.how_to_play import classic_rules
from thunderpig.ui.play.tabletop import tabletop_for
from thunderpig.ui.sharing.package import is_only_here, link_to
from thunderpig.ui.tabletops import paradise, thunderstorm
from thunderpig.ui.widgets.board import Pile, token
from thunderpig.ui.widgets.qr import qr_code
from thunderpig.ui.widgets.written_rules import written_rules
from thunderpig.ui.workshop.sheet_view import ASKS

_TURNS_ON_A_PAD, _PLAYERS_ON_A_PAD, _HOUSES = 20, 4, 12


def _page(title: str, about: str, *body: Node, corner: Node = None) -> Node:
    return h.article(".page")[corner, h.header[h.h2[h.bdi[title]], h.p[about]], body]


def _corner(qr: Node, words: str, code_length: int = 0) -> Node:
    """A longer code needs more room, or its squares would be too small for a camera."""
    side = min(75, 28 + code_length // 40)
    return h.figure(".corner", style=f"width:{side}mm")[qr, h.figcaption[words]] if qr else None


def _classic(name: str, home: str) -> Node:
    game = GAMES[name]()
    corner = None if is_only_here(home) else _corner(qr_code(f"{home}#/{name}", ""), "Play it")
    return _page(game.title, "", classic_rules(tabletop_for(name).how_to_play(game)), corner=corner)


def designed_page(text: str, code: str, home: str) -> Node:
    address = "" if is_only_here(home) else link_to(home, "")
    words = "Scan to play" if address else "Scan for the code"
    corner = _corner(qr_code(address, code), words, len(code))
    body = [written_rules(text), team_sheet(text), tokens_to_cut_out(text)]
    about = f"Version {short(version_of(text))}"
    title = written(text).title
    sheets = (*blank_rows(text), *cards_to_cut_out(text))
    return [_page(title, about, body, corner=corner), (_page(title, *each) for each in sheets)]


def _paradise_board(home: str) -> Node:
    count = GAMES["paradise"]().options["tokens"]
    tokens = (token(Pile(seat, is_plain=True)) for seat in (0, 1) for _ in range(count))
    about = (
        "Black starts from a1, and owns the grey squares. "
        "White starts from g7. Striped squares are neutral."
    )
    cut_outs = h.div(".cut-outs", role="img", aria_label="Tokens to cut out")[tokens]
    return _page("Paradise", about, paradise.empty_board(), cut_outs)


def _houses(home: str) -> Node:
    about = "No 1s? Draw one line of your house. Fail again when all six are drawn, and lightning strikes."
    houses = (h.figure[thunderstorm.house_to_draw(), h.figcaption["Name"]] for _ in range(_HOUSES))
    return _page("Thunderstorm", about, h.div(".houses")[houses])


def _score_pad(home: str) -> Node:
    players = range(_PLAYERS_ON_A_PAD)
    head = h.thead[
        h.tr[h.th(rowspan=2)["Turn"], (h.th(".blank", colspan=2)["Name"] for _ in players)],
        h.tr[([h.th["Banked"], h.th["Total"]] for _ in players)],
    ]
    cells = [h.td] * (2 * len(players))
    rows = (h.tr[h.th(scope="row")[n + 1], cells] for n in range(_TURNS_ON_A_PAD))
    about = "Roll to fill the pot, and hold to bank it. A 1 loses the pot. The first to 100 wins."
    return _page("Pig", about, h.table(".ruled")[head, h.tbody[rows]])


def _blanks(*labels: str) -> Node:
    return h.div(".blanks")[(h.p[label] for label in labels)]


def _lines_to_write(parts: Iterable[tuple[str, str, int]]) -> Node:
    return [
        h.section(".to-write")[h.h3[name, h.small[f" {asks}"]], [h.div] * lines]
        for name, asks, lines in parts
    ]


def _worksheet(home: str) -> Node:
    parts = ((name, asks, 8 if name == "How to play" else 2) for name, asks in ASKS.items())
    balance = (
        ("Certainty", "What can you plan?", 1),
        ("Uncertainty", "What can surprise you?", 1),
        ("Risk", "What can you gamble?", 1),
    )
    about = (
        "Change one rule at a time, and play it. Write so that strangers can play without asking."
    )
    blanks = [_blanks("Name of the game", "Designers"), _blanks("Players", "Bits")]
    return _page("Design a game", about, blanks, _lines_to_write([*parts, *balance]))


def _critique_form(home: str) -> Node:
    rows = (
        h.tr[
            h.th(scope="row")[label, h.small[asks]],
            h.td[low],
            (h.td[h.span[n]] for n in STARS),
            h.td[high],
        ]
        for label, asks, low, high in SCALES.values()
    )
    parts = (
        ("What did you like?", "", 4),
        ("What would you change?", "", 4),
        ("Questions", "Say which rule each is about.", 5),
    )
    about = "Play the game from its rules alone. Then circle a number in each row."
    scales = h.table(".to-circle")[h.tbody[rows]]
    return _page(
        "Critique", about, _blanks("The game", "Your group"), scales, _lines_to_write(parts)
    )


PAGES: dict[str, tuple[str, Callable[[str], Node]]] = {
    "worksheet": ("Design worksheet", _worksheet),
    "critique": ("Critique form", _critique_form),
    **{name: (f"{game.title} rules", partial(_classic, name)) for name, game in GAMES.items()},
    "score-pad": ("Pig score pad", _score_pad),
    "houses": ("Thunderstorm houses", _houses),
    "board": ("Paradise board", _paradise_board),
}
