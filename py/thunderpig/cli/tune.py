"""Small edits that make a game fair, shorter or longer, for a terminal."""

import argparse
import json
import sys

from thunderpig.analysis.tuning.measuring import Figures
from thunderpig.analysis.tuning.search import tune
from thunderpig.analysis.tuning.telling import basis_of, cells, headings, verdict_on
from thunderpig.cli.analysis import watched
from thunderpig.cli.games import designed_called
from thunderpig.cli.tallies import aligned
from thunderpig.core.words import counted
from thunderpig.formats.writing import changes


def tune_command(call: argparse.Namespace) -> int:
    game = designed_called(call.game, call.players)
    tuning = watched(tune(game, call.wish, call.seed))
    if call.json:
        offers = [
            {"label": label, "text": text, **_as_json(after), "before": _as_json(tuning.before)}
            for label, text, after in tuning.offers
        ]
        print(json.dumps(offers))
        if tuning.verdict not in ("met", "fair already"):
            print(verdict_on(tuning, call.wish), file=sys.stderr)
        return 0
    lines = [f"{game.title}, {counted(game.players, 'player')}", verdict_on(tuning, call.wish), ""]
    rows = [["", *headings(game, tuning)], ["Now", *cells(game, tuning.before)]]
    for number, offer in enumerate(tuning.offers, 1):
        changed = changes(game.design.text, offer.text)
        lines += [f"{number}. {offer.label}"]
        lines += [f"   {mark} {row}" for mark, row in changed if mark in "+-" and row.strip()]
        lines += [""]
        rows.append([f"With {number}", *cells(game, offer.after)])
    print("\n".join([*lines, *aligned(rows), "", basis_of(tuning)]))
    return 0


def _as_json(figures: Figures) -> dict[str, object]:
    answer = {"win": figures.win, "draw": figures.draw, "length": figures.length}
    return (
        answer | {"exact": not figures.games} | ({"games": figures.games} if figures.games else {})
    )
