"""What a reader has in mind at a line: which dice were rolled, and who or what `they` and `it` are."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeAlias, TypeVar

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.made_names import MadeNames
from thunderpig.lang.syntax.tree import Expression, Fact, Person, Who

T = TypeVar("T")
Lines: TypeAlias = tuple[tree.Line, ...]

YOU, THEY = tree.Player(Person.YOU), tree.Player(Person.THEY)
EVERYONE, OTHERS = tree.Known(Fact.EVERYONE), tree.Known(Fact.OTHER_PLAYERS)
THE_ROLL, THE_CHOICE = tree.Known(Fact.THE_ROLL), tree.Known(Fact.THE_CHOICE)
SCORE, GUESS = tree.Name("score"), tree.Name("guess")
ZERO, ONE = tree.Number(0), tree.Number(1)


def lines(*phrases: tree.Phrase) -> Lines:
    return tuple(map(tree.Line, phrases))


def block(opener: tree.Phrase, body: Lines) -> Lines:
    is_inline = len(body) == 1 and not isinstance(body[0].phrase, tree.Opener)
    return (tree.Line(opener, body, is_inline),)


def is_a_group(who: Who) -> bool:
    return isinstance(who, tree.Leaders | tree.Those) or who in (EVERYONE, OTHERS)


def among(who: Who, group: Who) -> tree.Compare:
    return tree.Compare(who, False, tree.Relation.INSIDE, group)


@dataclass
class Talk:
    names: MadeNames
    line: int = 0
    said: frozenset[str] = frozenset()  # every word in this section
    sentence: frozenset[str] = frozenset()  # in this line
    said_later: frozenset[str] = frozenset()  # in the lines below this one
    is_on_a_grid: bool = False
    rounds: Expression | None = None
    starts: Mapping[str, Expression] = field(default_factory=dict)  # what each name starts at

    has_you: bool = True
    in_turn: bool = True
    in_repeat: bool = False
    on_a_tie: bool = False
    is_last_deed: bool = True  # of its sentence
    is_instead: bool = False  # the sentence takes the place of the one above
    is_a_goal: bool = False  # the sentence ends the game, so `if you have 10 points` is 10 or more

    dice: tree.Roll | None = None  # the last that were rolled
    is_your_roll: bool = True
    everyone_rolled: bool = False
    is_shared_roll: bool = False  # one for the whole table
    has_dropped: bool = False  # some dice, so that `the other three` are the kept ones
    everyone_guessed: bool = False
    has_chosen_a_player: bool = False

    subject: Who = YOU
    they: Who | None = None  # None for whoever the plain `they` is
    is_they_taken: bool = False  # by a group that this sentence is going through
    singled_out: Who | None = None  # `everyone else` is everyone but them
    contest: tree.Contest | None = None  # what `the winner` won, and what a tie is for
    it: Expression | None = None  # None for the roll
    prize: Lines = ()  # what the winner has just been given
    changed: tree.Place | None = None  # by the line above, so `it` may mean this too

    before: Lines = ()  # what must be done first, such as choosing `another player`
    picks: tuple[int, ...] = ()  # which meaning to take, at each place that has several
    forks: tuple[int, ...] = ()  # how many meanings each such place had
    doubt: str = field(default="", repr=False)

    @contextmanager
    def supposing(self, **changes: object) -> Iterator[None]:
        before = {name: getattr(self, name) for name in changes}
        vars(self).update(changes)
        try:
            yield
        finally:
            vars(self).update(before)

    def either(self, doubt: str, *meanings: T) -> T:
        """The line will be refused with `doubt`, and read once for each meaning, to offer them all."""
        pick = self.picks[len(self.forks)] if len(self.forks) < len(self.picks) else 0
        self.forks, self.doubt = (*self.forks, len(meanings)), self.doubt or doubt
        return meanings[pick]

    def the_roll(self) -> Expression:
        if self.everyone_rolled and not self.is_your_roll:
            return tree.Owned(self.subject, tree.OWN_ROLL)
        return THE_ROLL

    def roll_of(self, who: Who) -> Expression:
        if who == EVERYONE:
            return tree.CrowdOwned(tree.Crowd.EVERYONES, tree.OWN_ROLL)
        return THE_ROLL if who == YOU and self.is_your_roll else tree.Owned(who, tree.OWN_ROLL)

    def rolled(self, dice: tree.Roll) -> None:
        self.dice, self.is_your_roll, self.it, self.changed = dice, True, None, None
        self.is_shared_roll, self.has_dropped = not self.has_you, False

    @property
    def dice_count(self) -> int | None:
        """If the text makes it certain. So too for `sides`."""
        counts = [group.count for group in self.dice.groups] if self.dice else []
        numbers = [each.value for each in counts if isinstance(each, tree.Number)]
        return sum(numbers) if counts and len(numbers) == len(counts) else None

    @property
    def sides(self) -> int | None:
        match self.dice:
            case tree.Roll([tree.Dice(_, tree.Number(sides))]):
                return sides
        return None

    @property
    def only_shared(self) -> tree.Name | None:
        """The table's one value, such as a pot, if it has just the one."""
        return tree.Name(*self.names.shared) if len(self.names.shared) == 1 else None

    def each(self, who: Who, do: Callable[[Who], Lines]) -> Lines:
        """Does something to one player, or to each of a group, while you stay you."""
        if not is_a_group(who):
            return do(who)
        return self.as_they(who, lambda: do(THEY))

    def as_they(self, who: Who, do: Callable[[], Lines]) -> Lines:
        if who == THEY:
            return do()
        if self.is_they_taken:
            raise Mistake("This is about too many players at once. Split it into two lines.")
        with self.supposing(is_they_taken=True, they=None):
            return block(tree.ForThose(who), do())

    def as_you(self, who: Who, do: Callable[[], Lines]) -> Lines:
        """Lets one player, or each of a group, have a go at being you."""
        if who == YOU:
            return do()
        dice, was_yours = self.dice, self.is_your_roll
        with self.supposing(subject=YOU, they=YOU, has_you=True, is_they_taken=False):
            self.is_your_roll = False
            body = do()
        has_rolled = self.dice is not dice
        self.is_your_roll = was_yours and not has_rolled
        if has_rolled:
            self.everyone_rolled = (
                is_a_group(who) or isinstance(who, tree.Seat) or self.everyone_rolled
            )
        return block(tree.AsThose(who), body)

    def hear(self, phrase: tree.Phrase) -> None:
        """Takes in a line that the plain grammar has read."""
        match phrase:
            case tree.Roll():
                self.rolled(tree.Roll(phrase.groups))
            case tree.Reroll() | tree.RollTheRest():
                self.it = self.changed = None
            case tree.Keep():
                self.it = tree.Known(Fact.THE_KEPT_DICE)
            case tree.ChooseOne() | tree.ChooseSome():
                self.it, self.changed = phrase.name or THE_CHOICE, None
            case tree.ChoosePlayer():
                self.they, self.has_chosen_a_player = None, True
            case tree.Set() | tree.Add() | tree.Take():
                self.changed = phrase.place
            case tree.Gain() | tree.Lose() if not phrase.unit:
                self.changed = tree.Owned(phrase.who, SCORE)

    @contextmanager
    def inside(self, opener: tree.Phrase) -> Iterator[None]:
        """What is said about people and things in a block is forgotten after it. Dice are not."""
        kept = (
            "names",
            "has_you",
            "in_turn",
            "in_repeat",
            "on_a_tie",
            "they",
            "singled_out",
            "it",
            "changed",
        )
        dice, was_yours = self.dice, self.is_your_roll
        with self.supposing(**{name: getattr(self, name) for name in kept}):
            self._enter(opener)
            yield
        if self.dice is dice:
            self.is_your_roll = was_yours
        elif isinstance(opener, tree.AsThose):
            self.is_your_roll, self.everyone_rolled = False, True
        elif isinstance(opener, tree.EachPlayer):
            self.is_your_roll = False

    def _enter(self, opener: tree.Phrase) -> None:
        self.names = self.names.under(opener)
        match opener:
            case tree.Section(time):
                self.has_you = self.in_turn = self.is_your_roll = time is tree.Time.ON_YOUR_TURN
            case tree.EachPlayer() | tree.AsThose():
                self.is_your_roll &= not self.everyone_rolled
                self.has_you, self.they = True, None
            case tree.EachOtherPlayer() | tree.ForThose():
                self.they = None
            case tree.Loop():
                self.in_repeat = True
            case tree.If(tree.Tie()):
                self.on_a_tie = True
            case tree.If(tree.Claim(tree.Name() | tree.Owned() as subject)):
                self.it = subject
