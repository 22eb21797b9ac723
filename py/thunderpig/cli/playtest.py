"""The playtest report, for a terminal."""

import argparse
import json
from collections.abc import Iterator, Mapping

from thunderpig.analysis.playtest.comparison import TITLES
from thunderpig.analysis.playtest.findings.finding import Finding
from thunderpig.analysis.playtest.report import WITH_SECRETS, Report, playtest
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
        print(json.dumps(_as_json(report)))
    else:
        print(f"{game.title}, {counted(game.players, 'player')}, {counted(report.games, 'game')}")
        if game.has_secrets:
            print(WITH_SECRETS)
        print("\n".join(_lines(report)))
    return 0


def _as_json(report: Report) -> Mapping[str, object]:
    return report._asdict() | {
        "findings": list(map(_finding_as_json, report.findings)),
        "beside": [each._asdict() for each in report.beside],
        "traffic": report.traffic and report.traffic._asdict(),
        "plain": report.plain._asdict(),
        "good": report.good and report.good._asdict(),
    }


def _finding_as_json(finding: Finding) -> Mapping[str, object]:
    return finding._asdict() | {
        "is_alarm": finding.is_alarm,
        "bars": finding.bars and dict(finding.bars.values),
        "options": finding.options and [each._asdict() for each in finding.options.rows],
    }


def _busiest(what: str, per_game: Mapping[str, float]) -> list[str]:
    top = sorted(per_game, key=per_game.__getitem__, reverse=True)[:5]
    figures = (f"{square} ({per_game[square]:.2f})" for square in top)
    return [f"Most {what} in a game: {listed(figures)}."] if top else []


def _finding_lines(finding: Finding) -> Iterator[str]:
    where = "lines" if len(finding.lines) > 1 else "line"
    lines = f" ({where} {listed(finding.lines)})" if finding.lines else ""
    yield f"{'!' if finding.is_alarm else '-'} {finding.says}{lines}"
    if options := finding.options:
        yield f"    {options.caption}:"
        yield from (f"    {row}" for row in aligned([options.titles, *options.cells()]))
    if finding.try_this:
        yield f"    Try: {finding.try_this}"


def _lines(report: Report) -> list[str]:
    lines = [report.basis]
    for heading, found in report.sections().items():
        lines += ["", heading, *(line for each in found for line in _finding_lines(each))]
    if traffic := report.traffic:
        lines += [
            "",
            *_busiest("landings", traffic.landings),
            *_busiest("captures", traffic.captures),
        ]
        lines += [f"Squares never reached: {listed(traffic.never_reached) or 'none'}."]
    return [*lines, "", *aligned([TITLES, *(each.cells() for each in report.beside)])]
