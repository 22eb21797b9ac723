"""Finds whether a game has the shape that a whole class can play, whatever its names and labels."""

from collections.abc import Iterator
from itertools import permutations

from thunderpig.core.game import Face
from thunderpig.lang.check import checked
from thunderpig.lang.check import operations as op
from thunderpig.lang.check.checked import (
    Arm,
    Assign,
    Block,
    Branches,
    Checked,
    Menu,
    Run,
    Statement,
)
from thunderpig.lang.check.terms import (
    ME,
    SCORES,
    Call,
    Constant,
    Read,
    Term,
    Variable,
    is_read_of,
    walk,
)
from thunderpig.lang.design import SitOrStand
from thunderpig.lang.syntax import tree

_CHOICES = (
    tree.AnotherChooses, tree.ChooseOption, tree.ChooseOne, tree.ChooseSome, tree.ChoosePlayer,
    tree.ChooseMover, tree.ChooseLanding, tree.ChoosePiece,
)  # fmt: skip


def sit_or_stand(game: Checked) -> SitOrStand | None:
    """It is `for each player: if your … is …: choose:`, with one option that banks and sits down."""
    section = game.sections.get(tree.Time.EACH_ROUND)
    choices = sum(len(game.outline.contents.with_lines(each)) for each in _CHOICES)
    if section is None or choices != 1:
        return None
    return next(filter(None, map(_asked_of_each, _for_each_player(section.body))), None)


def _for_each_player(block: Block) -> Iterator[Block]:
    for statement in block:
        match statement.action:
            case checked.ForEachPlayer(body=body):
                yield body
            case checked.While(body=body) | Run(body):
                yield from _for_each_player(body)


def _asked_of_each(body: Block) -> SitOrStand | None:
    match body:
        case [
            Statement(action=Branches([Arm(test=test, body=[Statement(action=Menu(arms, None))])]))
        ]:
            pass
        case _:
            return None
    match test:
        case Call(
            op.EQUAL, [Call(op.OF_SEAT, [Read(place), seat]), Constant(int() | str() as standing)]
        ):
            if not is_read_of(seat, ME) or len(arms) != 2 or any(arm.test for arm in arms.values()):
                return None
            for stay, sit in permutations(arms):
                is_idle = all(each.action == Run() for each in arms[stay].body)
                if is_idle and (pot := _pot_banked(arms[sit].body, place, standing)):
                    return SitOrStand(stay, sit, pot, place.name, standing)
    return None


def _pot_banked(block: Block, place: Variable, standing: Face) -> str | None:
    """If these lines only add one of the table's values to your score, and change your `place`."""
    changes = {each.variable: _yours(each) for _, each, _ in block if isinstance(each, Assign)}
    new_place = changes.get(place)
    if changes.keys() != {SCORES, place} or not isinstance(new_place, Constant):
        return None
    match changes[SCORES]:
        case Call(op.BOUNDED, [Call(op.ADD, [_, amount])]) if new_place.value != standing:
            pots = [each.variable for each in walk(amount) if isinstance(each, Read)]
            is_one_pot = len(pots) == 1 and not pots[0].is_each
            return pots[0].name if is_one_pot else None
    return None


def _yours(change: Assign) -> Term | None:
    """The new value, if it is only yours that changes."""
    match change.value:
        case Call(op.WITH_SEAT, [_, seat, new]) if is_read_of(seat, ME):
            return new
    return None
