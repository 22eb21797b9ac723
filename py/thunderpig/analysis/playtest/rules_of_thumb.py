"""Says what the expert does at one choice, where a simple rule comes close.

Each kind of rule is fitted to the expert's picks. A longer one must do clearly better than a shorter.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import permutations
from statistics import fmean
from typing import Any, NamedTuple

from thunderpig.analysis.playtest.weighing import choice_in, has_steady_options
from thunderpig.analysis.playtest.yardstick import Yardstick
from thunderpig.core.game import AnyGame, Face
from thunderpig.core.words import listed
from thunderpig.lang.designed import Designed

_FEWEST_CASES, _CLOSE = 30, 0.72
_CLEARLY_FEWER, _FEWEST_MENDED = 0.7, 4  # misses: as a share, and as a number
_MOST_THRESHOLDS, _MOST_ANSWERS, _ROUGH_FROM, _MANY_NUMBERS = 60, 6, 8, 6
_AHEAD, _BEHIND = "you are {} or more ahead", "you are {} or more behind"
_PASSING = ("the roll", "the top card", _AHEAD, _BEHIND)  # nobody waits `until` one of these


class RuleOfThumb(NamedTuple):
    words: str
    agreement: float  # the share of the expert's picks that it matches


class Case(NamedTuple):
    state: Any
    best: Collection[str]


class _Test(NamedTuple):
    """Whether something is at least some number."""

    what: str
    least: int
    passes: int  # a bit for each case

    @property
    def reached(self) -> str:
        about = "about " if self.least >= _ROUGH_FROM else ""
        return f"{self.what} {_is(self.what)} {about}{self.least}"

    @property
    def holds(self) -> str:
        if self.what in (_AHEAD, _BEHIND):
            return self.what.format(self.least)
        return f"{self.what} {_is(self.what)} {self.least} or more"


def rule_of_thumb(game: AnyGame, yardstick: Yardstick, cases: Sequence[Case]) -> RuleOfThumb | None:
    if len(cases) < _FEWEST_CASES:
        return None
    options = [choice_in(game, case.state).options for case in cases]
    by_luck = fmean(len(case.best) / len(each) for case, each in zip(cases, options, strict=True))
    found = RuleOfThumb("", by_luck)
    for rules in _shortest_first(game, yardstick, cases, options):
        rule = max(rules, key=lambda each: each.agreement, default=found)
        misses, before = 1 - rule.agreement, 1 - found.agreement
        if misses <= _CLEARLY_FEWER * before and (before - misses) * len(cases) >= _FEWEST_MENDED:
            found = rule
    return found if found.words and found.agreement >= _CLOSE else None


def _shortest_first(
    game: AnyGame, yardstick: Yardstick, cases: Sequence[Case], options: Sequence[Sequence[str]]
) -> Iterator[Iterator[RuleOfThumb]]:
    first = choice_in(game, cases[0].state)
    usual = [each for each, _ in Counter(o for case in cases for o in case.best).most_common(2)]
    if is_steady := has_steady_options(first) or first.kind == "die":
        yield iter([RuleOfThumb(f"Pick “{usual[0]}”.", fmean(usual[0] in c.best for c in cases))])
    if first.kind in ("number", "card", "die"):
        yield _by_size(cases, options, is_number=first.kind == "number")
    yield _greedy(game, yardstick, cases, options)
    if is_steady and len(usual) == 2:
        facts = _facts_in_every(game, yardstick, cases)
        tests = list(_tests(facts))
        yield _thresholds(cases, usual, [(each,) for each in tests])
        yield _answers(cases, facts)
        yield _two_thresholds(cases, usual, tests)


def _by_size(
    cases: Sequence[Case], options: Sequence[Sequence[str]], *, is_number: bool
) -> Iterator[RuleOfThumb]:
    numbers = [[int(each) for each in offered if _is_number(each)] for offered in options]
    if not all(numbers):
        return
    for word, extreme in (("highest", max), ("lowest", min)):
        hits = (str(extreme(each)) in case.best for case, each in zip(cases, numbers, strict=True))
        yield RuleOfThumb(f"Pick the {word} that you can.", fmean(hits))
    if is_number and fmean(map(len, numbers)) >= _MANY_NUMBERS:
        picked = Counter(int(each) for case in cases for each in case.best if _is_number(each))
        for middle, _ in picked.most_common(3):
            near = {str(middle + step) for step in (-1, 0, 1)}
            hits = (not near.isdisjoint(case.best) for case in cases)
            yield RuleOfThumb(f"Pick about {middle}, give or take 1.", fmean(hits))


def _is_number(option: str) -> bool:
    return option.removeprefix("-").isdecimal()


def _greedy(
    game: AnyGame, yardstick: Yardstick, cases: Sequence[Case], options: Sequence[Sequence[str]]
) -> Iterator[RuleOfThumb]:
    hits = []
    for case, offered in zip(cases, options, strict=True):
        side = game.side_of[choice_in(game, case.state).seat]
        leads = [_lead(yardstick, game.apply(case.state, each), side) for each in offered]
        most = max(leads)
        tops = [each for each, lead in zip(offered, leads, strict=True) if lead == most]
        hits.append(fmean(each in case.best for each in tops))
    yield RuleOfThumb("Pick whatever puts you furthest ahead at once.", fmean(hits))


def _lead(yardstick: Yardstick, state: Any, side: int) -> float:
    if not (standings := yardstick.standings(state)):
        return 0
    own, rival = standings[side], max((*standings[:side], *standings[side + 1 :]), default=0)
    return 0 if own == rival else own - rival


def _thresholds(
    cases: Sequence[Case],
    options: Sequence[str],
    conditions: Sequence[Sequence[_Test]],
    joint: str = "or",
) -> Iterator[RuleOfThumb]:
    """One option until a condition holds, and then the other."""
    is_best = {each: _bits([each in case.best for case in cases]) for each in options}
    for tests in conditions:
        first, last = tests[0].passes, tests[-1].passes
        passes = first | last if joint == "or" else first & last
        for before, after in permutations(options):
            hits = (passes & is_best[after] | ~passes & is_best[before]).bit_count()
            yield RuleOfThumb(_switching(before, after, tests, joint), hits / len(cases))


def _two_thresholds(
    cases: Sequence[Case], options: Sequence[str], tests: Sequence[_Test]
) -> Iterator[RuleOfThumb]:
    """The best single test, with each test of something else."""
    if not tests:
        return

    def agreement(test: _Test) -> float:
        return max(rule.agreement for rule in _thresholds(cases, options, [(test,)]))

    best = max(tests, key=agreement)
    pairs = [(best, each) for each in tests if each.what != best.what]
    for joint in ("or", "and"):
        yield from _thresholds(cases, options, pairs, joint)


def _switching(before: str, after: str, tests: Sequence[_Test], joint: str) -> str:
    if any(each.what in _PASSING for each in tests):
        when = listed((each.holds for each in tests), joint)
        return f"Pick “{after}” when {when}, and otherwise “{before}”."
    return f"{before} until {listed((each.reached for each in tests), joint)}, then {after}."


def _answers(cases: Sequence[Case], facts: Mapping[str, Sequence[Face]]) -> Iterator[RuleOfThumb]:
    """Each of a few values has its own answer, as when one die beats another."""
    for what, values in facts.items():
        if what in (_AHEAD, _BEHIND) or not 2 <= len(set(values)) <= _MOST_ANSWERS:
            continue
        picks: dict[Face, Counter[str]] = defaultdict(Counter)
        for value, case in zip(values, cases, strict=True):
            picks[value].update(iter(case.best))
        answers = {value: picks[value].most_common(1)[0] for value in sorted(picks, key=str)}
        pairs = listed(f"“{option}” for {value}" for value, (option, _) in answers.items())
        hits = sum(count for _, count in answers.values())
        yield RuleOfThumb(f"Look at {what}, and pick {pairs}.", hits / len(cases))


def _tests(facts: Mapping[str, Sequence[Face]]) -> Iterator[_Test]:
    for what, values in facts.items():
        numbers = [each for each in values if isinstance(each, int)]
        if len(numbers) < len(values):
            continue
        steps = sorted(set(numbers))[1:]
        for least in steps[:: 1 + len(steps) // _MOST_THRESHOLDS]:
            if least > 0 or what not in (_AHEAD, _BEHIND):
                yield _Test(what, least, _bits([each >= least for each in numbers]))


def _bits(flags: Sequence[bool]) -> int:
    return int("".join(["1" if each else "0" for each in flags]), 2)


def _facts_in_every(
    game: AnyGame, yardstick: Yardstick, cases: Sequence[Case]
) -> dict[str, list[Face]]:
    facts = [dict(_facts(game, yardstick, case.state)) for case in cases]
    known = [what for what in facts[0] if all(what in each for each in facts)]
    return {what: [each[what] for each in facts] for what in known}


def _facts(game: AnyGame, yardstick: Yardstick, state: Any) -> Iterator[tuple[str, Face]]:
    """What the chooser can see, with the text's own names first."""
    seat = choice_in(game, state).seat
    if isinstance(game, Designed):
        values = game.values_seen_by(state, seat)
        owners = [("the", values.shared), ("your", values.by_seat[seat])]
        if game.players == 2:
            owners.append(("the other player's", values.by_seat[1 - seat]))
        for owner, named in owners:
            for name, items in named.items():
                if len(items) == 1 and isinstance(items[0], int | str):
                    yield f"{owner} {name.replace('_', ' ')}", items[0]
        if values.roll and all(isinstance(face, int) for face in values.roll):
            yield "the roll", sum(map(int, values.roll))
        tops = [pile.top for pile in values.piles.values() if pile.top is not None]
        if len(tops) == 1:
            yield "the top card", tops[0]
        if values.round is not None:
            yield "the round", values.round
    yield "your score", game.scores(state)[seat]
    lead = _lead(yardstick, state, game.side_of[seat])
    if len(game.sides) > 1 and abs(lead) < float("inf"):
        yield from ((_AHEAD, int(lead)), (_BEHIND, -int(lead)))


def _is(what: str) -> str:
    return "are" if what.endswith("s") and not what.endswith(("ss", "us")) else "is"
