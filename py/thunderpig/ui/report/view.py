"""How the playtest report looks."""

from collections.abc import Callable
from typing import TypeAlias

import htpy as h
from htpy import Node

from thunderpig.analysis.playtest.comparison import TITLES, Headline
from thunderpig.analysis.playtest.findings.finding import Bars, Finding, Options
from thunderpig.analysis.playtest.report import Report
from thunderpig.analysis.playtest.traffic import Traffic
from thunderpig.core.words import counted, listed
from thunderpig.lang.board import Board
from thunderpig.lang.designed import Designed
from thunderpig.ui.widgets.buttons import (
    Press,
    button,
    figures_table,
    remembered,
    sentence,
    with_code,
)
from thunderpig.ui.widgets.designed_board import heat_map

GoTo: TypeAlias = Callable[[int], Press]  # an action that takes the number of a line


def line_button(line: int, go_to: GoTo) -> Node:
    return button(f"Line {line}", go_to(line), look="link")


def report_view(report: Report, game: Designed, go_to: GoTo) -> Node:
    board, players = game.design.board, counted(game.players, "player")
    is_partly_exact = any(each and each.games is None for each in (report.plain, report.good))
    label = "Partly exact" if is_partly_exact else "Estimate"
    return [
        h.p("#basis.soft")[h.span(".basis")[label], f" For {players}. {report.basis}"],
        (
            [h.h2[heading], (_finding(each, go_to) for each in found)]
            for heading, found in report.sections().items()
        ),
        _traffic(report.traffic, board) if report.traffic and board else None,
        _beside(*report.beside) if report.beside else None,
    ]


def _traffic(traffic: Traffic, board: Board) -> Node:
    squares = listed(traffic.never_reached)
    return h.section("#traffic.paper")[
        h.h3["Where the game happens"],
        h.div[
            heat_map(board, "Landings in a game", traffic.landings),
            heat_map(board, "Captures in a game", traffic.captures) if traffic.captures else None,
        ],
        h.p[
            f"No token ever stopped on {squares}. Does the board need them?"
            if traffic.never_reached
            else "Every square was reached."
        ],
    ]


@remembered
def _finding(finding: Finding, go_to: GoTo) -> Node:
    looks = {"alarm": finding.is_alarm, "leading": finding.is_leading}
    advice = sentence("Try: {change}", change=with_code(finding.try_this))
    return h.div(class_=["finding", "paper", looks], data_measure=finding.measure)[
        h.div[
            h.p[h.strong["Look at this. "] if finding.is_alarm else None, finding.says],
            h.p(".soft")[advice] if finding.try_this else None,
            h.p(".lines")[(line_button(line, go_to) for line in finding.lines)]
            if finding.lines
            else None,
        ],
        _small_chart(finding.bars) if finding.bars else None,
        _options(finding.options) if finding.options else None,
    ]


def _options(options: Options) -> Node:
    return h.table(".figures.option-figures")[
        h.caption[options.caption],
        h.thead[h.tr[(h.th[title] for title in options.titles)]],
        h.tbody[
            (
                h.tr[h.th(scope="row", translate="no")[label], (h.td[each] for each in figures)]
                for label, *figures in options.cells()
            )
        ],
    ]


def _small_chart(bars: Bars) -> Node:
    """Each bar has its figure written on it, so the chart is its own table."""
    top = max((value for _, value in bars.values), default=0) or 1
    return h.figure(".small-chart")[
        h.ol[
            (
                h.li[
                    h.small[f"{value:.0%}"],
                    h.span(style=f"--height:{value / top:.2f}"),
                    h.small[label],
                ]
                for label, value in bars.values[:12]
            )
        ],
        h.figcaption[f"{bars.up}, by {bars.across}" if bars.across else bars.up],
    ]


@remembered
def _beside(*games: Headline) -> Node:
    rows = ((each.name, each.cells()[1:]) for each in games)
    return [
        h.h2["Beside other games"],
        figures_table("beside", TITLES[0], TITLES[1:], rows),
        h.small["All from random play. Comebacks within 10 of each other may differ only by luck."],
    ]
