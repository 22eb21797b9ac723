"""What a game can tell about a throw. Throws that look alike to it need be weighed only once."""

from collections.abc import Iterable
from typing import NamedTuple

from thunderpig.lang.check import operations as op
from thunderpig.lang.check.terms import ROLL, Call, Constant, Term, is_read_of, parts_of


class Detail(NamedTuple):
    faces: frozenset[object] | None = None  # how many there are of these; None for every face
    sees_total: bool = True
    tells_dice_apart: bool = False


def detail_seen_by(terms: Iterable[Term]) -> Detail:
    """For a game in which no state remembers the roll."""
    faces, sees_total, waiting = set(), False, list(terms)
    while waiting:
        term = waiting.pop()
        if is_read_of(term, ROLL):
            return Detail()
        if isinstance(term, Call) and term.arguments and is_read_of(term.arguments[0], ROLL):
            match term.operation, term.arguments[1:]:
                case ((op.SUM | op.TOTAL), ()):
                    sees_total = True
                    continue
                case ((op.LENGTH | op.IS_EMPTY), ()):
                    continue
                case ((op.COUNT | op.CONTAINS), (Constant(face),)):
                    faces.add(face)
                    continue
        waiting += parts_of(term)
    return Detail(frozenset(faces), sees_total)
