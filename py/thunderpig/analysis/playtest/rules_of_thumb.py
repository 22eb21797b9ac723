"""Says what the expert does at one choice, where a simple rule comes close.

Each kind of rule is fitted to the expert's picks. A longer one must do clearly better than a shorter.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import permutations
from operator import and_, or_
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from thunderpig.analysis.playtest.weighing import choice_in, has_steady_options
from thunderpig.analysis.playtest.yardstick import Yardstick
from thunderpig.core.game import AnyGame, Choice, Face
from thunderpig.core.words import listed, ordinal
from thunderpig.lang.designed import Designed

_FEWEST_CASES, _CLOSE, _VERY_CLOSE, _NEARLY_ALWAYS = 30, 0.7, 0.85, 0.97
_CLEARLY_FEWER, _FEWEST_MENDED = 0.7, 4  # misses: as a share, and as a number
_MOST_THRESHOLDS, _MOST_ANSWERS, _ROUGH_FROM, _MANY_NUMBERS = 60, 6, 8, 6
_AHEAD, _BEHIND = "you are {} or more ahead", "you are {} or more behind"
_PASSING = ("the roll", "the top card", _AHEAD, _BEHIND)  # nobody waits `until` one of these
_JOINTS = {"or": or_, "and": and_}


class RuleOfThumb(NamedTuple):
    words: str
    agreement: float  # the share of the expert's picks that it matches


class Case(NamedTuple):
    state: Any
    best: Collection[str]


class _Rule(NamedTuple):
    words: str  # none for one that is only there to be beaten
    hits: int  # a bit for each case that it gets right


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


class _Marking:
    """A rare pick counts for more, or "never hold" would pass for good advice in Pig."""

    def __init__(self, cases: Sequence[Case], *, is_by_label: bool) -> None:
        picks = [frozenset(case.best if is_by_label else ()) for case in cases]
        counts = Counter(picks)
        total = sum(count**0.5 for count in counts.values())
        self._weights = [
            (_bits(each == pick for each in picks), count**-0.5 / total)
            for pick, count in counts.items()
        ]

    def misses(self, rule: _Rule) -> float:
        return sum(weight * (cases & ~rule.hits).bit_count() for cases, weight in self._weights)


def rule_of_thumb(game: AnyGame, yardstick: Yardstick, cases: Sequence[Case]) -> RuleOfThumb | None:
    """In a game for two, it may hold for only one seat, such as the one that answers."""
    if (rule := _fitted(game, yardstick, cases)) or game.players != 2:
        return rule
    for seat in (1, 0):
        own = [case for case in cases if choice_in(game, case.state).seat == seat]
        if (rule := _fitted(game, yardstick, own)) and rule.agreement >= _VERY_CLOSE:
            return rule._replace(words=f"If you go {ordinal(seat + 1)}: {rule.words}")
    return None


def _fitted(game: AnyGame, yardstick: Yardstick, cases: Sequence[Case]) -> RuleOfThumb | None:
    if len(cases) < _FEWEST_CASES:
        return None
    choices = [choice_in(game, case.state) for case in cases]
    is_by_label = choices[0].kind == "label" and has_steady_options(choices[0])
    misses = _Marking(cases, is_by_label=is_by_label).misses
    found = _Rule("", _any_of(cases, [choice.options for choice in choices]))
    for rules in _shortest_first(game, yardstick, cases, choices, misses):
        rule = min(rules, key=misses, default=found)
        mended = (misses(found) - misses(rule)) * len(cases)
        if misses(rule) <= _CLEARLY_FEWER * misses(found) and mended >= _FEWEST_MENDED:
            found = rule
    agreement = found.hits.bit_count() / len(cases)
    is_close = found.words and min(agreement, 1 - misses(found)) >= _CLOSE
    return RuleOfThumb(found.words, agreement) if is_close else None


def _shortest_first(
    game: AnyGame,
    yardstick: Yardstick,
    cases: Sequence[Case],
    choices: Sequence[Choice],
    misses: Callable[[_Rule], float],
) -> Iterator[Iterable[_Rule]]:
    kind, options = choices[0].kind, [choice.options for choice in choices]
    picked = Counter(option for case in cases for option in case.best)
    is_best = {
        each: _bits(each in case.best for case in cases) for each, _ in picked.most_common(2)
    }
    if is_steady := has_steady_options(choices[0]):
        yield _always(picked, len(cases), max(is_best.values(), key=int.bit_count))
    if kind in ("number", "card", "die"):
        yield _by_size(cases, options, is_number=kind == "number")
    yield [_greedy(game, yardstick, cases, choices)]
    if is_steady and len(is_best) == 2:
        facts = _facts_in_every(game, yardstick, cases)
        if tests := list(_tests(facts)):
            best = min(tests, key=lambda test: min(map(misses, _switches(is_best, [test]))))
            yield _switches(is_best, [best])
            pairs = [(best, each) for each in tests if each.what != best.what]
            yield (
                r for each in pairs for joint in _JOINTS for r in _switches(is_best, each, joint)
            )
        yield _answers(cases, facts)


def _any_of(cases: Sequence[Case], options: Sequence[Sequence[str]]) -> int:
    """The hits of someone who takes any of each case's options."""
    source = Random(0)
    return _bits(
        source.choice(each) in case.best for case, each in zip(cases, options, strict=True)
    )


