"""What one seat knows of a state, and states that it could not tell from that one."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from thunderpig.core.dice import throw
from thunderpig.core.game import AnyGame, Face, Over, Roll
from thunderpig.core.seats import replaced
from thunderpig.lang.check.names import CardPlaces
from thunderpig.lang.check.terms import ASKED, ROLL, Kind, Variable
from thunderpig.lang.design import Hidden
from thunderpig.lang.ir.instructions import Ask
from thunderpig.lang.ir.program import Stop
from thunderpig.lang.ir.secrets import Secrecy
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.runtime.lists import bag
from thunderpig.lang.runtime.machine import State
from thunderpig.lang.runtime.reading import FIRST_KEPT
from thunderpig.lang.runtime.unseen import Unseen

_STEPS_WATCHED, _LONGEST_GAME = 2000, 400


class _Slot(NamedTuple):
    """One value in a state: the table's, or one seat's."""

    place: int
    seat: int | None
    variable: Variable
    secrecy: Secrecy

    def read(self, state: Sequence[Any]) -> Any:
        return state[self.place] if self.seat is None else state[self.place][self.seat]

    def write(self, state: list[Any], value: object) -> None:
        was = state[self.place]
        state[self.place] = value if self.seat is None else replaced(was, self.seat, value)

    def is_known_to(self, seat: int | None, to_play: int) -> bool:
        if not self.secrecy.is_secret:
            return True
        if self.seat is not None:
            return self.seat == seat
        return seat == to_play and not self.secrecy.is_from_others

    @property
    def shows_its_size(self) -> bool:
        return self.variable.kind is Kind.LIST and not self.secrecy.hides_its_size


def _asked_again(ask: Ask, state: State, imagined: Sequence[Any], places: Sequence[_Slot]) -> Any:
    """What a draw or a pick offers is what some place holds, so it changes with that place."""
    for slot in sorted(places, key=lambda each: each.seat != state[1]):
        if ask.pile == slot.variable and slot.read(state) == state[3]:
            return slot.read(imagined)
        if ask.what == "card" and slot.seat == state[1] and slot.read(state) != slot.read(imagined):
            return tuple(dict.fromkeys(slot.read(imagined)))
    return state[3]


class Secrets:
    def __init__(self, game: AnyGame, stops: Sequence[Stop], cards: CardPlaces | None) -> None:
        self._game, self._stops, self._cards = game, stops, cards
        self._piles = [each.cards for each in cards.piles.values()] if cards else []
        # Where cards lie, with the piles that they may have come from.
        self._places: dict[Variable, Sequence[Variable]] = {}
        if cards:
            held = (cards.hand, cards.face_down, cards.passed)
            self._places = dict.fromkeys(filter(None, held), self._piles)
            for pile in cards.piles.values():
                self._places |= dict.fromkeys((pile.cards, pile.discards), (pile.cards,))
        self._slots = [list(self._slots_at(stop)) for stop in stops]

    def _slots_at(self, stop: Stop) -> Iterator[_Slot]:
        for place, variable in enumerate(stop.kept, FIRST_KEPT):
            secrecy = stop.secrets.get(variable)
            if (
                secrecy and variable in self._piles
            ):  # even who drew from it last has not seen it all
                secrecy = Secrecy(secrecy.is_secret, True, piles=frozenset([variable]))
            seats = range(self._game.players) if variable.is_each else [None]
            yield from (_Slot(place, seat, variable, secrecy) for seat in seats if secrecy)

    def _unknown(self, state: State, seat: int | None) -> list[_Slot]:
        return [each for each in self._slots[state[0]] if not each.is_known_to(seat, state[1])]

    def covered(self, state: State, seat: int | None) -> State:
        """With `Hidden` in place of each item that `seat` does not know. It cannot be played on."""
        covered, stop = list(state), self._stops[state[0]]
        for slot in self._unknown(state, seat):
            is_a_die = slot.variable == ROLL or slot.variable.name == "roll"
            back = Hidden("card" if slot.secrecy.piles else "die" if is_a_die else "")
            slot.write(covered, (back,) * (len(slot.read(state)) if slot.shows_its_size else 1))
        is_choosing = seat == state[1] and getattr(stop.prompt, "what", "roll") != "roll"
        if stop.secrets.get(ASKED, Secrecy()).is_secret and not is_choosing:
            covered[3] = ()
        return tuple(covered)

    def imagined(self, state: State, seat: int, source: Random) -> State:
        """Each unknown value is one that play at random has given. Cards come from those not in sight."""
        unknown, imagined = self._unknown(state, seat), list(state)
        for slot in unknown:
            if slot.variable in self._places:
                continue
            if slot.shows_its_size:
                slot.write(imagined, bag(self._items(slot, len(slot.read(state)), source)))
            else:
                slot.write(imagined, source.choice(self._values(slot, state[0])))
        if self._cards:
            self._deal_again(state, imagined, unknown, source)
        return tuple(imagined)

    def _deal_again(
        self, state: State, imagined: list[Any], unknown: Sequence[_Slot], source: Random
    ) -> None:
        """The piles are filled first, since a hand may hold cards from any of them."""
        assert self._cards
        stop, hidden = self._stops[state[0]], {(each.place, each.seat) for each in unknown}
        places = [
            _Slot(place, seat, variable, stop.secrets.get(variable, Secrecy()))
            for place, variable in enumerate(stop.kept, FIRST_KEPT)
            if variable in self._places
            for seat in (range(self._game.players) if variable.is_each else [None])
        ]
        in_sight = ((it.read(state), self._from(it)) for it in places if it[:2] not in hidden)
        unseen = Unseen(self._whole, in_sight, source)
        for slot in sorted(places, key=lambda each: each.variable.is_each):
            if slot[:2] in hidden:
                slot.write(imagined, unseen.dealt(len(slot.read(state)), self._from(slot)))
        face_down = {it.seat: it for it in places if it.variable == self._cards.face_down}
        for slot in unknown:
            played = face_down.get(slot.seat) if slot.variable == self._cards.own else None
            if played and len(played.read(state)) == len(slot.read(state)):
                slot.write(imagined, played.read(imagined))
        if isinstance(ask := stop.prompt, Ask):
            imagined[3] = _asked_again(ask, state, imagined, places)

    def _from(self, place: _Slot) -> Sequence[Variable]:
        piles = self._places[place.variable]
        return [each for each in piles if each in place.secrecy.piles] or piles

    def _items(self, slot: _Slot, count: int, source: Random) -> list[Face]:
        seen = self._watched.get((slot.variable, slot.seat, "items")) or [0]
        return source.choices(seen, k=count)

    def _values(self, slot: _Slot, stop: int) -> Sequence[object]:
        seen, key = self._watched, (slot.variable, slot.seat)
        blank = () if slot.variable.kind in (Kind.LIST, Kind.PLAYERS, Kind.DICE) else 0
        return seen.get((*key, stop)) or seen.get(key) or [blank]

    @cached_property
    def _whole(self) -> dict[Variable, Counter[Face]]:
        """The most of each card that each pile has held."""
        whole: dict[Variable, Counter[Face]] = {pile: Counter() for pile in self._piles}
        for state in self._states:
            for place, variable in enumerate(self._stops[state[0]].kept, FIRST_KEPT):
                if variable in whole:
                    whole[variable] |= Counter(state[place])
        return whole

    @cached_property
    def _watched(self) -> dict[Hashable, list[Any]]:
        seen: dict[Hashable, list[Any]] = defaultdict(list)
        for state in self._states:
            for slot in self._slots[state[0]]:
                value, key = slot.read(state), (slot.variable, slot.seat)
                seen[key].append(value)
                seen[*key, state[0]].append(value)
                seen[*key, "items"] += value if slot.shows_its_size else ()
        return seen

    @cached_property
    def _states(self) -> list[State]:
        """From games at random, with a seed of their own. No real match comes into it."""
        game, source, states = self._game, Random(0), list[State]()
        while len(states) < _STEPS_WATCHED:
            states.append(state := game.start())
            with suppress(Mistake):
                for _ in range(_LONGEST_GAME):
                    if isinstance(prompt := game.prompt(state), Over):
                        break
                    step = (
                        throw(prompt, source)
                        if isinstance(prompt, Roll)
                        else source.choice(prompt.options)
                    )
                    states.append(state := game.apply(state, step))
        return states
