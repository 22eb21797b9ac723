"""A playtest and its report. The room that has it says which game to test, and when."""

from collections.abc import Callable
from typing import TypeAlias

import htpy as h
from htpy import Node

from thunderpig.analysis.playtest.comparison import TITLES, Headline
from thunderpig.analysis.playtest.findings import CERTAINTY, RISK, UNCERTAINTY, Bars, Finding
from thunderpig.analysis.playtest.report import Report, playtest
from thunderpig.analysis.playtest.traffic import Traffic
from thunderpig.core.game import AnyGame
from thunderpig.core.words import counted, listed
from thunderpig.lang.board import Board
from thunderpig.lang.designed import Designed
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.job import Job
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.widgets.buttons import (
    Press,
    button,
    figures_table,
    progress,
    remembered,
    sentence,
    with_code,
)
from thunderpig.ui.widgets.designed_board import heat_map

GoTo: TypeAlias = Callable[[int], Press]  # an action that takes the number of a line
_WITH_SECRETS = (
    "This game has secrets. The bots never peek, but they never bluff or read a face either. "
    "So the report leaves out how much good guessing would count."
)


class Playtest(Part):
    def __init__(self, shell: Shell, *, again: Press, go_to: GoTo) -> None:
        """`again` is the room's action that calls `start`."""
        super().__init__(shell)
        self._again, self._go_to, self._snag = again, go_to, ""
        self.job: Job[Report] | None = None
        self._board: Board | None = None
        self._has_secrets = False

    def start(
        self,
        game: Designed,
        previous: AnyGame | None = None,
        then: Callable[[Report], None] | None = None,
    ) -> None:
        self._board, self._has_secrets = game.design.board, game.has_secrets
        self.job = Job(self.shell, "playtest", playtest(game, previous=previous), then=then)

    def view(self, *, is_stale: bool = False) -> Node:
        job, again = self.job, button("Playtest", self._again, look="primary")
        if job is None:
            stuck = f"The bots got stuck in one of their games, so mend this first. {self._snag}"
            words = stuck if self._snag else "Let the bots play your game hundreds of times."
            return h.div(".working")[h.p[with_code(words)], again]
        state = None
        if job.is_running:
            state = progress("The bots are playing…", job.share, Playtest.cancel_playtest())
        elif is_stale or job.is_cancelled:
            words = "The rules have changed since this report." if is_stale else "Stopped early."
            state = h.div(".working")[h.p[words], again]
        caution = h.p("#secrets-note.soft")[_WITH_SECRETS] if self._has_secrets else None
        return h.div("#report")[
            state, caution, job.result and _report(job.result, self._board, self._go_to)
        ]

    def failed(self, error: Exception) -> None:
        self.job, self._snag = None, str(error)

    @action
    def cancel_playtest(self) -> None:
        self._snag = ""
        if self.job:
            self.job.cancel()


def line_button(line: int, go_to: GoTo) -> Node:
    return button(f"Line {line}", go_to(line), look="link")


def _report(report: Report, board: Board | None, go_to: GoTo) -> Node:
    games = counted(report.games, "game")
    return [
        h.p(".soft")[h.span(".basis")["Estimate"], f" From {games} of random play."],
        (
            [h.h2[heading], (_finding(_hashable(each), go_to) for each in found)]
            for heading in (CERTAINTY, UNCERTAINTY, RISK)
            if (found := [each for each in report.findings if each.heading == heading])
        ),
        _traffic(report.traffic, board) if report.traffic and board else None,
        h.section("#never-ran.paper")[
            h.h3["Lines that never ran"],
            h.p["Are they very rare, or can they never happen?"],
            h.p[(line_button(line, go_to) for line in report.never_ran[:20])],
        ]
        if report.never_ran
        else None,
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


def _hashable(finding: Finding) -> Finding:
    bars = finding.bars and finding.bars._replace(values=tuple(finding.bars.values))
    return finding._replace(lines=tuple(finding.lines), bars=bars)


@remembered
def _finding(finding: Finding, go_to: GoTo) -> Node:
    return h.div(
        class_=["finding", "paper", {"alarm": finding.is_alarm}], data_measure=finding.measure
    )[
        h.div[
            h.p[
                h.strong["Look at this. "] if finding.is_alarm else None,
                finding.says,
                (line_button(line, go_to) for line in finding.lines),
            ],
            h.p(".soft")[sentence("Try: {change}", change=with_code(finding.try_this))],
        ],
        _small_chart(finding.bars) if finding.bars else None,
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
        h.small[
            "With a few hundred games each, shares within 10 of each other may differ only by luck."
        ],
    ]
