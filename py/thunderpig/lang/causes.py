"""Finds the lines of a text that made one step of a match turn out as it did.

A row such as `if you roll a 6 you win` is played whether or not its answer is yes. So the text is
compiled again with a number for each clause, and the step is watched there.
"""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple, cast

from thunderpig.core.game import Over, Step
from thunderpig.lang.backends.python import python_for
from thunderpig.lang.check.game import check
from thunderpig.lang.designed import Designed, Position
from thunderpig.lang.ir.program import lower
from thunderpig.lang.mistakes import Spot
from thunderpig.lang.runtime.machine import Code, Machine, State, Trace
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.reading import read

if TYPE_CHECKING:
    from thunderpig.lang.ir.spills import Spills

_CLAUSES_IN_A_ROW = 1000  # clause 2 of row 7 is numbered 7002


class _Clause(NamedTuple):
    phrase: tree.Phrase
    owners: tuple[int, ...]  # the numbers of the clauses that it is under, but for its heading


class _InOrder(set[int]):
    def __init__(self) -> None:
        self.order: list[int] = []

    def add(self, number: int) -> None:
        self.order.append(number)


def lines_behind(
    game: Designed, before: Position, step: Step, seen_by: Container[int] | None = None
) -> list[int]:
    """The line that asked for the step, those that then did something, and the `if`s that let them.

    With `seen_by`, they stop where the way on depends on a secret that those seats do not know.
    """
    code, clauses = _by_clause(game.design.text)
    played = _InOrder()
    machine = Machine(code, game.design.board, game.players, game.options, Trace(played, [], []))
    after = machine.apply(cast("State", before), step)
    asked, last = (code.program.stops[cast("State", at)[0]].prompt.line for at in (before, after))
    if isinstance(game.prompt(after), Over):
        played.add(last)
    else:
        while played.order[-1:] == [last]:
            played.order.pop()  # it is still waiting for its own step
    deeds = [asked, *_deeds(played.order, clauses)]
    if seen_by is not None and (secret := code.program.spills):
        is_own = getattr(game.prompt(before), "seat", None) in seen_by
        deeds = _known_deeds(asked, played.order, clauses, secret, is_own=is_own)
    numbers = (each for deed in deeds if deed in clauses for each in (deed, *clauses[deed].owners))
    return sorted({number // _CLAUSES_IN_A_ROW for number in numbers})


def _known_deeds(
    asked: int,
    played: Sequence[int],
    clauses: dict[int, _Clause],
    secret: "Spills",
    *,
    is_own: bool,
) -> list[int]:
    """A player knows what came of their own step as far as the end of its `in secret:`."""
    is_secret = asked in secret.secret_lines
    inside = list(takewhile(secret.secret_lines.__contains__, played)) if is_secret else []
    known = (
        list(takewhile(lambda number: number not in secret.prying_lines, inside)) if is_own else []
    )
    if not (is_own and known != inside):
        known += takewhile(lambda number: number not in secret.forking_lines, played[len(inside) :])
    return [asked, *_deeds(known, clauses)]


def _deeds(played: Sequence[int], clauses: dict[int, _Clause]) -> Iterator[int]:
    is_next_turn = False
    for number in played:
        match clauses[number].phrase if number in clauses else None:
            case tree.Section():
                is_next_turn = True
            case tree.Set() if is_next_turn:
                pass  # it only gets that turn ready
            case tree.Option():
                yield number
            case tree.Phrase() as phrase if not isinstance(phrase, tree.Opener):
                yield number


@lru_cache(maxsize=2)
def _by_clause(text: str) -> tuple[Code, dict[int, _Clause]]:
    clauses: dict[int, _Clause] = {}
    seen = Counter[int]()

    def numbered(line: tree.Line, owners: tuple[int, ...]) -> tree.Line:
        at = Spot(line.number * _CLAUSES_IN_A_ROW + seen[line.number], line.at.column)
        seen[line.number] += 1
        clauses[at.line] = _Clause(line.phrase, owners)
        inside = owners if isinstance(line.phrase, tree.Section) else (*owners, at.line)
        phrase = line.phrase.rewritten(lambda node: node.moved_to(Spot(at.line, node.at.column)))
        return tree.Line(phrase, tuple(numbered(each, inside) for each in line.body), at=at)

    rules = tree.Rules(tuple(numbered(line, ()) for line in read(text, []).lines))
    return Code(lower(check(rules, [])), python_for), clauses
