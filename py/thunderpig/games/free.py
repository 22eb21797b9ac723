"""The free table: dice, a score pad, a turn marker and tokens, and no rules at all."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar, NamedTuple, cast

from thunderpig.core import limits
from thunderpig.core.errors import BadRecord
from thunderpig.core.game import Game, Over, Prompt, Roll, Step
from thunderpig.core.seats import leaders, replaced
from thunderpig.core.text import utf8
from thunderpig.core.words import counted, listed, quoted, whose
from thunderpig.games.sheet import plain_dice_in, sheet_title
from thunderpig.games.sheet_dice import USUAL_SIDES, Dice, dice_named, in_words

MOST_TOKENS = 1000
SUPPLY = "supply"
_SQUARE = f"(?:{SUPPLY}|[a-l]?[0-9]{{1,3}})"
_EDIT = re.compile(
    rf"score \d\d? [+-]\d{{1,13}}|(?:turn|winner|aside) \d\d?|(?:dice|sides) \d{{1,4}}|gather|end|lowest"
    rf"|move \d\d? {_SQUARE} {_SQUARE}|draw(?: \d\d?){{0,{limits.PLAYERS}}}",
    re.ASCII,
)
FIRST_DICE = "first_dice"  # the key of a record that lists them, as in "d8 d8 d20"
_LISTED = re.compile(
    rf"d(?:1000|[1-9][0-9]{{0,2}})(?: d(?:1000|[1-9][0-9]{{0,2}})){{0,{limits.DICE - 1}}}"
)


class Things(NamedTuple):
    scores: tuple[int, ...]
    faces: tuple[int | None, ...]  # None for a die that has not been thrown
    sides: Dice
    aside: frozenset[int] = frozenset()  # places in `faces`
    turn: int = 0
    tokens: tuple[tuple[str, int], ...] = ()  # each a square and a seat
    winners: tuple[int, ...] | None = None

    @property
    def loose(self) -> list[int]:
        """The dice that the next throw takes: all of them, once all are set aside."""
        places = range(len(self.faces))
        return [place for place in places if place not in self.aside] or list(places)


class Free(Game[Things]):
    name = "free"
    title = "Free table"
    player_counts = range(1, limits.PLAYERS + 1)
    is_refereed = False
    first_dice: ClassVar[Dice] = (USUAL_SIDES,) * 2

    def start(self) -> Things:
        return Things((0,) * self.players, (None,) * len(self.first_dice), self.first_dice)

    def prompt(self, state: Things) -> Prompt:
        if state.winners is not None:
            return Over(state.winners, "The players say so.")
        return Roll(state.turn, tuple(_die(state.sides[place]) for place in state.loose))

    def scores(self, state: Things) -> tuple[int, ...]:
        return state.scores

    def allows(self, state: Things, step: Step) -> bool:
        if isinstance(step, str):
            return self.why_not(state, step) is None
        are_faces = all(type(face) is int and 1 <= face <= limits.SIDES for face in step)
        return are_faces and 1 <= len(step) <= limits.DICE - len(state.faces) + len(state.loose)

    def why_not(self, state: Things, option: str) -> str | None:
        if not _EDIT.fullmatch(option):
            return f'{quoted(option)} is not an edit of the free table, such as "score 1 +5".'
        verb, number, rest = _parts(option)
        if verb in ("score", "turn", "winner", "move") and number >= self.players:
            return f"There is no seat {number}. Seats count from 0."
        if verb == "draw" and (seats := {*map(int, option.split()[1:])}):
            if max(seats) >= self.players:
                return f"There is no seat {max(seats)}. Seats count from 0."
            if len(seats) == 1:
                return "A draw needs at least two players."
        if verb == "score" and abs(state.scores[number] + int(rest[0])) > limits.NUMBER:
            return f"A score cannot pass {limits.NUMBER:,}, the limit."
        if verb == "dice" and not 1 <= number <= limits.DICE:
            return f"The table has from 1 to {limits.DICE} dice."
        if verb == "sides" and not 1 <= number <= limits.SIDES:
            return f"A die has from 1 to {limits.SIDES:,} sides."
        if verb == "aside" and (number >= len(state.faces) or state.faces[number] is None):
            return "Roll that die before you set it aside."
        if verb == "move" and rest[0] != SUPPLY and (rest[0], number) not in state.tokens:
            return f"That player has no token on {rest[0]}."
        if verb == "move" and rest[0] == SUPPLY and len(state.tokens) >= MOST_TOKENS:
            return f"The board has {MOST_TOKENS:,} tokens, the limit."
        return None

    def apply(self, state: Things, step: Step) -> Things:
        if not isinstance(step, str):
            return _thrown(state, cast("tuple[int, ...]", step))
        verb, number, rest = _parts(step)
        match verb:
            case "score":
                return state._replace(
                    scores=replaced(state.scores, number, state.scores[number] + int(rest[0]))
                )
            case "turn":
                return state._replace(turn=number)
            case "dice":
                faces = (*state.faces, *[None] * number)[:number]
                sides = (*state.sides, *[state.sides[-1]] * number)[:number]
                return state._replace(
                    faces=faces, sides=sides, aside=state.aside & {*range(number)}
                )
            case "sides":
                count = len(state.faces)
                return state._replace(
                    sides=(number,) * count, faces=(None,) * count, aside=frozenset()
                )
            case "aside":
                return state._replace(aside=state.aside ^ {number})
            case "gather":
                return state._replace(aside=frozenset())
            case "move":
                tokens = [*state.tokens, (SUPPLY, number), (rest[1], number)]
                tokens.remove((rest[0], number))
                return state._replace(
                    tokens=tuple(sorted(each for each in tokens if each[0] != SUPPLY))
                )
        return state._replace(winners=winners_by(step, state.scores))

    def narrate(self, before: Things, step: Step, after: Things, names: Sequence[str]) -> str:
        if not isinstance(step, str):
            return f"{names[before.turn]} rolled {listed(step)}."
        verb, number, rest = _parts(step)
        match verb:
            case "score":
                change = f"{'lost' if rest[0][0] == '-' else 'gained'} {counted(abs(int(rest[0])), 'point')}"
                return f"{names[number]} {change}, making {after.scores[number]:,}."
            case "turn":
                return f"{whose(names[number])} turn began."
            case "dice" | "sides":
                return f"The table has {in_words(after.sides)}."
            case "aside":
                return (
                    f"A {after.faces[number]} was "
                    f"{'set aside' if number in after.aside else 'taken back'}."
                )
            case "gather":
                return "All the dice were gathered."
            case "move":
                start, end = ("off the board" if each == SUPPLY else each for each in rest)
                return f"{whose(names[number])} token went from {start} to {end}."
        return "The game was ended."


def winners_by(ending: str, scores: Sequence[int]) -> tuple[int, ...]:
    verb, *seats = ending.split()
    if seats:
        return tuple(sorted({*map(int, seats)}))
    if verb == "draw":  # alone, that is no win
        return tuple(range(len(scores))) if scores[1:] else ()
    return leaders([-score for score in scores] if verb == "lowest" else scores)


@lru_cache(maxsize=32)
def _die(sides: int) -> tuple[int, ...]:
    return tuple(range(1, sides + 1))


def _parts(edit: str) -> tuple[str, int, list[str]]:
    verb, *rest = edit.split()
    return verb, int(rest[0]) if rest else 0, rest[1:]


def _thrown(state: Things, faces: tuple[int, ...]) -> Things:
    """A throw of some other number of dice takes the loose ones' place."""
    loose = state.loose
    if len(faces) != len(loose):
        kept = tuple(face for place, face in enumerate(state.faces) if place not in loose)
        sides = tuple(each for place, each in enumerate(state.sides) if place not in loose)
        sides += (state.sides[loose[-1]],) * len(faces)
        return state._replace(faces=kept + faces, sides=sides, aside=frozenset(range(len(kept))))
    new = dict(zip(loose, faces, strict=True))
    shown = tuple(new.get(place, face) for place, face in enumerate(state.faces))
    return state._replace(faces=shown, aside=state.aside - {*loose})


