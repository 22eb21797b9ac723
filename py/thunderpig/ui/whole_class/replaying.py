"""A whole-class match played again with other taps or other people. The throws stay as they fell.

The result is a plain match, which any reader can replay. So the rounds that a latecomer missed are
written into its rules, in a line of their own.
"""

import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from thunderpig.catalog import compile_rules
from thunderpig.core.errors import BadSetup
from thunderpig.core.game import AnyGame, Choice
from thunderpig.core.match import AnyMatch, Match
from thunderpig.formats.extras import Extras
from thunderpig.ui.whole_class import standing

# By round and then by seat: which throw of that round they sat down after.
Taps: TypeAlias = dict[int, dict[int, int]]

_LATE = 'if the round is less than {round}, player {player}\'s {place} becomes "late"'
_LATE_LINE = re.compile(
    r"^ +if the round is less than (\d+), player (\d+)'s .+ becomes \"late\"\n", re.MULTILINE
)
_LOOP = re.compile(r"^( +)(?:repeat )?while ", re.MULTILINE)


def taps_of(match: AnyMatch) -> Taps:
    taps: Taps = {}
    for each in (moments := standing.moments_of(match)):
        sat = [*each.sat, *(standing.waiting(match) if each is moments[-1] else ())]
        taps.setdefault(each.round, {}).update(dict.fromkeys(sat, each.number))
    return taps


def with_taps(match: AnyMatch, taps: Taps) -> AnyMatch:
    return _replayed(match, Match(match.game, match.players, extras=match.extras), taps)


def with_players(match: AnyMatch, seats: Sequence[int], newcomers: Sequence[str] = ()) -> AnyMatch:
    """Those in `seats` stay. Newcomers stand up in the round that is being played, with no points."""
    first_rounds = {
        int(player) - 1: int(first)
        for first, player in _LATE_LINE.findall(match.game.definition["rules"])
    }
    firsts = [first_rounds.get(seat, 1) for seat in seats]
    firsts += [standing.pot_and_round(match)[1]] * len(newcomers)
    if all(first > 1 for first in firsts):
        raise BadSetup("A match needs someone who was there for its first round.")
    players = [*(match.players[seat] for seat in seats), *newcomers]
    taps = {
        number: {seats.index(seat): throw for seat, throw in sat.items() if seat in seats}
        for number, sat in taps_of(match).items()
    }
    return _replayed(match, Match(game_for(match, firsts), players, extras=match.extras), taps)


def game_for(match: AnyMatch, first_rounds: Sequence[int]) -> AnyGame:
    """This match's game, for players who join in those rounds."""
    text = _LATE_LINE.sub("", match.game.definition["rules"])
    place = standing.shape_of(match).place.replace("_", " ")
    lines = [
        _LATE.format(round=first, player=player, place=place)
        for player, first in enumerate(first_rounds, 1)
        if first > 1
    ]
    if loop := _LOOP.search(text):
        late = "".join(f"{loop[1]}{line}\n" for line in lines)
        text = text[: loop.start()] + late + text[loop.start() :]
    elif lines:
        raise BadSetup("These rules let people join only in the first round.")
    return compile_rules(text)(len(first_rounds), **match.game.options)


def _replayed(match: AnyMatch, again: AnyMatch, taps: Taps) -> AnyMatch:
    was_typed, typed, sitters = Extras(match).typed_throws, [], list[int]()
    for moment, number in zip(
        standing.moments_of(match), standing.throw_numbers(match), strict=True
    ):
        if moment.number > 1 and {*standing.may_sit(again)} <= {*sitters}:
            continue  # nobody stood for this throw, as it turns out
        standing.play_choices(again, sitters)
        if standing.pot_and_round(again)[1] != moment.round:
            raise BadSetup("Nobody can have stayed standing in a round that ended with no 1.")
        again.play(moment.faces)
        sitters = _sat_after(taps.get(moment.round, {}), moment.number)
        if number in was_typed:
            typed.append(len(again.moves))
    extras = Extras(again)
    extras.sitting_down, extras.typed_throws = sitters, typed
    extras.corrections += 1
    was_ended = match.moves and isinstance(match.steps[-1], str)
    if was_ended and not isinstance(match.prompt, Choice) and standing.has_everyone_sat(again):
        standing.play_choices(again)
    return again


def _sat_after(sat: Mapping[int, int], throw: int) -> list[int]:
    return [seat for seat in sat if sat[seat] == throw]
