"""Turns each dial of a text until the aim is met, and checks what it finds on fresh dice.

Values are tried roughly, by the secant method. Only the best of a dial is measured with care, and
those are the figures that are shown.
"""

import math
from collections.abc import Mapping
from difflib import SequenceMatcher
from typing import Literal, NamedTuple, TypeAlias

from thunderpig.analysis.tuning.aims import FAIR_GAP, Aim, Fair, Longer, Shorter, is_fair
from thunderpig.analysis.tuning.measuring import CAREFUL, ROUGH, Effort, Figures, Measurer, Play
from thunderpig.core.errors import ThunderpigError
from thunderpig.core.work import Progress, Work
from thunderpig.lang.compiler import compile_rules
from thunderpig.lang.designed import Designed
from thunderpig.lang.dials import Dial, Edit
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.remarks import remarks_on
from thunderpig.lang.text import split_lines

Wish: TypeAlias = Literal["fair", "shorter", "longer"]
AIMS: Mapping[Wish, type[Aim]] = {"fair": Fair, "shorter": Shorter, "longer": Longer}
MOST_OFFERS = MOST_LINES = 3
# No new dial is begun after the first of these, or after the second if there is nothing to offer.
_ENOUGH_COST, _MOST_COST = 2_300_000, 4_000_000
_COST_TO_COMPILE, _COST_OF_A_CHARACTER = 30_000, 60
_MOST_TRIES, _MOST_CHECKS = 6, 2
_DICE = (6, 10, 20)
_NEAR_ENOUGH = 0.015


class Offer(NamedTuple):
    label: str
    text: str  # the whole new text
    after: Figures


class Tuning(NamedTuple):
    verdict: Literal["met", "helped", "nothing helps", "fair already", "one side", "endless"]
    before: Figures
    offers: tuple[Offer, ...]  # the best first
    play: Play
    has_dice: bool


def tune(game: Designed, wish: Wish = "fair", seed: int = 0) -> Work[Tuning]:
    """Raises Mistake if the game itself meets one."""
    measurer = Measurer(seed)
    work = _tuned(game, wish, measurer)
    try:
        while True:
            next(work)
            yield Progress(measurer.cost / (measurer.cost + _ENOUGH_COST / 3))
    except StopIteration as done:
        tuning: Tuning = done.value
        return tuning
    finally:
        work.close()


def _tuned(game: Designed, wish: Wish, measurer: Measurer) -> Work[Tuning]:
    yield Progress(0)
    before = yield from measurer.first(game)
    is_borderline = wish == "fair" and abs(before.gap - FAIR_GAP) < 2.5 * before.error
    if is_borderline and (again := (yield from measurer.measure(game, CAREFUL))):
        before = before.pooled_with(again)
    nothing = Tuning("nothing helps", before, (), measurer.play, bool(measurer.has_dice))
    if before.unfinished >= 0.5:
        return nothing._replace(verdict="endless")
    if wish == "fair" and len(game.sides) == 1:
        return nothing._replace(verdict="one side")
    if wish == "fair" and is_fair(before):
        return nothing._replace(verdict="fair already")
    aim = AIMS[wish](game, before)
    found = yield from _Search(aim, measurer).offers()
    met = [each for each in found if aim.is_met(each.after)]
    best = sorted(met or found, key=lambda each: aim.rank(each.after))[:MOST_OFFERS]
    if not best:
        return nothing
    return nothing._replace(verdict="met" if met else "helped", offers=tuple(best))


