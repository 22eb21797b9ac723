"""Secrets that have just been shown, and what came of them."""

from collections.abc import Sequence
from typing import Any, NamedTuple, cast

from thunderpig.core.game import Face, Roll
from thunderpig.core.match import AnyMatch, Move
from thunderpig.lang.designed import Designed
from thunderpig.lang.secrets import Shown, changes_told, effects_told_to, exposure, words_for
from thunderpig.ui.play.lineup import Lineup
from thunderpig.ui.play.secrets.seen_match import SeenMatch

_MOST_LOOKED_BACK, _MOST_THROWS_AFTER = 60, 3


class Hand(NamedTuple):
    seat: int
    items: Sequence[Face]
    is_dice: bool


class Reveal(NamedTuple):
    cause: str  # the step that did it, if everyone saw that
    hands: Sequence[Hand]
    outcome: str
    is_the_latest: bool  # nothing has happened since


def latest_reveal(match: AnyMatch, lineup: Lineup) -> Reveal | None:
    """It lasts through the throws that settle it and the bots' steps, until a person plays on."""
    game, moves = cast("Designed", match.game), match.moves
    for place in reversed(range(len(moves))[-_MOST_LOOKED_BACK:]):
        move = moves[place]
        last = _behind(match, move)[-1]
        if exposure(game, last.before, last.step).is_a_reveal:
            throws, later = _throws_that_settle(match, moves[place + 1 :]), moves[place + 1 :]
            if not all(lineup.players[each.seat].bot for each in later[len(throws) :]):
                return None
            return _told(match, place, throws, is_the_latest=len(throws) == len(later))
        if not (lineup.players[move.seat].bot or is_open_throw(match, move)):
            break
    return None


def ends_with_a_reveal(match: AnyMatch) -> bool:
    game = cast("Designed", match.game)
    return any(exposure(game, move.before, move.step).is_a_reveal for move in match.moves[-1:])


def is_open_throw(match: AnyMatch, move: Move[Any]) -> bool:
    prompt = match.game.prompt(move.before)
    return isinstance(prompt, Roll) and not prompt.is_secret


def _behind(match: AnyMatch, move: Move[Any]) -> Sequence[Move[Any]]:
    return match.behind(move) if isinstance(match, SeenMatch) else [move]


def _throws_that_settle(match: AnyMatch, later: Sequence[Move[Any]]) -> list[Move[Any]]:
    throws = []
    for move in later[:_MOST_THROWS_AFTER]:
        if not is_open_throw(match, move):
            break
        throws.append(move)
    return throws


def _told(
    match: AnyMatch, place: int, throws: Sequence[Move[Any]], *, is_the_latest: bool
) -> Reveal:
    game, names, move = cast("Designed", match.game), match.players, match.moves[place]
    _, before, step, after = _behind(match, move)[-1]
    shown, words = (
        exposure(game, before, step).shown,
        effects_told_to(None, game, before, step, names),
    )
    cause = words.partition(words_for(shown[0], names))[0] if shown else ""
    words = f"{words.removeprefix(cause)} {changes_told(game, before, after, names)}"
    for each in shown:
        words = words.replace(words_for(each, names), "", 1)
    told = [game.narrate_to(None, each.before, each.step, each.after, names) for each in throws]
    hands = [Hand(each.seat, each.items, _are_dice(match, place, each)) for each in shown]
    hands.sort(key=lambda hand: hand.seat)
    return Reveal(cause.strip(), hands, " ".join([*words.split(), *told]), is_the_latest)


def _are_dice(match: AnyMatch, place: int, shown: Shown) -> bool:
    """They are, if that player's last secret step was a throw of as many dice."""
    for move in reversed(match.moves[: place + 1]):
        prompt = match.game.prompt(move.before)
        if move.seat == shown.seat and getattr(prompt, "is_secret", False):
            return (
                isinstance(prompt, Roll)
                and not prompt.pile
                and len(prompt.dice) == len(shown.items)
            )
    return False
