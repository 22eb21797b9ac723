"""The protocol. A game describes what can happen; it never rolls a die or touches a page."""

import itertools
import math
import re
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from types import MappingProxyType
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from thunderpig.core.errors import BadSetup
from thunderpig.core.words import counted, listed, quoted

Face: TypeAlias = int | str
Die: TypeAlias = tuple[Face, ...]
Throw: TypeAlias = tuple[Face, ...]
Step: TypeAlias = Throw | str
Kind: TypeAlias = Literal["label", "number", "die", "player", "square", "token", "card"]

State = TypeVar("State", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Roll:
    """`seat` throws `dice`. Each die lists its faces; a face that is listed twice is twice as likely.

    A draw is a throw too, of one die whose faces are the cards that are left in `pile`.
    """

    seat: int
    dice: tuple[Die, ...]
    pile: str = field(default="", repr=False)
    is_secret: bool = field(default=False, repr=False)  # only `seat` sees what comes up
    is_dealt: bool = field(default=False, repr=False)  # so `seat` need do nothing for it


@dataclass(frozen=True, slots=True)
class Choice:
    """`seat` picks one of `options`. `kind` tells a table what to make clickable.

    `others` holds the choices that other seats may make first, each with labels of its own.
    A bot or an analysis can ignore them, and so takes the seats in order.
    """

    seat: int
    options: tuple[str, ...]
    kind: Kind = "label"
    others: tuple["Choice", ...] = ()
    is_secret: bool = field(default=False, repr=False)  # only `seat` sees what is picked

    def seat_of(self, option: str) -> int | None:
        """The seat that may pick `option`, if any may."""
        return next((each.seat for each in (self, *self.others) if option in each.options), None)


@dataclass(frozen=True, slots=True)
class Over:
    """The game has ended. Several `winners` share a draw, unless they are one team."""

    winners: tuple[int, ...]
    reason: str
    teams: int = field(default=0, repr=False)  # how many the winners make up, in a game of teams

    @property
    def is_win(self) -> bool:
        return (self.teams or len(self.winners)) == 1

    @property
    def is_draw(self) -> bool:
        """If nobody wins, it is neither a win nor a draw."""
        return (self.teams or len(self.winners)) > 1

    def shares(self, players: int) -> tuple[float, ...]:
        """What each seat gets: a win is 1, and a draw splits that."""
        sides = self.teams or len(self.winners)
        return tuple(1 / sides if seat in self.winners else 0.0 for seat in range(players))


Prompt: TypeAlias = Roll | Choice | Over


def seat_taking(prompt: Prompt, step: Step) -> int:
    """Who takes a step that `prompt` offers."""
    assert not isinstance(prompt, Over)
    seat = prompt.seat_of(str(step)) if isinstance(prompt, Choice) else prompt.seat
    assert seat is not None
    return seat


class Setting(NamedTuple):
    """A whole number that players may change before a match."""

    name: str
    label: str
    default: int
    allowed: range

    @property
    def wanted(self) -> str:
        first, last, step = self.allowed[0], self.allowed[-1], self.allowed.step
        if step == 2 and first % 2 == 0:
            return f"an even number from {first} to {last}"
        if step > 1:
            return f"a whole number from {first} to {last}, in steps of {step}"
        return f"a whole number from {first} to {last}"

    def read(self, text: str) -> int:
        """The value that someone has typed."""
        is_number = re.fullmatch(r"\s*-?\d{1,15}\s*", text)
        if is_number and int(text) in self.allowed:
            return int(text)
        raise BadSetup(f"“{self.label}” must be {self.wanted}.")

    def checked(self, value: object) -> int:
        if type(value) is int and value in self.allowed:
            return value
        raise BadSetup(f'The option "{self.name}" must be {self.wanted}, not {quoted(value)}.')


class Game(ABC, Generic[State]):
    """One game's rules, for a fixed number of players and fixed options.

    States are immutable and hashable, so they can be kept, compared and used as keys.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    player_counts: ClassVar[range]
    settings: ClassVar[tuple[Setting, ...]] = ()
    low_score_leads: ClassVar[bool] = False
    has_choices: ClassVar[bool] = True
    has_secrets: ClassVar[bool] = False  # if so, a bot must see a state only through `imagine`
    teams: tuple[tuple[int, ...], ...] = ()  # the seats of each, if there are any
    team_names: tuple[str, ...] = ()
    is_refereed: ClassVar[bool] = True  # if not, it has no rules for a bot or an analysis to follow
    # How many steps a bot should look ahead, if `standings` then says more than luck would.
    horizon: ClassVar[int | None] = None
    # The keys that a record needs beyond `name` to say what this game is.
    definition: ClassVar[Mapping[str, str]] = MappingProxyType({})

    def __init__(self, players: int | None = None, **options: int) -> None:
        if players is None:
            players = min(self.player_counts, key=lambda count: abs(count - 2))
        self._check_players(players)
        self.check_option_names(options)
        self.players = players
        self.options: Mapping[str, int] = MappingProxyType(
            {
                each.name: each.checked(options.get(each.name, each.default))
                for each in self.settings
            }
        )
        self._hash = hash((type(self), players, *self.options.values()))

    @property
    def written_as(self) -> str:
        """Its rules text or rule sheet, which a definition gives first. A classic has none."""
        return next(iter(self.definition.values()), "")

    @cached_property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats that win or lose together: each team, or else each player alone."""
        return self.teams or tuple((seat,) for seat in range(self.players))

    @cached_property
    def side_of(self) -> tuple[int, ...]:
        """For each seat, its place in `sides`."""
        places = {seat: place for place, side in enumerate(self.sides) for seat in side}
        return tuple(places[seat] for seat in range(self.players))

    @abstractmethod
    def start(self) -> State:
        """The state before the first step."""

    @abstractmethod
    def prompt(self, state: State) -> Prompt:
        """What happens next."""

    @abstractmethod
    def apply(self, state: State, step: Step) -> State:
        """The state after a step that `prompt` offered. `Match.play` checks steps; this trusts them."""

    @abstractmethod
    def scores(self, state: State) -> tuple[int, ...]:
        """Each seat's score as things stand. In a game of teams, that is its team's."""

    def standings(self, state: State) -> tuple[int, ...]:
        """How well each seat is doing: the scores, unless the game has a better sign."""
        return self.scores(state)

    def throws(self, state: State) -> Iterable[tuple[Throw, float]]:
        """The throws that a `Roll` can give, with their chances.

        A game that cannot tell some throws apart may give one throw for all of them.
        """
        roll = self.prompt(state)
        assert isinstance(roll, Roll)
        chance = 1 / math.prod(map(len, roll.dice))
        return ((throw, chance) for throw in itertools.product(*roll.dice))

    def apart_from_scores(self, state: State) -> Hashable:
        """Equal for states that differ only in their scores, if the game can tell."""
        return state

    def narrate(self, before: State, step: Step, after: State, names: Sequence[str]) -> str:
        """One step in plain words. The past tense suits every name, `You` included."""
        name = names[seat_taking(self.prompt(before), step)]
        return (
            f"{name} chose {step}." if isinstance(step, str) else f"{name} rolled {listed(step)}."
        )

    def narrate_to(
        self, seat: int | None, before: State, step: Step, after: State, names: Sequence[str]
    ) -> str:
        """As `narrate`, with no secret but that seat's own. None is an onlooker."""
        return self.narrate(before, step, after, names)

    def known_to(self, state: State, seat: int | None) -> Hashable:
        """Equal for states that differ only in secrets that are not that seat's."""
        return state

    def imagine(self, state: State, seat: int, source: Random) -> State:
        """A state that looks the same to `seat`. It depends only on `known_to` and on `source`."""
        return state

    def allows(self, state: State, step: Step) -> bool:
        """For a game that takes more steps than its prompt could list."""
        return False

    def why_not(self, state: State, option: str) -> str | None:
        """Why `option` is not on offer, where the rules have a better reason than a list."""
        return None

    @classmethod
    def check_option_names(cls, options: Mapping[str, object]) -> None:
        known = [setting.name for setting in cls.settings]
        for name in options:
            if name not in known:
                has = listed(map(quoted, known)) or "none"
                raise BadSetup(f"{cls.title} has no option {quoted(name)}. It has {has}.")

    def _check_players(self, players: int) -> None:
        counts = self.player_counts
        if type(players) is not int or players not in counts:
            fewest = f"{counts[0]} to " if len(counts) > 1 else ""
            most = counted(counts[-1], "player")
            if counts.step > 1 and len(counts) > 1:
                fewest = f"{', '.join(map(str, counts[:-1]))} or "
            raise BadSetup(f"{self.title} is for {fewest}{most}, not {players!r}.")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and repr(other) == repr(self)

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        options = "".join(f", {name}={value}" for name, value in self.options.items())
        return f"{type(self).__name__}(players={self.players}{options})"


# For code that serves every game and never looks inside a state.
AnyGame: TypeAlias = Game[Any]
