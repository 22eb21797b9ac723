"""What one step of a designed game does with secrets, for a table that has to keep them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from thunderpig.core.game import Choice, Face, Over, Roll, Step
from thunderpig.lang.check.terms import ASKED
from thunderpig.lang.designed import Designed, Position
from thunderpig.lang.ir.secrets import SEEN, THE_WAY
from thunderpig.lang.runtime import telling
from thunderpig.lang.runtime.seats import OnlyFor, Seats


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
    after, prompt = game.apply(before, step), game.prompt(before)
    assert not isinstance(prompt, Over)
    lines, (ran, messages, shifts) = game.secret_lines, game.trace(before, step)
    assert lines
    heard = [each for each in messages if not isinstance(each[0], OnlyFor)]
    has_an_effect = bool(heard or shifts) or any(
        seen(before) != seen(after) for seen in (game.scores, game.seats_out)
    )
    shows, spills = bool(heard and ran & lines.showing), bool(ran & lines.spilling)
    pries = bool(ran & lines.prying) or (
        isinstance(game.prompt(after), Choice)
        and game.secrets_at(after).get(ASKED, SEEN).is_from_others
    )
    is_from_a_hand = not prompt.is_secret and game.secrets_at(before).get(ASKED, SEEN).is_secret
    is_told = any(isinstance(each[0], OnlyFor) and each[0] == prompt.seat for each in messages)
    return Exposure(
        shows,
        is_a_reveal=shows or (spills and has_an_effect),
        gives_away=spills or pries or is_from_a_hand,
        tells_the_taker=is_told or pries or (prompt.is_secret and isinstance(prompt, Roll)),
        shown=tuple(filter(None, map(_shown, heard))),
    )


def _shown(message: Sequence[object]) -> Shown | None:
    match message:
        case [Seats([int(seat)]), "showed", what] if not isinstance(what, Seats):
            return Shown(seat, what if isinstance(what, tuple) else (str(what),))
    return None


def words_for(shown: Shown, names: Sequence[str]) -> str:
    """As the log tells it."""
    return " ".join(telling.said([(Seats([shown.seat]), "showed", shown.items)], names, ()))


def is_on_a_secret_way(game: Designed, state: Position) -> bool:
    """Whether a secret decided that the game would ask for this step. Anyone can see a draw."""
    prompt = game.prompt(state)
    is_a_draw = isinstance(prompt, Roll) and bool(prompt.pile)
    return THE_WAY in game.secrets_at(state) and not is_a_draw


def effects_told_to(
    seat: int | None, game: Designed, before: Position, step: Step, names: Sequence[str]
) -> str:
    """What came of another's secret step, without a word of the step itself."""
    prompt = game.prompt(before)
    assert not isinstance(prompt, Over)
    told = game.narrate_to(seat, before, step, game.apply(before, step), names)
    name, cards, verb = names[prompt.seat], game.design.cards, game.question(before).verb
    if cards and verb:
        return told.removeprefix(telling.with_a_card(name, verb, prompt, None, cards)).strip()
    return told.removeprefix(telling.in_secret(name, prompt)).strip()
