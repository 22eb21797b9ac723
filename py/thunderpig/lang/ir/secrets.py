"""Follows secrets through a program, to find what each stop keeps that someone may not know.

Whatever is worked out from a secret step is secret too, until it is uncovered. Scores, tokens and
rows are always seen, and so is which way an `if` goes, except inside `in secret:`.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from thunderpig.lang.check import operations as op
from thunderpig.lang.check import terms
from thunderpig.lang.check.terms import ASKED, ME, STEP, Call, Each, Kind, Let, Read, Term, Variable
from thunderpig.lang.ir.graph import Graph
from thunderpig.lang.ir.instructions import Ask, Instruction, Reveal, Store, Unless


class Secrecy(NamedTuple):
    """Of a value that each player has, `is_secret` means that each knows only their own."""

    is_secret: bool = False
    is_from_others: bool = False  # so not even the player whose go it is knows it
    hides_its_size: bool = False
    piles: frozenset[Variable] = frozenset()  # that its items may have been drawn from

    def joined(self, other: "Secrecy") -> "Secrecy":
        if other is SEEN or other == self:
            return self
        flags = (mine or theirs for mine, theirs in zip(self[:3], other[:3], strict=True))
        return Secrecy._make((*flags, self.piles | other.piles))


SEEN, _OWN = Secrecy(), Secrecy(is_secret=True)
Secrets: TypeAlias = Mapping[Variable, Secrecy]  # it leaves out what is simply SEEN
# Stands for having branched on a secret, inside `in secret:`.
THE_WAY = Variable(-1, Kind.PRIVATE)
ALWAYS_SEEN = (terms.SCORES, ME, terms.OUT, terms.SKIPS, terms.ROUND, terms.AGAIN, terms.COUNTS)
_SIZES = (op.LENGTH, op.IS_EMPTY)
_ANSWERS = (op.OPTION_PICKED, op.PIECE_PICKED)
_SIEVES = (op.AMONG, op.WITHOUT, op.DIFFERENT, op.SPAN, op.TAKEN)
_ONE_ITEM = (
    op.FIRST,
    op.OF_SEAT,
    op.BOUNDED,
    op.HIGHEST,
    op.LOWEST,
    op.ITEM_AT,
    op.WITH_SEAT,
    op.WITH_TEAM,
)


def secrets_before(
    code: Sequence[Instruction],
    graph: Graph,
    in_secret: Collection[int],
    in_sight: Collection[Variable],
) -> dict[int, Secrets]:
    """For each place that can be reached. `in_secret` has the places inside `in secret:`.

    `in_sight` has what a table always shows, whatever it was worked out from.
    """
    before: dict[int, Secrets] = {0: {}}
    waiting = {0}
    while waiting:
        waiting.remove(place := min(waiting))
        after = _after(code[place], before[place], place in in_secret, in_sight)
        for onward in graph.after[place]:
            known = before.get(onward)
            both = after if known is None else _joined(known, after)
            if both != known:
                before[onward] = both
                waiting.add(onward)
    return before


def _joined(one: Secrets, other: Secrets) -> Secrets:
    return {**one, **{each: other[each].joined(one.get(each, SEEN)) for each in other}}


def _after(
    instruction: Instruction, before: Secrets, is_in_secret: bool, in_sight: Collection[Variable]
) -> Secrets:
    after = dict(before)
    if not is_in_secret:
        after.pop(THE_WAY, None)
    match instruction:
        case Ask(term=offered, is_secret=is_secret, pile=pile):
            after[ASKED] = asked = secrecy_of(offered, before)
            after[STEP] = Secrecy(is_secret, piles=frozenset([pile]) if pile else asked.piles)
        case Unless(term=test) if is_in_secret and secrecy_of(test, before).is_secret:
            after[THE_WAY] = _OWN
        case Reveal(variables=shown):
            after |= {each: Secrecy(piles=after[each].piles) for each in shown if each in after}
        case Store(variable=variable) if variable == ME:
            others = (each for each in after if after[each].is_secret and not each.is_each)
            after |= {each: after[each]._replace(is_from_others=True) for each in others}
        case Store(variable=variable, term=term) if variable not in in_sight:
            secrecy = secrecy_of(term, before)
            if variable.name and THE_WAY in after:
                secrecy = secrecy.joined(after.get(variable, SEEN)).joined(_OWN)
            if variable.is_each:  # anyone can count the cards in a hand
                secrecy = secrecy._replace(is_from_others=False, hides_its_size=False)
            after[variable] = secrecy
    return {variable: secrecy for variable, secrecy in after.items() if secrecy != SEEN}


def secrecy_of(term: Term, secrets: Secrets) -> Secrecy:
    match term:
        case Read(variable):
            found = secrets.get(variable, SEEN)
            return found._replace(is_from_others=found.is_secret) if variable.is_each else found
        case Call(op.OF_SEAT, (Read(variable), seat)) if terms.is_read_of(seat, ME):
            return secrets.get(variable, SEEN)
        case Call(operation, (step, asked, *_)) if operation in _ANSWERS:
            return secrecy_of(step, secrets)._replace(piles=secrecy_of(asked, secrets).piles)
        case Let(variable, first, body) | Each(_, variable, first, body):
            items = secrecy_of(first, secrets)
            found = secrecy_of(body, {**secrets, variable: items})
            found = found.joined(items) if isinstance(term, Each) else found
        case _:
            found = SEEN
            for part in terms.parts_of(term):
                found = found.joined(secrecy_of(part, secrets))
    return _as_the_result_of(term, found)


def _as_the_result_of(term: Term, parts: Secrecy) -> Secrecy:
    operation = term.operation if isinstance(term, Call) else None
    if operation in _SIZES and not parts.hides_its_size:
        return SEEN
    is_sieved = operation in _SIEVES or (
        isinstance(term, Each) and term.gather is terms.Gather.KEEP
    )
    is_a_sum = term.kind in (Kind.NUMBER, Kind.TRUTH) and operation and operation not in _ONE_ITEM
    return parts._replace(
        hides_its_size=parts.hides_its_size or (is_sieved and parts.is_secret),
        piles=frozenset() if is_a_sum else parts.piles,
    )
