"""Where tokens can go, when each kind has its own move."""

from collections.abc import Sequence

from thunderpig.lang import nouns
from thunderpig.lang.board import Way
from thunderpig.lang.check import operations as op
from thunderpig.lang.check.boards.kinds.tokens import is_of_kind, those
from thunderpig.lang.check.boards.places import way_of
from thunderpig.lang.check.questions import truth
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.terms import COUNTS, ROLL, Constant, IfElse, Kind, Term
from thunderpig.lang.check.values import list_in, number_in
from thunderpig.lang.mistakes import Noting
from thunderpig.lang.syntax import tree

_THE_ROLL = tree.Known(tree.Fact.THE_ROLL)


def is_its_own(motion: tree.Motion) -> bool:
    """`by the roll` leaves the distance to the kind, as saying nothing does. `back 2` does not."""
    is_by_the_roll = motion.distance == _THE_ROLL and motion.way is not tree.Way.BACKWARDS
    return motion.distance == tree.OwnMove() or (is_by_the_roll and not motion.is_one_of)


def check_gaits(scope: Scope) -> None:
    """Each is checked again wherever it is used, but its mistakes are its own line's."""
    seen: dict[tuple[str, str], int] = {}
    for gait in scope.outline.contents.every(tree.Gait):
        with Noting(scope.mistakes, gait.at), scope.changed(has_you=True, has_they=True):
            if gait.only and gait.ways:
                raise gait.mistake("Only the distance can depend on an `if`. Use two lines.")
            parts = {"how far": gait.distance and not gait.only, "which way": gait.ways}
            for part in (each for each in parts if parts[each]):
                if (line := seen.setdefault((gait.kind, part), gait.at.line)) != gait.at.line:
                    raise gait.mistake(
                        f"There is already a line for {part} {nouns.one(gait.kind)} moves, "
                        f"on line {line}. Keep just one.",
                        "said-twice",
                    )
            for way in gait.ways:
                if scope.board.is_track and len(way_of(way, gait, scope)[0]) > 1:
                    raise gait.mistake("Along a track, a token goes only forwards or backwards.")
                way_of(way, gait, scope)


def hops_of(
    tokens: Term, kinds: Sequence[str], motion: tree.Motion, scope: Scope
) -> tuple[Term, bool]:
    """For `tokens`, which are of those kinds. Also whether one may have several squares to go to."""
    alike: dict[tuple[Term, Way], list[str]] = {}
    has_options = False
    for kind in kinds:
        gaits = [each for each in scope.outline.contents.every(tree.Gait) if each.kind == kind]
        way = _way(gaits, motion, scope)
        alike.setdefault((_distances(kind, gaits, motion, scope), way), []).append(kind)
        has_options |= bool(way[1:]) or motion.is_one_of
        has_options |= is_its_own(motion) and any(each.is_one_of for each in gaits)

    def of(some: Sequence[str]) -> Term:
        if len(alike) == 1:
            return tokens
        return those(tokens, lambda token: is_of_kind(token, some, scope), scope)

    hops = [
        op.HOPS(COUNTS.value, of(some), distances, Constant(way, Kind.PRIVATE))
        for (distances, way), some in alike.items()
    ]
    return op.CHAINED(*hops, kind=Kind.HOPS) if hops[1:] else hops[0], has_options


def _way(gaits: Sequence[tree.Gait], motion: tree.Motion, scope: Scope) -> Way:
    own = [way for gait in gaits for way in gait.ways]
    if motion.way or not own:
        return way_of(motion.way, motion, scope)
    return tuple(dict.fromkeys(each for way in own for each in way_of(way, motion, scope)))


def _distances(kind: str, gaits: Sequence[tree.Gait], motion: tree.Motion, scope: Scope) -> Term:
    """A line with an `if` comes before one without, and otherwise the first that applies counts."""
    if not is_its_own(motion):
        return _listed(motion.distance, motion.is_one_of, scope)
    if not (any(each.distance and not each.only for each in gaits) or _has_dice(scope)):
        example = f"{nouns.one(kind)} moves 1 square"
        raise motion.mistake(
            f"How far does {nouns.one(kind)} move? Roll a die first, or add `{example}` at the top."
        )
    distances: Term = op.ITEMS(op.TOTAL(ROLL.value))
    for gait in sorted(gaits, key=lambda each: (bool(each.only), -each.at.line)):
        if gait.distance:
            with Noting(scope.mistakes, gait.at):
                own = _listed(gait.distance, gait.is_one_of, scope)
                test = gait.only and truth(gait.only, scope)
                distances = IfElse(test, own, distances, Kind.LIST) if test else own
    return distances


def _has_dice(scope: Scope) -> bool:
    return scope.outline.contents.has(tree.Roll)


def _listed(distance: tree.Expression, is_one_of: bool, scope: Scope) -> Term:
    if is_one_of:
        return op.NUMBERS_IN(list_in(distance, scope))
    return op.ITEMS(number_in(distance, scope))