def dice_of_record(sheet: str, listed_dice: object, *, has_begun: bool) -> Dice | None:
    """None if they are yet to be read from the sheet."""
    if isinstance(listed_dice, str) and _LISTED.fullmatch(listed_dice):
        return tuple(int(each[1:]) for each in listed_dice.split())
    return _plain_dice(sheet) if has_begun else None


def _plain_dice(sheet: str) -> Dice:
    return (USUAL_SIDES,) * plain_dice_in(sheet[: limits.TEXT_BYTES])


def free_table(sheet: str, dice: Dice | None = None) -> type[Free]:
    """The free table with that rule sheet beside it, and those dice or else the sheet's."""
    if len(utf8(sheet)) > limits.TEXT_BYTES:
        raise BadRecord("This rule sheet is longer than 64 KB, the limit.")
    return _free_table(sheet, dice or dice_named(sheet))


@lru_cache(maxsize=32)
def _free_table(sheet: str, dice: Dice) -> type[Free]:
    definition = {"sheet": sheet}
    if dice != _plain_dice(sheet):  # so that the match keeps them, however sheets come to be read
        definition[FIRST_DICE] = " ".join(f"d{sides}" for sides in dice)
    members = {"title": sheet_title(sheet), "definition": definition, "first_dice": dice}
    return cast("type[Free]", type("Free", (Free,), members))