class _Search:
    def __init__(self, aim: Aim, measurer: Measurer) -> None:
        self._aim, self._measurer, self._text = aim, measurer, aim.game.design.text
        self._warnings = [each.code for each in remarks_on(self._text)]
        self._offers: list[Offer] = []

    def offers(self) -> Work[list[Offer]]:
        aim = self._aim
        for dial in aim.dials(aim.game):
            met = sum(aim.is_met(each.after) for each in self._offers)
            if met == MOST_OFFERS or self._measurer.cost > (_ENOUGH_COST if met else _MOST_COST):
                break
            offer = yield from self._best_of(dial)
            if offer and all(
                offer.label != it.label and offer.text != it.text for it in self._offers
            ):
                self._offers.append(offer)
        return self._offers

    def _best_of(self, dial: Dial) -> Work[Offer | None]:
        aim, best = self._aim, None
        seen = yield from self._explored(dial)
        checked = set[str]()
        for _ in range(_MOST_CHECKS):
            value, edit = self._pick(dial, seen)
            if edit is None or edit.text in checked:
                break
            checked.add(edit.text)
            exact = seen[value] if value is not None and not seen[value].games else None
            if not (after := exact or (yield from self._measured(edit, CAREFUL))):
                break
            is_unsure = not aim.is_met(after) and self._is_promising(after)
            if is_unsure and (again := (yield from self._measured(edit, CAREFUL))):
                after = after.pooled_with(again)
            if aim.helps(after) and (best is None or aim.rank(after) < aim.rank(best.after)):
                best = Offer(*edit, after)
            if aim.is_met(after):
                return Offer(*edit, after)
            # The better figures take the place of the rough ones, and may point to another value.
            if value is not None:
                seen[value] = after
                if (other := self._next_value(dial, seen)) is not None:
                    seen |= yield from self._tried(dial, other)
            elif (far := self._overshoot(dial, seen)) is not None:
                seen |= yield from self._tried(dial, far, CAREFUL)
        return best

    def _explored(self, dial: Dial) -> Work[dict[int, Figures]]:
        """The figures at some values of a dial, closing in on the aim."""
        aim, seen = self._aim, {dial.now: self._aim.before}
        step = aim.first_step(dial)
        # A step may be too big to play, or lead the wrong way.
        for value in dict.fromkeys(_nearest(dial, dial.now + each) for each in (step, 1, -step)):
            if value != dial.now and len(seen) == 1:
                seen |= yield from self._tried(dial, value)
        for _ in range(_MOST_TRIES - 1):
            if len(seen) == 1 or (next_value := self._next_value(dial, seen)) is None:
                break
            if not (found := (yield from self._tried(dial, next_value))):
                break
            seen |= found
        return seen

    def _next_value(self, dial: Dial, seen: Mapping[int, Figures]) -> int | None:
        aim = self._aim
        misses = {value: aim.miss(figures) for value, figures in seen.items()}
        if any(aim.is_close(seen[value]) for value in seen if value != dial.now):
            return None
        if (far := self._overshoot(dial, seen)) is not None:
            _, near = min((abs(each - far), each) for each in seen if misses[each] > 0)
            low, high = sorted((near, far))
            guess = min(high - 1, max(low + 1, _crossing(misses, near, far)))
        else:
            near, *_, far = sorted(seen, key=misses.__getitem__)
            if misses[far] - misses[near] > aim.noise(seen[near if near != dial.now else far]):
                # Trust the slope only so far.
                most = 4 * abs(near - far)
                step = _crossing(misses, near, far) - near
                guess = near + math.copysign(min(most, max(dial.allowed.step, abs(step))), step)
            elif seen[near].gap > 0.9 and len(seen) < _MOST_TRIES - 1:
                # One seat always wins, so there is no slope yet. Look further off, on each side.
                furthest = max(reversed([each - dial.now for each in seen]), key=abs)
                guess = dial.now + furthest * (-1 if len(seen) == 3 else 3)
            else:
                return None
        value = _nearest(dial, guess)
        return None if value in seen else value

    def _overshoot(self, dial: Dial, seen: Mapping[int, Figures]) -> int | None:
        """The smallest change that goes too far."""
        past = (value for value, figures in seen.items() if self._aim.miss(figures) < 0)
        return min(past, key=lambda value: abs(value - dial.now), default=None)

    def _pick(self, dial: Dial, seen: Mapping[int, Figures]) -> tuple[int | None, Edit | None]:
        """The most promising edit, and its value unless it is made by chance."""
        aim = self._aim
        useful = [value for value in seen if value != dial.now and aim.helps(_surer(seen[value]))]
        best = min(useful, key=lambda value: aim.rank(seen[value]), default=None)
        if best is not None and self._is_promising(seen[best]):
            return best, dial.at(best)
        far = self._overshoot(dial, seen)
        # An edit that ends the game at once is no rule, even now and then.
        if isinstance(aim, Fair) and dial.by_chance and far and aim.times_as_long(seen[far]) > 0.4:
            chance = _chance_to_cancel(aim.lead(aim.before), aim.lead(seen[far]))
            return None, dial.by_chance(far, *chance)
        is_needed = not any(aim.is_met(each.after) for each in self._offers)
        return best, dial.at(best) if best is not None and is_needed else None

    def _is_promising(self, figures: Figures) -> bool:
        """It would meet the aim, if more games gave the same figures."""
        return self._aim.is_met(_surer(figures))

    def _tried(self, dial: Dial, value: int, effort: Effort = ROUGH) -> Work[dict[int, Figures]]:
        figures = yield from self._measured(dial.at(value), effort)
        return {value: figures} if figures else {}

    def _measured(self, edit: Edit, effort: Effort) -> Work[Figures | None]:
        """None for an edit that is too big, or brings a mistake or a warning."""
        if not 0 < lines_changed(self._text, edit.text) <= MOST_LINES:
            return None
        self._measurer.cost += _COST_TO_COMPILE + _COST_OF_A_CHARACTER * len(edit.text)
        compile_rules(self._text)  # or the compiler would forget the game that is on the table
        yield Progress(0)
        try:
            game = compile_rules(edit.text)(self._aim.game.players)
            yield Progress(0)
            codes = [each.code for each in remarks_on(edit.text)]
            if any(codes.count(code) > self._warnings.count(code) for code in codes):
                return None
            return (yield from self._measurer.measure(game, effort))
        except (ThunderpigError, Mistake):
            return None


def lines_changed(old: str, new: str) -> int:
    """A line that is written in place of another counts once."""
    changes = SequenceMatcher(None, split_lines(old), split_lines(new), False).get_opcodes()
    edited = [(end - start, to - at) for what, start, end, at, to in changes if what != "equal"]
    return max(sum(gone for gone, _ in edited), sum(added for _, added in edited))


def _surer(figures: Figures) -> Figures:
    return figures._replace(games=figures.games and CAREFUL.games)


def _nearest(dial: Dial, value: float) -> int:
    allowed = dial.allowed
    return allowed[min(len(allowed) - 1, max(0, round((value - allowed.start) / allowed.step)))]


def _crossing(misses: Mapping[int, float], one: int, other: int) -> float:
    """Where the line through two values' misses reaches 0."""
    return one + (other - one) * misses[one] / (misses[one] - misses[other])


def _chance_to_cancel(lead: float, overshoot: float) -> tuple[int, int]:
    """Faces and sides, of the plainest die that mixes two games into a fair one."""
    for sides in _DICE:
        faces = min(sides - 1, max(1, round(sides * lead / (lead - overshoot))))
        if abs(lead + (overshoot - lead) * faces / sides) <= _NEAR_ENOUGH:
            break
    return faces, sides
