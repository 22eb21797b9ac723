"""Finds the lines at which a secret has an effect that someone else can see."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from thunderpig.lang.check import operations as op
from thunderpig.lang.check.terms import Call, Read, Term
from thunderpig.lang.ir.instructions import Instruction, Store, Tell, Unless
from thunderpig.lang.ir.secrets import ALWAYS_SEEN, Secrets, secrecy_of


class SecretLines(NamedTuple):
    inside: set[int]  # `in secret:`
    showing: set[int]  # they say a secret to everyone
    spilling: set[int]  # they show one, or do something in the open that depends on one
    prying: set[int]  # they tell one player something of another's
    forking: set[int]  # which line comes next depends on one


def secret_lines(
    code: Sequence[Instruction], before: Mapping[int, Secrets], in_secret: Collection[int]
) -> SecretLines:
    found = SecretLines({code[place].line for place in in_secret}, set(), set(), set(), set())
    for place, secrets in before.items():
        if not isinstance(instruction := code[place], Store | Tell | Unless):
            continue
        secrecy, line = secrecy_of(_read_by(instruction), secrets), instruction.line
        if not secrecy.is_secret:
            continue
        if isinstance(instruction, Store):
            is_open, is_private = instruction.variable in ALWAYS_SEEN, instruction.variable.is_each
        else:
            is_open, is_private = place not in in_secret, place in in_secret
        if is_open:
            found.spilling.add(line)
        elif is_private and secrecy.is_from_others:
            found.prying.add(line)
        if is_open and isinstance(instruction, Tell):
            found.showing.add(line)
        if isinstance(instruction, Unless):
            found.forking.add(line)
    return found


def _read_by(instruction: Store | Tell | Unless) -> Term:
    """Changing one seat's value copies the others', but does not look at them."""
    match instruction:
        case Store(variable=variable, term=Call(op.WITH_SEAT, (Read(whole), seat, new))) if (
            whole == variable
        ):
            return op.ITEMS(seat, new)
    return instruction.term
