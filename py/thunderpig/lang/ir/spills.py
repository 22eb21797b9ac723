"""Finds where a secret has an effect that someone else can see."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from thunderpig.lang.check import operations as op
from thunderpig.lang.check.terms import NO_ITEMS, Call, IfElse, Read, Term, Variable
from thunderpig.lang.ir.instructions import Instruction, Ran, Store, Tell, Unless
from thunderpig.lang.ir.secrets import Secrets, secrecy_of


class Spills(NamedTuple):
    """A line can hold many statements, so the first three are the places of their `Ran`s."""

    showing: set[int]  # they say a secret to everyone
    spilling: set[int]  # they show one, or do something in the open that depends on one
    prying: set[int]  # they tell one player something of another's
    secret_lines: set[int]  # inside `in secret:`
    forking_lines: set[int]  # which line comes next depends on a secret
    prying_lines: set[int]
    spilling_lines: set[int]


def spills_in(
    code: Sequence[Instruction],
    before: Mapping[int, Secrets],
    in_secret: Collection[int],
    in_sight: Collection[Variable],
) -> Spills:
    found = Spills(
        set(), set(), set(), {code[place].line for place in in_secret}, set(), set(), set()
    )
    statement = 0
    for place, instruction in enumerate(code):
        if isinstance(instruction, Ran):
            statement = place
        if place not in before or not isinstance(instruction, Store | Tell | Unless):
            continue
        secrecy = secrecy_of(_read_by(instruction), before[place])
        if not secrecy.is_secret:
            continue
        if isinstance(instruction, Store):
            is_open, is_private = instruction.variable in in_sight, instruction.variable.is_each
        else:
            is_open, is_private = place not in in_secret, place in in_secret
        if is_open:
            found.spilling.add(statement)
            found.spilling_lines.add(instruction.line)
        elif is_private and secrecy.is_from_others:
            found.prying.add(statement)
            found.prying_lines.add(instruction.line)
        if is_open and isinstance(instruction, Tell):
            found.showing.add(statement)
        if isinstance(instruction, Unless):
            found.forking_lines.add(instruction.line)
    return found


def _read_by(instruction: Store | Tell | Unless) -> Term:
    if isinstance(instruction, Store) and instruction.variable.is_each:
        return _new_in(instruction.term, instruction.variable)
    return instruction.term


def _new_in(term: Term, whole: Variable) -> Term:
    """Changing one seat's value copies the others', but does not look at them."""
    match term:
        case Read(variable) if variable == whole:
            return NO_ITEMS
        case Call(op.WITH_SEAT, (rest, seat, new)):
            return op.ITEMS(_new_in(rest, whole), seat, new)
        case IfElse(test, then, otherwise):
            return op.ITEMS(test, _new_in(then, whole), _new_in(otherwise, whole))
    return term
