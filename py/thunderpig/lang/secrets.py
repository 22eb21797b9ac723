"""What one step of a designed game does with secrets, for a table that has to keep them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, cast

from thunderpig.core.game import Choice, Face, Over, Roll, Step
from thunderpig.core.words import whose
from thunderpig.lang.backends.python import python_for
from thunderpig.lang.check.terms import ASKED
from thunderpig.lang.design import Item
from thunderpig.lang.designed import Designed, Position
from thunderpig.lang.ir.instructions import Ran
from thunderpig.lang.ir.secrets import SEEN, THE_WAY, Secrets
from thunderpig.lang.runtime import telling
from thunderpig.lang.runtime.machine import Code, Machine, State, Trace
from thunderpig.lang.runtime.seats import OnlyFor, Seats

_MOST_CHANGES = 8


class Shown(NamedTuple):
    """One player's secret, as it is turned up."""

    seat: int
    items: tuple[Face, ...]


class Exposure(NamedTuple):
    shows: bool  # a secret is said to everyone
    is_a_reveal: bool  # it shows one, or everyone sees what came of one
    gives_away: bool  # someone learns what they did not know, so it cannot be taken back
    tells_the_taker: bool  # something that the others do not hear
    shown: tuple[Shown, ...]


@lru_cache(maxsize=256)
def exposure(game: Designed, before: Position, step: Step) -> Exposure:
    prompt, found, (machine, trace) = game.prompt(before), game.program.spills, _watched(game)
    assert found
    assert not isinstance(prompt, Over)
    ran, messages, shifts = trace.lines, trace.messages, trace.shifts
    for each in trace:
        each.clear()
    after = machine.apply(cast("State", before), step)
    heard = [each for each in messages if not isinstance(each[0], OnlyFor)]
    has_an_effect = bool(heard or shifts) or any(
        seen(before) != seen(after) for seen in (game.scores, game.seats_out)
    )
    shows, spills = bool(heard and ran & found.showing), bool(ran & found.spilling)
    pries = bool(ran & found.prying) or (
        isinstance(game.prompt(after), Choice)
        and _secrets_at(game, after).get(ASKED, SEEN).is_from_others
    )
    is_from_a_hand = not prompt.is_secret and _secrets_at(game, before).get(ASKED, SEEN).is_secret
    is_told = any(isinstance(each[0], OnlyFor) and each[0] == prompt.seat for each in messages)
    is_news = pries or (prompt.is_secret and isinstance(prompt, Roll))
    is_all_shown = shows and game.known_to(after, prompt.seat) == game.known_to(after, None)
    return Exposure(
        shows,
        is_a_reveal=shows or (spills and has_an_effect),
        gives_away=spills or pries or is_from_a_hand,
        tells_the_taker=is_told or (is_news and not is_all_shown),
        shown=tuple(filter(None, map(_shown, heard))),
    )


@lru_cache(maxsize=4)
def _watched(game: Designed) -> tuple[Machine, Trace]:
    """A machine that notes the place of each statement that it plays, and not its line."""
    program, trace = game.program, Trace(set(), [], [])
    code = [
        Ran(place) if isinstance(each, Ran) else each for place, each in enumerate(program.code)
    ]
    by_place = Code(program._replace(code=code), python_for)
    return Machine(by_place, game.design.board, game.players, game.options, trace), trace


def _secrets_at(game: Designed, state: Position) -> Secrets:
    place: int = cast("State", state)[0]
    return game.program.stops[place].secrets


def secret_lines(game: Designed) -> set[int]:
    """Those inside `in secret:`."""
    return game.program.spills.secret_lines if game.program.spills else set()


def _shown(message: Sequence[object]) -> Shown | None:
    match message:
        case [Seats([int(seat)]), "showed", what] if not isinstance(what, Seats):
            return Shown(seat, what if isinstance(what, tuple) else (str(what),))
    return None


def words_for(shown: Shown, names: Sequence[str]) -> str:
    """As the log tells it."""
    return " ".join(telling.said([(Seats([shown.seat]), "showed", shown.items)], names, ()))


def changes_told(game: Designed, before: Position, after: Position, names: Sequence[str]) -> str:
    """What a reveal did to the players' own numbers, such as their lives. The log tells of scores."""
    earlier, later = (game.values_seen_by(state, None).by_seat for state in (before, after))
    told = [
        f"{whose(player)} {name.replace('_', ' ')} went from {old[0]:,} to {new[0]:,}."
        for player, olds, news in zip(names, earlier, later, strict=True)
        for name, old in olds.items()
        if _is_a_number(old) and _is_a_number(new := news.get(name, ())) and old != new
    ]
    return " ".join(told[:_MOST_CHANGES])


def _is_a_number(items: Sequence[Item]) -> bool:
    return len(items) == 1 and type(items[0]) is int


def is_on_a_secret_way(game: Designed, state: Position) -> bool:
    """Whether a secret decided that the game would ask for this step. Anyone can see a draw."""
    prompt = game.prompt(state)
    is_a_draw = isinstance(prompt, Roll) and bool(prompt.pile)
    return THE_WAY in _secrets_at(game, state) and not is_a_draw


def effects_told_to(
    seat: int | None, game: Designed, before: Position, step: Step, names: Sequence[str]
) -> str:
    """As `narrate_to`, without the first sentence if that only says that a step was secret."""
    prompt = game.prompt(before)
    assert not isinstance(prompt, Over)
    told = game.narrate_to(seat, before, step, game.apply(before, step), names)
    if not prompt.is_secret or prompt.seat == seat:
        return told
    return told.removeprefix(names[prompt.seat]).partition(". ")[2]  # a name may have a full stop