def _always(picked: Counter[str], cases: int, hits: int) -> Iterator[_Rule]:
    usual = [f"“{each}”" for each, count in picked.items() if count >= _NEARLY_ALWAYS * cases]
    yield _Rule(f"Pick {listed(usual, 'or')}." if usual else "", hits)


def _by_size(
    cases: Sequence[Case], options: Sequence[Sequence[str]], *, is_number: bool
) -> Iterator[_Rule]:
    numbers = [[int(each) for each in offered if _is_number(each)] for offered in options]
    if not all(numbers):
        return
    for word, extreme in (("highest", max), ("lowest", min)):
        hits = _any_of(cases, [[str(extreme(each))] for each in numbers])
        yield _Rule(f"Pick the {word} that you can.", hits)
    if is_number and fmean(map(len, numbers)) >= _MANY_NUMBERS:
        picked = Counter(int(each) for case in cases for each in case.best if _is_number(each))
        for middle, _ in picked.most_common(3):
            near = {str(middle + step) for step in (-1, 0, 1)}
            hits = _bits(not near.isdisjoint(case.best) for case in cases)
            yield _Rule(f"Pick about {middle}, give or take 1.", hits)


def _is_number(option: str) -> bool:
    return option.removeprefix("-").isdecimal()


def _greedy(
    game: AnyGame, yardstick: Yardstick, cases: Sequence[Case], choices: Sequence[Choice]
) -> _Rule:
    tops = []
    for case, choice in zip(cases, choices, strict=True):
        side = game.side_of[choice.seat]
        leads = {
            each: _lead(yardstick, game.apply(case.state, each), side) for each in choice.options
        }
        most = max(leads.values())
        tops.append([option for option, lead in leads.items() if lead == most])
    return _Rule("Pick whatever puts you furthest ahead at once.", _any_of(cases, tops))


def _lead(yardstick: Yardstick, state: Any, side: int) -> float:
    if not (standings := yardstick.standings(state)):
        return 0
    own, rival = standings[side], max((*standings[:side], *standings[side + 1 :]), default=0)
    return 0 if own == rival else own - rival


def _switches(
    is_best: Mapping[str, int], tests: Sequence[_Test], joint: str = "or"
) -> Iterator[_Rule]:
    """One of two options until the tests pass, and then the other."""
    passes = _JOINTS[joint](tests[0].passes, tests[-1].passes)
    for before, after in permutations(is_best):
        hits = passes & is_best[after] | ~passes & is_best[before]
        yield _Rule(_switching(before, after, tests, joint), hits)


def _switching(before: str, after: str, tests: Sequence[_Test], joint: str) -> str:
    if any(each.what in _PASSING for each in tests):
        when = listed((each.holds for each in tests), joint)
        return f"Pick “{after}” when {when}, and otherwise “{before}”."
    return f"{before} until {listed((each.reached for each in tests), joint)}, then {after}."


def _answers(cases: Sequence[Case], facts: Mapping[str, Sequence[Face]]) -> Iterator[_Rule]:
    """Each of a few values has its own answer, as when one die beats another."""
    for what, values in facts.items():
        if what in (_AHEAD, _BEHIND) or not 2 <= len(set(values)) <= _MOST_ANSWERS:
            continue
        picks: dict[Face, Counter[str]] = defaultdict(Counter)
        for value, case in zip(values, cases, strict=True):
            picks[value].update(iter(case.best))
        answers = {value: picks[value].most_common(1)[0][0] for value in sorted(picks, key=str)}
        pairs = listed(f"“{option}” for {value}" for value, option in answers.items())
        hits = _any_of(cases, [[answers[value]] for value in values])
        yield _Rule(f"Look at {what}, and pick {pairs}.", hits)


def _tests(facts: Mapping[str, Sequence[Face]]) -> Iterator[_Test]:
    for what, values in facts.items():
        numbers = [each for each in values if isinstance(each, int)]
        if len(numbers) < len(values):
            continue
        steps = sorted(set(numbers))[1:]
        for least in steps[:: 1 + len(steps) // _MOST_THRESHOLDS]:
            if least > 0 or what not in (_AHEAD, _BEHIND):
                yield _Test(what, least, _bits(each >= least for each in numbers))


def _bits(flags: Iterable[bool]) -> int:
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
