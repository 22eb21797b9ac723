"""Traps with lanes and score cards."""

from collections.abc import Iterator
from dataclasses import replace

from thunderpig.lang import limits
from thunderpig.lang.mending.warnings.findings import (
    THE_ROLL,
    Finding,
    Insert,
    Offer,
    dropping,
    writing,
)
from thunderpig.lang.mending.warnings.study import Study
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import BOX


def no_lane_for_the_roll(study: Study) -> Iterator[Finding]:
    """Two dice, and horses from 1 to 6."""
    rows = study.outline.row_plan.rows
    for line, cell in study.every(tree.Cell):
        row, throws = rows[cell.of.row], study.throws_at(line)
        is_guarded = study.is_in(line, tree.If, tree.Otherwise, tree.Option, tree.Loop) or any(
            isinstance(each.phrase, tree.If) for each in study.before(line)
        )
        is_only_asked = any(isinstance(each, tree.CellIs) for each in line.phrase.walk())
        if cell.key != THE_ROLL or row.is_card or is_guarded or is_only_asked or not throws:
            continue
        totals = sorted({total for throw in throws if throw.dice for total in throw.totals})
        if (missing := next((each for each in totals if each not in row.keys), None)) is None:
            continue
        heading, lanes = next(each for each in study.every(tree.Lanes) if each[1].row == row.name)
        every_total = tree.Range(tree.Number(totals[0]), tree.Number(totals[-1]))
        is_easy = len(totals) <= limits.LANES and not study.is_one_sentence(heading.number)
        offers = [writing(heading, replace(lanes, keys=every_total))] if is_easy else []
        message = (
            f"The roll can be {missing}, but there is no {row.label(missing)}, so play would stop."
        )
        yield Finding(line.at, "no-lane-for-the-roll", message, offers)


def boxes_never_filled(study: Study) -> Iterator[Finding]:
    plan = study.outline.row_plan
    if BOX not in plan.rows or study.contents.has(tree.FillBox):
        return
    choices = [line for line in study.lines if plan.row_chosen_by(line.phrase) == BOX]
    offers = [writing(line, "fill a box") for line in choices[:1]]
    offers.append(
        Offer("Add `fill a box` to the turn", [Insert(study.turn.body[-1], "fill a box")])
    )
    at = (choices or study.on_row(plan.rows[BOX].line))[0].at
    yield Finding(
        at, "boxes-never-filled", "No rule ever fills a box, so the card stays empty.", offers
    )


def lanes_never_move(study: Study) -> Iterator[Finding]:
    changes: list[tree.MoveLane | tree.SetLane] = [*study.contents.every(tree.MoveLane)]
    changes += study.contents.every(tree.SetLane)
    for line, lanes in study.every(tree.Lanes):
        if all(each.cell.of.row != lanes.row for each in changes):
            name = lanes.row
            moves = (f"move the {name} you rolled forward 1", f"move any {name} forward 1")
            offers = [Offer(f"Add `{each}`", [Insert(study.turn.body[-1], each)]) for each in moves]
            message = f"No rule ever moves a {name}, so they all stay at the start."
            yield Finding(line.at, "lanes-never-move", message, [*offers, dropping(line)])


CHECKS = (no_lane_for_the_roll, boxes_never_filled, lanes_never_move)
