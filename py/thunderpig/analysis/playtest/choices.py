"""Studies each line at which someone chooses, in positions from real games."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain, zip_longest
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from thunderpig.analysis.playtest.rules_of_thumb import Case, RuleOfThumb, rule_of_thumb
from thunderpig.analysis.playtest.watching import Spectator
from thunderpig.analysis.playtest.weighing import (
    MOST_LISTED,
    Weighing,
    Weighs,
    choice_in,
    has_steady_options,
)
from thunderpig.analysis.playtest.yardstick import Yardstick
from thunderpig.core.game import AnyGame
from thunderpig.core.work import Progress, Work, part

_MOST_LINES, _MOST_OPTIONS = 8, 2400  # to weigh, in all
_USUAL_POSITIONS, _ODD_POSITIONS, _POSITIONS_COMPARED = 500, 60, 20
_FEWEST_TRIES, _ENOUGH_OFFERS, _FEW_POSITIONS = 10, 40, 10
_DECIDED = 0.02  # a chance so near to 0 or 1 that the expert's picks say little
_ERROR = {"exactly": 1e-9, "well": 0.003}


class Option(NamedTuple):
    label: str
    worth: float | None  # how often the chooser then wins, or their mean score
    picked: float | None  # how often the expert takes it, when it can


class Studied(NamedTuple):
    """The choice at one line."""

    line: int
    times: float  # that one side meets it in a game
    is_fake: bool  # every option leads to the same position
    is_secret: bool
    options: Sequence[Option]  # or the best, any and the worst, where labels are not steady
    stake: float | None  # what the best option usually gains over the worst, as a chance
    always: str | None  # an option that no other ever beats
    edge: float  # what that usually gains over the next best
    never: Sequence[str]  # options that are never the best
    rule: RuleOfThumb | None


class _Seen(NamedTuple):
    state: Any
    options: Sequence[str]
    worth: Mapping[str, float]
    picks: Mapping[str, float]


class Positions:
    """For each line: some from the best play that reached it, and some odd ones from random play."""

    def __init__(self, plain: Spectator, good: Spectator | None, source: Random) -> None:
        game, self.times = plain.game, dict[int, float]()
        self.usual: dict[int, list[Any]] = {}
        self.odd: dict[int, list[Any]] = {}
        met = plain.choices + good.choices if good else plain.choices
        lines = sorted(line for line, _ in met.most_common(_MOST_LINES))
        for line in lines:
            seen = good if good and good.choices[line] else plain
            self.times[line] = seen.choices[line] / max(1, len(seen.games)) / len(game.sides)
            states = seen.positions[line]
            width = fmean(len(choice_in(game, each).options) for each in states[:50])
            most = max(2, min(_USUAL_POSITIONS, int(_MOST_OPTIONS / len(lines) / width)))
            self.usual[line] = source.sample(states, min(len(states), most))
            odd = plain.positions[line] if seen is good else []
            self.odd[line] = source.sample(odd, min(len(odd), _ODD_POSITIONS, most // 2))

    def to_weigh(self) -> list[Any]:
        """The lines take turns, so that each has some if the budget runs out."""
        in_turn = chain(*zip_longest(*self.usual.values()), *self.odd.values())
        return [state for state in dict.fromkeys(in_turn) if state is not None]


class Study:
    def __init__(
        self,
        game: AnyGame,
        yardstick: Yardstick,
        weighings: Mapping[Any, Weighing],
        weighs: Weighs,
        *,
        is_score: bool,
    ) -> None:
        self._game, self._yardstick, self._weighings = game, yardstick, weighings
        self._weighs, self._is_score = weighs, is_score
        self._sign = -1 if is_score and game.low_score_leads else 1

    def of_each_line(self, positions: Positions) -> Work[list[Studied]]:
        studied: list[Studied] = []
        for line, times in positions.times.items():
            usual, odd = self._seen(positions.usual[line]), self._seen(positions.odd[line])
            done = len(studied) / len(positions.times)
            studied.append((yield from part(self._of_line(line, times, usual, odd), done, done)))
        return studied

    def _seen(self, states: Iterable[Any]) -> list[_Seen]:
        return [
            _Seen(each, choice_in(self._game, each).options, *self._weighings[each])
            for each in states
        ]

    def _of_line(
        self, line: int, times: float, usual: Sequence[_Seen], odd: Sequence[_Seen]
    ) -> Work[Studied]:
        game, every = self._game, [*usual, *odd]
        choice = choice_in(game, usual[0].state)
        is_steady = all(has_steady_options(choice_in(game, each.state)) for each in every)
        is_fake = all(
            len({game.apply(each.state, option) for option in each.options}) == 1
            for each in every[:_POSITIONS_COMPARED]
        )
        yield Progress(0)
        if len({each.state for each in usual}) < _FEW_POSITIONS:
            usual = every  # good play keeps to so few that they would show no rule
        telling = [each for each in every if self._tells(each, is_secret=choice.is_secret)]
        always = self._always_best(telling) if is_steady and not choice.is_secret else None
        options = (
            self._by_label(usual, is_secret=choice.is_secret) if is_steady else self._by_rank(usual)
        )
        yield Progress(0)
        cases = [Case(e.state, e.picks) for e in usual if self._tells(e, is_secret=False)]
        return Studied(
            line=line,
            times=times,
            is_fake=is_fake,
            is_secret=choice.is_secret,
            options=options,
            stake=self._stake(usual),
            always=always,
            edge=self._edge(always, usual) if always else 0,
            never=self._never_best(telling) if is_steady else (),
            rule=None if choice.is_secret else rule_of_thumb(game, self._yardstick, cases),
        )

    def _tells(self, seen: _Seen, *, is_secret: bool) -> bool:
        """Whether the expert's pick here shows what it prefers."""
        if is_secret or not seen.picks:
            return bool(seen.picks)
        if self._weighs == "well" and not self._is_score:
            chances = seen.worth.values()
            if max(chances) < _DECIDED or min(chances) > 1 - _DECIDED:
                return False
        return len(seen.picks) < len(seen.options)

    def _by_label(self, seen: Sequence[_Seen], *, is_secret: bool) -> list[Option]:
        worths: dict[str, list[float]] = defaultdict(list)
        picks: dict[str, list[float]] = defaultdict(list)
        for each in seen:
            tells = self._tells(each, is_secret=is_secret)
            for option in each.options:
                worths[option] += [each.worth[option]] if option in each.worth else []
                picks[option] += [each.picks.get(option, 0)] if tells else []
        commonest = sorted(worths, key=lambda each: -len(worths[each]))[:MOST_LISTED]
        labels = [each for each in worths if each in commonest]
        if all(each.isdecimal() for each in labels):
            labels.sort(key=int)
        options = [Option(each, _mean(worths[each]), _mean(picks[each])) for each in labels]
        return [each for each in options if (each.worth, each.picked) != (None, None)]

    def _by_rank(self, seen: Sequence[_Seen]) -> list[Option]:
        worths = [list(each.worth.values()) for each in seen if each.worth]
        if self._weighs == "at random" or len(worths) < _FEWEST_TRIES:
            return []
        best, worst = (max, min) if self._sign > 0 else (min, max)
        ranks: dict[str, Callable[[list[float]], float]] = {
            "The best option": best,
            "One at random": fmean,
            "The worst": worst,
        }
        return [Option(label, fmean(map(rank, worths)), None) for label, rank in ranks.items()]

    def _gain(self, seen: _Seen, better: str, worse: str) -> float:
        """As a chance, or as a share of the score."""
        gain = self._sign * (seen.worth[better] - seen.worth[worse])
        return gain / max(1, abs(seen.worth[better])) if self._is_score else gain

    def _ranked(self, seen: _Seen) -> list[str]:
        return sorted(seen.worth, key=lambda each: -self._sign * seen.worth[each])

    def _stake(self, seen: Sequence[_Seen]) -> float | None:
        if self._weighs == "at random":
            return None
        ranked = [(each, self._ranked(each)) for each in seen if each.worth]
        return _mean([self._gain(each, order[0], order[-1]) for each, order in ranked])

    def _is_as_good_as_any(self, seen: _Seen, option: str) -> bool:
        if option in seen.picks or self._weighs == "at random" or option not in seen.worth:
            return option in seen.picks
        return self._gain(seen, self._ranked(seen)[0], option) < _ERROR[self._weighs]

    def _always_best(self, seen: Sequence[_Seen]) -> str | None:
        if len(seen) < _ENOUGH_OFFERS:
            return None
        unbeaten = [
            option
            for option in seen[0].options
            if all(self._is_as_good_as_any(each, option) for each in seen)
        ]
        return unbeaten[0] if len(unbeaten) == 1 else None

    def _edge(self, option: str, seen: Sequence[_Seen]) -> float:
        gains: dict[str, list[float]] = defaultdict(list)
        for each in (each for each in seen if option in each.worth):
            for other in each.worth.keys() - {option}:
                gains[other].append(self._gain(each, option, other))
        return min(map(fmean, gains.values()), default=0)

    def _never_best(self, seen: Sequence[_Seen]) -> list[str]:
        offers: dict[str, list[_Seen]] = defaultdict(list)
        for each in seen:
            for option in each.options:
                offers[option].append(each)
        return [
            option
            for option, offered in offers.items()
            if len(offered) >= _ENOUGH_OFFERS and not any(option in each.picks for each in offered)
        ]


def _mean(values: Sequence[float]) -> float | None:
    return fmean(values) if len(values) >= _FEWEST_TRIES else None
