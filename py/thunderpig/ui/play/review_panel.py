"""The review of a finished match: the graph, its turning points, and luck beside skill."""

from collections.abc import Sequence
from typing import Any

import htpy as h
from htpy import Node

from thunderpig.analysis.review import Review, Swing
from thunderpig.core.match import AnyMatch
from thunderpig.ui.charts.chart import EXACT, Numbers, Plot, Series
from thunderpig.ui.charts.drawing import figure
from thunderpig.ui.play.review import Reviewer, step_slider
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.sides import named_sides
from thunderpig.ui.play.tabletop import Tabletop
from thunderpig.ui.shell.job import Job
from thunderpig.ui.widgets.buttons import button, figures_table, progress

# The columns of a player's split, and whether each shows a plus sign.
_SIGNS = {"Start": "", "Luck": "+", "Skill": "+", "Others' slips": "+", "End": ""}
_STEPS_LISTED = 7
_IN_100 = "These are chances in 100. A long match can add up to more."


def review_panel(tabletop: Tabletop[Any], scene: Scene[Any], job: Job[Review]) -> Node:
    match, review = scene.whole, job.result
    assert match is not None
    seats = range(len(match.players))
    people = [seat for seat in seats if not scene.lineup.players[seat].bot] or list(seats)
    body: list[Node] = []
    if job.is_running:
        body.append(progress("Reviewing the match…", job.share, Reviewer.cancel_review()))
    if review and not review.chances:
        body += [_every_step(scene, match), h.small("#left-out")[review.left_out]]
    elif review:
        # The slider is as big as the graph, so that a click, a drag and the arrow keys all work.
        shown, length = len(scene.match.moves), len(match.moves)
        cursor = step_slider("Show the table at a step", shown, length, "cursor")
        body.append(figure(review_chart(match, review, people[0]), 0, cursor))
        if review.left_out:
            body += [_every_step(scene, match), h.small("#left-out")[review.left_out]]
        else:
            body += [
                _luckiest(match, review, people),
                _costliest(tabletop, scene, review, people) if match.game.has_choices else None,
                _splits(match, review),
            ]
    elif job.is_cancelled:
        body.append(h.p["The review was cancelled. You can still step through."])
    return h.section("#review.paper", aria_label="Review")[h.h2(".unseen")["Review"], body]


def _every_step(scene: Scene[Any], match: AnyMatch) -> Node:
    """The steps around the one that is shown, with no secret kept."""
    shown = len(scene.match.moves)
    first = max(0, min(shown - _STEPS_LISTED // 2, len(match.moves) - _STEPS_LISTED))
    steps = (
        h.li(data_seat=move.seat)[
            h.button(
                f"#look-{number}",
                Reviewer.look_at(number).attributes,
                aria_current="step" if number == shown else None,
            )[match.narrate(move)]
        ]
        for number, move in enumerate(match.moves[first : first + _STEPS_LISTED], first + 1)
    )
    return [h.h3["Every secret, shown"], h.ol("#open-steps")[steps]]


def review_chart(match: AnyMatch, review: Review, person: int = 0) -> Plot:
    judge, steps = review.judge, range(len(review.chances))
    seats, names = zip(*(sides := named_sides(match)), strict=True)
    is_duel, ours = len(sides) == 2, match.game.side_of[person]
    lines = [
        Series(name, [each[seat] for each in review.chances], "line", seat=seat)
        for seat, name in sides
    ]
    return Plot(
        "Final score to expect" if judge.seeks_score else "Chance to win",
        EXACT if judge.is_exact else "Estimate",
        "step of the match",
        "points" if judge.seeks_score else f"for {names[ours][:14]}" if is_duel else "chance",
        list(map(str, steps)),
        [lines[ours]] if is_duel else lines,  # the other line would only mirror it
        Numbers(
            ["Step", *names], [(n, *(review.chances[n][seat] for seat in seats)) for n in steps]
        ),
        is_share=not judge.seeks_score,
        top=None if judge.seeks_score else 1,
    )


def _amount(review: Review, swing: Swing) -> str:
    size = abs(swing.change[swing.seat])
    if review.judge.seeks_score:
        return f"{size:.1f} points"
    return f"{100 * size:.1f} in 100" if 100 * size < 1 else f"{100 * size:.0f} in 100"


def _moment(title: str, words: str, show: Node = None) -> Node:
    return h.div(".moment")[h.p[h.b[f"{title}. "], words], show]


def _luckiest(match: AnyMatch, review: Review, people: Sequence[int]) -> Node:
    if (swing := review.luckiest_throw(people)) is None:
        return _moment("Luckiest throw", "No throw helped the one who threw it.")
    told = match.narrate(match.moves[swing.number - 1])
    show = button("Show", Reviewer.look_at(swing.number), aria_label="Show the luckiest throw")
    return _moment("Luckiest throw", f"{told} That added {_amount(review, swing)}.", show)


def _costliest(
    tabletop: Tabletop[Any], scene: Scene[Any], review: Review, people: Sequence[int]
) -> Node:
    match = scene.whole
    assert match is not None
    if (swing := review.costliest_choice(people)) is None:
        whose = "Every choice" if len(people) == len(match.players) else "Every choice of yours"
        return _moment("Costliest choice", f"None! {whose} was as good as the expert's.")
    before = swing.number - 1  # the table is shown as it was then, ready for "Try from here"
    told, cost = match.narrate(match.moves[before]), _amount(review, swing)
    better = tabletop.option_name(scene, str(swing.better))
    show = button("Show", Reviewer.look_at(before), aria_label="Show the costliest choice")
    return _moment("Costliest choice", f"{told} That cost {cost}. Better: {better}.", show)


def _splits(match: AnyMatch, review: Review) -> Node:
    judge = review.judge
    scale, places, unit = (1, 1, "These are points.") if judge.seeks_score else (100, 0, _IN_100)
    if match.game.has_choices:
        titles, skill = list(_SIGNS), "Skill is what choices cost, so 0 is perfect."
    else:
        titles, skill = ["Start", "Luck", "End"], "With no choices, it is all luck."

    def cells(seat: int) -> list[str]:
        start, _, own, others, end = (round(scale * each, places) for each in review.split(seat))
        # Luck takes up the rounding, so that the row adds up as it is shown.
        split = dict(
            zip(_SIGNS, (start, end - start - own - others, own, others, end), strict=True)
        )
        return [f"{split[title]:{_SIGNS[title]}z.{places}f}" for title in titles]

    rows = ((h.bdi[name], cells(seat)) for seat, name in named_sides(match))
    notes = [unit, skill, judge.method]
    return [figures_table("splits", "", titles, rows), h.small[" ".join(notes)]]
