"""The playtest report, for a terminal."""

import argparse
import json
from collections.abc import Mapping

from thunderpig.analysis.playtest.comparison import TITLES
from thunderpig.analysis.playtest.findings import CERTAINTY, RISK, UNCERTAINTY
from thunderpig.analysis.playtest.report import Report, playtest
from thunderpig.cli.analysis import watched
from thunderpig.cli.games import bots_called, game_called
from thunderpig.cli.tallies import aligned
from thunderpig.core.words import counted, listed


def playtest_command(call: argparse.Namespace) -> int:
    game = game_called(call)
    report = watched(
        playtest(game, call.seed, games=call.games, bots=bots_called(game, call.bot or ["random"]))
    )
    if call.json:
        findings = [
            each._asdict() | {"bars": each.bars and dict(each.bars.values)}
            for each in report.findings
        ]
        print(
            json.dumps(
                report._asdict()
                | {"traffic": report.traffic and report.traffic._asdict()}
                | {"findings": findings, "beside": [each._asdict() for each in report.beside]}
            )
        )
    else:
        print(f"{game.title}, {counted(game.players, 'player')}, {counted(report.games, 'game')}")
        print("\n".join(_lines(report)))
    return 0


def _busiest(what: str, per_game: Mapping[str, float]) -> list[str]:
    top = sorted(per_game, key=per_game.__getitem__, reverse=True)[:5]
    figures = (f"{square} ({per_game[square]:.2f})" for square in top)
    return [f"Most {what} in a game: {listed(figures)}."] if top else []


def _lines(report: Report) -> list[str]:
    lines = []
    for heading in (CERTAINTY, UNCERTAINTY, RISK):
        lines += ["", heading]
        for each in (finding for finding in report.findings if finding.heading == heading):
            where = f" (line {listed(each.lines)})" if each.lines else ""
            lines += [
                f"{'!' if each.is_alarm else '-'} {each.says}{where}",
                f"    Try: {each.try_this}",
            ]
    if traffic := report.traffic:
        lines += [
            "",
            *_busiest("landings", traffic.landings),
            *_busiest("captures", traffic.captures),
        ]
        lines += [f"Squares never reached: {listed(traffic.never_reached) or 'none'}."]
    if report.never_ran:
        lines += ["", f"These lines never ran: {listed(report.never_ran)}."]
    return [*lines, "", *aligned([TITLES, *(each.cells() for each in report.beside)])]
