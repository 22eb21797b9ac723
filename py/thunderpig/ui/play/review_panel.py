"""The review of a finished match: the graph, its turning points, and luck beside skill."""

from typing import Any

import htpy as h
from htpy import Node

from thunderpig.analysis.review import Review, Swing
from thunderpig.core.match import AnyMatch
from thunderpig.ui.charts.chart import EXACT, Numbers, Plot, Series
from thunderpig.ui.charts.drawing import figure
from thunderpig.ui.play.review import Reviewer
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.tabletop import Tabletop
from thunderpig.ui.shell.job import Job
from thunderpig.ui.widgets.buttons import button, progress


def review_panel(tabletop: Tabletop[Any], scene: Scene[Any], job: Job[Review]) -> Node:
    match, review, shown = scene.whole, job.result, len(scene.match.moves)
    assert match is not None
    return h.section("#review.paper", aria_label="Review")[
        h.h2(".unseen")["Review"],
        progress("Reviewing the match…", job.share, Reviewer.cancel_review())
        if job.is_running
        else None,
        h.p["The review was cancelled. You can still step through."]
        if job.is_cancelled and not review
        else None,
        review
        and [
            figure(review_chart(match, review), 0, _cursor(shown, len(match.moves))),
            _luckiest(match, review),
            _costliest(tabletop, scene, match, review) if match.game.has_choices else None,
            _splits(match, review, match.game.has_choices),
        ],
    ]


def review_chart(match: AnyMatch, review: Review) -> Plot:
    judge, steps = review.judge, range(len(review.chances))
    is_duel = len(match.players) == 2
    lines = [
        Series(name, [each[seat] for each in review.chances], "line", seat=seat)
        for seat, name in enumerate(match.players)
    ]
    return Plot(
        "Final score to expect" if judge.seeks_score else "Chance to win",
        EXACT if judge.is_exact else "Estimate",
        "step of the match",
        "points" if judge.seeks_score else f"for {match.players[0][:14]}" if is_duel else "chance",
        list(map(str, steps)),
        lines[:1] if is_duel else lines,  # the other line would only mirror it
        Numbers(["Step", *match.players], [(n, *review.chances[n]) for n in steps]),
        is_share=not judge.seeks_score,
        top=None if judge.seeks_score else 1,
    )


def _cursor(shown: int, length: int) -> Node:
    """A slider as big as the graph, so that a click, a drag and the arrow keys all work."""
    label = "Show the table at a step"
    return h.input(
        ".cursor",
        Reviewer.look_at.on_change,
        type="range",
        min=0,
        max=length,
        value=shown,
        aria_label=label,
    )


def _amount(review: Review, change: float) -> str:
    size = abs(change) if review.judge.seeks_score else 100 * abs(change)
    digits = f"{size:.1f}" if size < 1 or review.judge.seeks_score else f"{size:.0f}"
    return f"{digits} points" if review.judge.seeks_score else f"{digits} in 100"


def _moment(title: str, words: str, swing: Swing | None, step: int = 0) -> Node:
    look = (
        button("Show", Reviewer.look_at(step), aria_label=f"Show the {title.lower()}")
        if swing
        else None
    )
    return h.div(".moment")[h.p[h.b[f"{title}. "], words], look]


def _luckiest(match: AnyMatch, review: Review) -> Node:
    swing = review.luckiest_throw()
    if swing is None:
        return _moment("Luckiest throw", "No throw helped the one who threw it.", None)
    told, gain = (
        match.narrate(match.moves[swing.number - 1]),
        _amount(review, swing.change[swing.seat]),
    )
    return _moment("Luckiest throw", f"{told} That added {gain}.", swing, swing.number)


def _costliest(tabletop: Tabletop[Any], scene: Scene[Any], match: AnyMatch, review: Review) -> Node:
    swing = review.costliest_choice()
    if swing is None:
        return _moment("Costliest choice", "None! Every choice was as good as the expert's.", None)
    told, cost = (
        match.narrate(match.moves[swing.number - 1]),
        _amount(review, swing.change[swing.seat]),
    )
    words = f"{told} That cost {cost}. Better: {tabletop.option_name(scene, str(swing.better))}."
    # The table is shown as it was just before, ready for "Try from here".
    return _moment("Costliest choice", words, swing, swing.number - 1)


def _splits(match: AnyMatch, review: Review, has_choices: bool) -> Node:
    judge = review.judge
    scale, places = (1, 1) if judge.seeks_score else (100, 0)
    columns = {"Start": "", "Luck": "+", "Skill": "+", "Others' slips": "+", "End": ""}
    hidden = () if has_choices else ("Skill", "Others' slips")

    def row(seat: int, name: str) -> Node:
        cells = zip(columns.items(), review.split(seat), strict=True)
        return h.tr[
            h.th(scope="row")[h.bdi[name]],
            (
                h.td[f"{scale * value:{sign}z.{places}f}"]
                for (title, sign), value in cells
                if title not in hidden
            ),
        ]

    unit = (
        "These are points."
        if judge.seeks_score
        else "These are chances in 100. A long match can add up to more."
    )
    skill = (
        " Skill is what choices cost, so 0 is perfect."
        if has_choices
        else " With no choices, it is all luck."
    )
    rough = "" if judge.is_exact else " So the rows do not quite add up."
    return [
        h.table("#splits.figures")[
            h.thead[h.tr[h.td, (h.th[title] for title in columns if title not in hidden)]],
            h.tbody[(row(seat, name) for seat, name in enumerate(match.players))],
        ],
        h.small[f"{unit}{skill} {judge.method}{rough}"],
    ]
