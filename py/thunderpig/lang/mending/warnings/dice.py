"""Dice that are not yet rolled, never looked at, or not as many as were meant."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from textwrap import indent

from thunderpig.lang.mending.edits import INDENT
from thunderpig.lang.mending.warnings.findings import (
    THE_ROLL,
    YOU,
    Drop,
    Finding,
    Insert,
    Offer,
    Reword,
    Splice,
    dropping,
    in_place_of_the_roll,
    said,
    swapping,
    writing,
)
from thunderpig.lang.mending.warnings.logic import question_on
from thunderpig.lang.mending.warnings.study import Study
from thunderpig.lang.mending.warnings.throws import NOT_YET, roll_in
from thunderpig.lang.mistakes import Spot
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Time

_EXPLODING = re.compile(r"[dD]\d+!$")


def roll_before_rolling(study: Study) -> Iterator[Finding]:
    warned = set()
    for line, known in study.every(tree.Known):
        if study.throws_at(line) != (NOT_YET,) or not roll_in(known):
            continue
        if (time := study.time_of(line)) in warned:
            continue
        warned.add(time)
        first = [it for it in (line, *study.around(line)) if it.number == line.number][-1]
        while isinstance(first.phrase, tree.Otherwise | tree.IfYouCannot) and study.before(first):
            first = study.before(first, 1)[0]
        if isinstance(first.phrase, tree.Option | tree.Section):
            first = line
        rolls = [each for each in study.after(first) if isinstance(each.phrase, tree.Roll)]
        usual = next(iter(study.contents.every(tree.Roll)), None)
        words = said(rolls[0].phrase if rolls else usual) if usual else "roll 1 die"
        added = Insert(first, words, is_after=False)
        offers = [Offer(f"Move `{words}` up to here", [added, Drop(it)]) for it in rolls[:1]]
        offers.append(Offer(f"Add `{words}` first", [added]))
        start = "Each turn starts" if time is Time.ON_YOUR_TURN else "This part starts"
        message = f"Nothing has been rolled yet, so the roll counts as 0. {start} with no dice."
        yield Finding(known.at, "roll-before-rolling", message, offers)


def roll_is_replaced(study: Study) -> Iterator[Finding]:
    message = "Nothing looks at this roll before the next one takes its place. Rolls do not add up."
    for line, roll in study.every(tree.Roll):
        loop, after = study.owner_of(line), study.after(line, 1)
        if after and isinstance(second := after[0].phrase, tree.Roll) and not roll_in(second):
            both = said(tree.Roll(_together(roll.groups, second.groups)))
            offers = [
                Offer(f"Write `{both}`", [Reword(line, both), Drop(after[0])]),
                dropping(line),
            ]
            yield Finding(line.at, "roll-is-replaced", message, offers)
        elif loop and isinstance(loop.phrase, tree.RepeatTimes) and not loop.body[1:]:
            times = loop.phrase.count
            if isinstance(times, tree.Number) and times.value > 1 and not roll_in(roll):
                all_at_once = said(tree.Roll(_together(*[roll.groups] * min(times.value, 31))))
                offer = Offer(f"Write `{all_at_once}`", [Drop(loop), Reword(loop, all_at_once)])
                yield Finding(line.at, "roll-is-replaced", message, [offer])


def _together(*rolls: Sequence[tree.Dice | tree.OwnDice]) -> tuple[tree.Dice | tree.OwnDice, ...]:
    groups = [group for roll in rolls for group in roll]
    counts = [each.count.value for each in groups if isinstance(each.count, tree.Number)]
    alike = {replace(each, count=tree.Number(sum(counts))) for each in groups}
    return tuple(alike if len(alike) == 1 and len(counts) == len(groups) else groups)


def last_roll_is_ignored(study: Study) -> Iterator[Finding]:
    """`if the roll is 6: roll the dice`, as the last thing in a turn."""
    if (
        study.outline.sections.keys() & {Time.AFTER_EACH_ROUND}
        or study.time_of(study.turn) is not Time.ON_YOUR_TURN
    ):
        return
    test = study.turn.body[-1]
    if not (question_on(test) and isinstance(test.phrase, tree.If) and roll_in(test.phrase)):
        return
    line = test.body[-1]
    if isinstance(line.phrase, tree.Roll | tree.Reroll):
        message = "The turn ends straight after this roll, so nothing comes of it."
        scored = Offer("Score the new roll", [Insert(line, "add the roll to your score")])
        offers = [writing(line, "take another turn"), scored]
        yield Finding(line.at, "last-roll-is-ignored", message, offers)


def dice_do_not_explode(study: Study) -> Iterator[Finding]:
    """In other games, `1d6!` rolls again on a 6 and adds up."""
    for line, roll in study.every(tree.Roll):
        if not _EXPLODING.search(written := study.written(line)):
            continue
        at = Spot(line.number, line.at.column + len(written) - 1)
        offers = [*_exploding(study, line, roll), Offer("Take out the `!`", [Splice(at, 1, "")])]
        message = "The `!` does nothing here. A die that shows its top number is not rolled again."
        yield Finding(at, "dice-do-not-explode", message, offers)


def _exploding(study: Study, line: tree.Line, roll: tree.Roll) -> list[Offer]:
    match roll.groups:
        case (tree.Dice(count, sides),):
            total = tree.Name(study.spare_name("rolled"))
            body = (
                f"{said(tree.Roll((tree.Dice(tree.Number(1), sides),)))}\n"
                f"add the roll to {total.text}\nif the roll is not {said(sides)}: stop repeating"
            )
            loop = f"repeat:\n{indent(body, INDENT)}"
            if count != tree.Number(1):
                loop = f"repeat {said(count)} times:\n{indent(loop, INDENT)}"
            changes = [Reword(line, f"set {total.text} to 0\n{loop}")]
            changes += in_place_of_the_roll(study.until_the_next_roll(line), total)
            return [Offer(f"Roll again on a {said(sides)}, and add it on", changes)]
    return []


def one_roll_for_all(study: Study) -> Iterator[Finding]:
    """`for each player: roll 1 die`, and then `the roll`, which is only the last player's."""
    if study.is_for_one or study.holdings.looks[tree.OWN_ROLL.text]:
        return
    for loop, _ in study.every(tree.EachPlayer):
        line = loop.body[0]
        if loop.body[1:] or not isinstance(line.phrase, tree.Roll):
            continue
        own = tree.Owned(YOU, tree.Name(study.spare_name("throw")))
        later = (it for it in study.until_the_next_roll(line) if study.is_in(it, tree.EachPlayer))
        if uses := in_place_of_the_roll(later, own):
            remember = Insert(line, said(tree.Set(own, THE_ROLL)))
            message = (
                "Each roll takes the place of the one before, so only the last player's counts."
            )
            offer = Offer("Remember each player's roll", [remember, *uses])
            yield Finding(line.at, "one-roll-for-all", message, [offer])


def count_is_not_sides(study: Study) -> Iterator[Finding]:
    """`roll a 20 dice`"""
    for line, dice in study.every(tree.Dice):
        count = dice.count
        if (
            isinstance(count, tree.Number)
            and count.value > 1
            and study.says(line, r"an? \d+ dic?e$")
        ):
            offers = [
                swapping(line, dice, tree.Dice(tree.Number(1), count)),
                writing(line, line.phrase),
            ]
            message = f"This rolls {count.value} dice, and not one die with {count.value} sides."
            yield Finding(line.at, "count-is-not-sides", message, offers)


CHECKS = (
    dice_do_not_explode,
    roll_before_rolling,
    roll_is_replaced,
    last_roll_is_ignored,
    one_roll_for_all,
    count_is_not_sides,
)
