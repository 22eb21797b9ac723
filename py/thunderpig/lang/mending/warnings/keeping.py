"""`keep` and `reroll`, where they take other dice than they seem to."""

from collections.abc import Iterator

from thunderpig.core.words import counted
from thunderpig.lang.mending.warnings.findings import (
    THE_ROLL,
    YOU,
    Finding,
    Offer,
    Reword,
    said,
    swapped,
    swapping,
    writing,
)
from thunderpig.lang.mending.warnings.holdings import SCORE
from thunderpig.lang.mending.warnings.study import Study
from thunderpig.lang.mending.warnings.throws import roll_in
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.made_names import made_names
from thunderpig.lang.syntax.tree import Fact, Operator

_KEPT = tree.Known(Fact.THE_KEPT_DICE)
_CHOICE = tree.Known(Fact.THE_CHOICE)
_ALL = tree.Arithmetic(_KEPT, Operator.ADDED_TO, THE_ROLL)
_PICKING = tree.Keep | tree.Reroll | tree.ChooseOne | tree.ChooseSome | tree.Loop | tree.Say


def dice_are_the_choice(study: Study) -> Iterator[Finding]:
    """In a text with a `choose`, `the dice` are its answer, even after a roll."""
    made = made_names((line.phrase for line in study.lines), has_board=False).all
    for roll, _ in study.every(tree.Roll):
        for line in study.until_the_next_roll(roll):
            if isinstance(line.phrase, tree.ChooseOne | tree.ChooseSome):
                break
            names = (each for each in line.phrase.walk() if isinstance(each, tree.Name))
            for name in (each for each in names if each.text in {"dice", "die"} - made):
                message = f"`{name.text}` means what was chosen here, and not what was rolled."
                offers = [swapping(line, name, each) for each in (THE_ROLL, _CHOICE)]
                yield Finding(name.at, "dice-are-the-choice", message, offers)


def kept_dice_left_out(study: Study) -> Iterator[Finding]:
    """`keep the highest die`, and then only the dice that were not kept are counted."""
    if Fact.THE_KEPT_DICE in study.facts:
        return
    message = (
        "After `keep`, the roll is only the dice that you did not keep. "
        "The others are called `the kept dice`."
    )
    last_use = 0
    for keep, _ in study.every(tree.Keep):
        if keep.number < last_use or not study.says(keep, "keeps?"):
            continue
        later = list(study.until_the_next_roll(keep))
        uses = [each for each in later if _counts_the_roll(each.phrase)]
        if not uses:
            continue
        last_use = uses[-1].number
        ways = {"Use the kept dice": _KEPT, "Use the kept dice and the rest": _ALL}
        offers = [
            Offer(label, [Reword(each, said(_counting(each.phrase, dice))) for each in uses])
            for label, dice in ways.items()
        ]
        if any(isinstance(each.phrase, tree.RollTheRest) for each in later):
            offers.reverse()
        yield Finding(uses[0].at, "kept-dice-left-out", message, offers)


def _counts_the_roll(phrase: tree.Phrase) -> bool:
    qualities = (each.quality for each in phrase.walk() if isinstance(each, tree.HasQuality))
    is_picking = isinstance(phrase, _PICKING) or tree.Quality.EMPTY in qualities
    return bool(roll_in(phrase)) and not is_picking


def _counting(phrase: tree.Phrase, dice: tree.Expression) -> tree.Phrase:
    meanings = {
        Fact.THE_ROLL: dice,
        Fact.HIGHEST_DIE: tree.Measure(tree.Gauge.HIGHEST_OF, dice),
        Fact.LOWEST_DIE: tree.Measure(tree.Gauge.LOWEST_OF, dice),
    }
    return swapped(phrase, lambda it: meanings.get(it.fact) if isinstance(it, tree.Known) else None)


def nothing_is_kept(study: Study) -> Iterator[Finding]:
    if study.contents.has(tree.Keep):
        return
    for line, known in study.every(tree.Known):
        if known == _KEPT:
            message = "No line keeps any dice, so `the kept dice` is always empty."
            yield Finding(known.at, "nothing-is-kept", message, [swapping(line, known, THE_ROLL)])


def keep_is_for_dice(study: Study) -> Iterator[Finding]:
    for line, keep in study.every(tree.Keep):
        match keep.dice:
            case (tree.Name(name) as pot,) if study.holdings.is_a_pile(name):
                banked = said(tree.Add(pot, tree.Owned(YOU, tree.Name(SCORE))))
                offers = [
                    writing(line, f"{banked}\nend the turn", f"Score `{name}` and end the turn"),
                    writing(line, banked),
                    writing(line, "go on"),
                ]
            case (tree.Owned(_, tree.Name(name)),) if (
                name == SCORE or name in study.holdings.starts
            ):
                offers = [writing(line, "go on"), writing(line, "end the turn")]
            case _:
                continue
        message = f"`keep` only sets dice aside. It does nothing to `{name}`."
        yield Finding(line.at, "keep-is-for-dice", message, offers)


def face_is_not_a_count(study: Study) -> Iterator[Finding]:
    """`keep 2` keeps a die that shows a 2."""
    for line in study.lines:
        match line.phrase:
            case tree.Keep((tree.Number(count),)) | tree.Reroll((tree.Number(count),)):
                verb = "keep" if isinstance(line.phrase, tree.Keep) else "reroll"
                is_few = any(
                    each.dice[1:] and 0 < count <= len(each.dice)
                    for each in study.throws_at(line) or ()
                )
                if not is_few or not study.says(line, rf"{verb} (?!an?\b|the\b)\w+$"):
                    continue
                dice, end = counted(count, "die", "dice"), "highest" if verb == "keep" else "lowest"
                offers = [
                    writing(
                        line,
                        f"choose {dice} from the roll\n{verb} the choice",
                        f"Let the player choose {dice}",
                    ),
                    writing(line, f"{verb} the {end} {count} of the roll"),
                    writing(line, f"{verb} a {count}"),
                ]
                message = f"This means a die that shows a {count}, and not any {dice}."
                yield Finding(line.at, "face-is-not-a-count", message, offers)


def taken_but_not_kept(study: Study) -> Iterator[Finding]:
    """`take 2 from their score and keep them`, where `them` is read as the dice."""
    keeps = {id(line) for line, keep in study.every(tree.Keep) if keep.dice == (THE_ROLL,)}
    for name, changes in list(study.holdings.changes.items()) if keeps else ():
        for taking, place, sign, amount in changes:
            lines = [each for each in study.after(taking, 1) if id(each) in keeps]
            is_anothers = isinstance(place, tree.Owned) and place.owner != YOU
            if lines and sign < 0 and is_anothers and not isinstance(taking.phrase, tree.Transfer):
                own = tree.Owned(YOU, tree.Name(name))
                message = f"`keep` only sets dice aside. It adds nothing to {said(own)}."
                offer = writing(lines[0], tree.Add(amount, own))
                yield Finding(lines[0].at, "keep-is-for-dice", message, [offer])


CHECKS = (
    keep_is_for_dice,
    dice_are_the_choice,
    face_is_not_a_count,
    kept_dice_left_out,
    nothing_is_kept,
    taken_but_not_kept,
)
