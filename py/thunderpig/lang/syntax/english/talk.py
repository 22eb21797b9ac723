"""What a reader has in mind at a line: which dice were rolled, and who or what `they` and `it` are."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias, TypeVar

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames
from thunderpig.lang.syntax.tree import Expression, Fact, Person, Who

T = TypeVar("T")
Lines: TypeAlias = tuple[tree.Line, ...]

YOU, THEY = tree.Player(Person.YOU), tree.Player(Person.THEY)
YOUR_TEAM = tree.TeamOf(YOU)
EVERYONE, OTHERS = tree.Known(Fact.EVERYONE), tree.Known(Fact.OTHER_PLAYERS)
THE_ROLL, THE_CHOICE = tree.Known(Fact.THE_ROLL), tree.Known(Fact.THE_CHOICE)
THE_KEPT_DICE = tree.Known(Fact.THE_KEPT_DICE)
SCORE, GUESS = tree.Name("score"), tree.Name("guess")
COIN = tree.Die(tree.Name("coin"), tree.ListOf((tree.Word("heads"), tree.Word("tails"))))
ZERO, ONE = tree.Number(0), tree.Number(1)
_ONE_OR_TWO_DICE = tuple(tree.Roll((tree.Dice(tree.Number(n), tree.Number(6)),)) for n in (1, 2))
_HIGHEST_SCORE = tree.Contest(tree.Extreme.HIGHEST, tree.Owned(THEY, SCORE))
_GROUPS = (tree.Leaders, tree.Those, tree.EachTeam, tree.Members, tree.Teammates)
_BRANCHES = (tree.If, tree.Otherwise, tree.Option)


def lines(*phrases: tree.Phrase) -> Lines:
    return tuple(map(tree.Line, phrases))


def block(opener: tree.Phrase, body: Lines) -> Lines:
    is_inline = len(body) == 1 and not isinstance(body[0].phrase, tree.Opener)
    return (tree.Line(opener, body, is_inline),)


def is_a_group(who: Who) -> bool:
    if isinstance(who, tree.TeamOf):
        return is_a_group(who.who)
    return isinstance(who, _GROUPS) or who in (EVERYONE, OTHERS)


def may_be_several(who: Who) -> bool:
    if isinstance(who, tree.Leaders):
        return who.is_shared
    if isinstance(who, tree.TeamOf):
        return may_be_several(who.who)
    return may_be_several(who.group) if isinstance(who, tree.Those) else is_a_group(who)


def among(who: Who, group: Who) -> tree.Compare:
    return tree.Compare(who, False, tree.Relation.INSIDE, group)


def is_a_roll(value: Expression) -> bool:
    return value == THE_ROLL or (isinstance(value, tree.Owned) and value.name == tree.OWN_ROLL)


def _count_of(roll: tree.Roll) -> int | None:
    counts = [group.count for group in roll.groups]
    numbers = [each.value for each in counts if isinstance(each, tree.Number)]
    return sum(numbers) if len(numbers) == len(counts) else None


def _sides_of(roll: tree.Roll) -> int | None:
    match roll:
        case tree.Roll([tree.Dice(_, tree.Number(sides))]):
            return sides
    return None


class Counted(NamedTuple):
    value: Expression
    unit: tree.Name | None = None


class Lane(NamedTuple):
    """A lane or a box that has been spoken of."""

    cell: tree.Cell
    rolls_before: int  # in this section
    was_chosen: bool = False


@dataclass
class Talk:
    names: MadeNames
    line: int = 0
    written: str = ""  # this line, as it was typed
    words: tuple[Word, ...] = ()  # of this line
    said: frozenset[str] = frozenset()  # every word in this section
    sentence: frozenset[str] = frozenset()  # in this line
    said_later: frozenset[str] = frozenset()  # in the lines below this one
    is_on_a_grid: bool = False
    rounds: Expression | None = None
    starts: Mapping[str, Expression] = field(default_factory=dict)  # what each name starts at
    chosen: frozenset[str] = frozenset()  # names that hold an answer, and so are not piles
    every_roll: tuple[tree.Roll, ...] = ()  # in the plain lines of the text
    ranking: tree.Contest = _HIGHEST_SCORE  # what the game is won by
    is_for_two: bool = False
    has_only_cards: bool = False  # the text never speaks of dice
    kind_owners: Mapping[str, int] = field(default_factory=dict)  # where only one player has it

    is_below_a_section: bool = False
    has_you: bool = True
    in_turn: bool = True
    is_the_end: bool = False
    in_repeat: bool = False
    in_menu: bool = False  # directly under `choose:`
    in_score_card: bool = False  # directly under `score card:`
    is_several: bool = False  # players do this, one after another
    on_a_tie: bool = False
    is_last_deed: bool = True  # of its sentence
    is_instead: bool = False  # the sentence takes the place of the one above
    is_a_goal: bool = False  # the sentence ends the game, so `if you have 10 points` is 10 or more

    dice: tree.Roll | None = None  # the last that were rolled
    other_dice: tuple[tree.Roll, ...] = ()  # those that may have been, if play went another way
    rolls_here: int = 0  # in this section
    is_roll_altered: bool = (
        False  # each player kept some dice or did a sum, which is not remembered
    )
    is_your_roll: bool = True
    everyone_rolled: bool = False
    rolled_too: Who | None = None  # one other player, just after you did
    have_teams_rolled: bool = False  # once each, and not once for each player
    is_shared_roll: bool = False  # one for the whole table
    has_dropped: bool = False  # some dice, so that `the other three` are the kept ones
    everyone_guessed: bool = False
    has_chosen_a_player: bool = False
    drawn: Expression | None = None  # the card or cards that this section last drew or played
    everyone_drew: bool = False
    has_a_set: bool = False  # a question has just found one in a hand, so that is `them`
    asked_for: Expression | None = None  # what a hand was last asked if it has
    playable: Expression | None = None  # what the last `play` asked of `the card`
    summed: Expression | None = None  # what `they` have each added up, and so their total

    picks_made: tuple[tuple[Who, tree.MakePick], ...] = ()  # with EVERYONE for any group
    contested_pick: tree.Name | None = None  # if the players picked since they last all rolled
    stakes: Mapping[tree.Name, tree.Name] = field(
        default_factory=dict
    )  # a bid of gold is paid in gold
    hides_picks: bool = False
    in_each_player: bool = False

    subject: Who = YOU
    they: Who | None = None  # None for whoever the plain `they` is
    is_they_taken: bool = False  # by a group that this sentence is going through
    they_above: Who | None = None  # who `they` were before this line
    they_of_the_block: Who | None = None  # and at the line that owns it
    doer: Who | None = None  # the subject of this deed, if it is not `you`
    singled_out: tuple[Who, ...] = ()  # `everyone else` is everyone but them
    singled_out_above: tuple[Who, ...] = ()  # by the line above, in a turn
    outdated: tuple[
        Who, ...
    ] = ()  # groups that may now hold other players than when they were named
    won: tree.Contest | None = None  # what a line has said that the round is won by
    contest: tree.Contest | None = None  # what a tie is for
    it: Expression | None = None  # None for the roll
    counted: Counted | None = None  # earlier in this sentence, so `it` may mean this too
    unit_said: tree.Name | None = None  # earlier in this sentence, so `lose 2` may mean 2 of these
    prize: Lines = ()  # what the winner has just been given
    lane: Lane | None = None  # the last in this section, which `that horse` may mean
    changed: tree.Place | None = None  # by the line above, so `it` may mean this too
    token: Expression | None = None  # what a question is about, if that is a token
    asked: tuple[Expression, ...] = ()  # about tokens, so that `the hare` can be the one found
    asked_above: tuple[Expression, ...] = ()  # by the lines that own this one
    has_picked_a_token: bool = False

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

    def begin_line(self, words: tuple[Word, ...]) -> None:
        self.words, self.sentence = words, frozenset().union(*(word.forms for word in words))
        self.counted = self.unit_said = None
        self.they_above, self.asked = self.they, self.asked_above
        if self.has_you:
            self.singled_out_above, self.singled_out = self.singled_out, ()

    def word_before(self, word: Word) -> str:
        place = self.words.index(word) if word in self.words else 0
        return self.words[place - 1].text if place else ""

    @property
    def each_has_a_roll(self) -> bool:
        """So `the roll` is not one thing."""
        return self.everyone_rolled and not self.is_your_roll

    def the_roll(self) -> Expression:
        if self.each_has_a_roll:
            return self.roll_of(self.subject)
        if self.contested_pick and not (self.dice or self.every_roll or "roll" in self.sentence):
            return tree.Pooled(self.contested_pick)  # so that `the total` is that of the picks
        if self.drawn and not self.dice:  # so `the total` and `you get a 6` are about the cards
            return self.drawn
        return THE_KEPT_DICE if self.has_dropped else THE_ROLL

    def roll_of(self, who: Who) -> Expression:
        if self.summed and "total" in self.sentence and who != EVERYONE:
            return self.summed.rewritten(lambda node: who if node == THEY else node)
        if self.is_shared_roll and not self.everyone_rolled and who != EVERYONE:
            return self.the_roll()
        if self.is_your_roll and (who == YOU or (who == YOUR_TEAM and not self.everyone_rolled)):
            return self.the_roll()
        self.needs_whole_rolls()
        if who == EVERYONE:
            return tree.CrowdOwned(tree.Crowd.EVERYONES, tree.OWN_ROLL)
        return tree.Owned(who, tree.OWN_ROLL)

    @property
    def both_rolls(self) -> tuple[Expression, Expression] | None:
        """Yours and theirs, where one other player has rolled after you in your turn."""
        if self.rolled_too is None:
            return None
        return self.roll_of(YOU), self.roll_of(self.rolled_too)

    def needs_whole_rolls(self) -> None:
        if self.is_roll_altered:
            raise Mistake("Only each player's whole roll is remembered. Give the result a name.")

    def needs_one_roll(self) -> None:
        """For keeping or rerolling some of the dice."""
        if self.each_has_a_roll:
            raise Mistake("Whose dice? Put the roll and this line under `for each player:`.")
        if self.has_dropped:
            raise Mistake("Some dice are already left out. Say which to keep, in one line.")

    def what_it_is(self) -> Expression:
        roll = self.it or self.the_roll()
        meanings = [roll]
        if self.dice and isinstance(self.it, tree.Owned) and not is_a_roll(self.it):
            meanings.append(self.the_roll())
        if self.counted and self.counted.value not in meanings:
            meanings = [self.counted.value, *(meanings if self.dice or self.it else ())]
        return self.either("What is `it` here?", *meanings) if meanings[1:] else meanings[0]

    def rolled(self, dice: tree.Roll) -> None:
        self.dice, self.other_dice, self.rolls_here = dice, (), self.rolls_here + 1
        self.it = self.changed = self.counted = self.rolled_too = None
        self.is_your_roll, self.is_shared_roll = True, not self.has_you
        self.has_dropped = self.is_roll_altered = False
        if self.contested_pick and (self.is_several or self.in_each_player):
            self.contested_pick = self.contest = self.won = None

    def picked(self, picker: Who, pick: tree.MakePick) -> None:
        self.picks_made += ((picker, pick),)
        self.it, self.changed = tree.Owned(YOU, pick.name), None
        held = (each.name for each in pick.pool.walk() if isinstance(each, tree.Owned))
        if unit := next((each for each in held if each.text not in self.names.picks), None):
            self.stakes = {**self.stakes, pick.name: unit}
        if pick.name != tree.A_GUESS:
            self.contested_pick, self.contest, self.won = pick.name, None, None

    @property
    def is_a_contest(self) -> bool:
        """Each player has rolled or picked, so a line may compare them."""
        return self.everyone_rolled or self.contested_pick is not None

    @contextmanager
    def perhaps(self) -> Iterator[None]:
        """Around what may not be played, so the dice from before it may still be the last."""
        dice, others = self.dice, self.other_dice
        yield
        if dice and self.dice is not dice:
            self.other_dice = tuple(dict.fromkeys((*self.other_dice, dice, *others)))

    def _certain(self, measure: Callable[[tree.Roll], int | None]) -> int | None:
        answers = {measure(each) for each in (self.dice, *self.other_dice) if each}
        return answers.pop() if len(answers) == 1 else None

    @property
    def dice_count(self) -> int | None:
        """If the text makes it certain. So too for `sides`."""
        return self._certain(_count_of)

    @property
    def sides(self) -> int | None:
        return self._certain(_sides_of)

    @property
    def only_shared(self) -> tree.Name | None:
        """The table's one value, such as a pot, if it has just the one."""
        shared = (
            self.names.shared - self.names.cards.held if self.names.cards else self.names.shared
        )
        return tree.Name(*shared) if len(shared) == 1 else None

    def each(self, who: Who, do: Callable[[Who], Lines]) -> Lines:
        """Does something to one player, or to each of a group, while you stay you."""
        if not is_a_group(who):
            return do(who)
        return self.as_they(who, lambda: do(THEY))

    def _are_several(self, who: Who) -> bool:
        return self.is_several or may_be_several(who)

    def as_they(self, who: Who, do: Callable[[], Lines]) -> Lines:
        if who == THEY:
            return do()
        if self.is_they_taken:
            raise Mistake("This is about too many players at once. Split it into two lines.")
        with self.supposing(is_they_taken=True, they=None, is_several=self._are_several(who)):
            return block(tree.ForThose(who), do())

    def as_you(self, who: Who, do: Callable[[], Lines]) -> Lines:
        """Lets one player, or each of a group, have a go at being you."""
        if who == YOU:
            return do()
        dice, was_yours, rolls_before = self.dice, self.is_your_roll, self.rolls_here
        with self.supposing(subject=YOU, they=YOU, has_you=True, is_they_taken=False):
            self.is_your_roll = False
            with self.supposing(doer=self.doer and YOU, is_several=self._are_several(who)):
                body = do()
        has_rolled = self.dice is not dice
        self.is_your_roll = was_yours and not has_rolled
        if has_rolled and was_yours and rolls_before and not is_a_group(who):
            self.rolled_too = who
        if has_rolled and (is_a_group(who) or isinstance(who, tree.Seat | tree.NamedTeam)):
            self._each_has_rolled()
            self.have_teams_rolled = tree.is_said_of_teams(who)
        return block(tree.AsThose(who), body)

    def _each_has_rolled(self) -> None:
        self.everyone_rolled, self.is_your_roll = True, False
        self.is_roll_altered = self.it is not None and not isinstance(self.it, tree.Owned)
        self.it, self.has_dropped, self.singled_out, self.outdated = None, False, (), ()

    def _any_dice(self) -> None:
        """A named rule may follow any roll, and may make one."""
        if self.has_only_cards:
            return
        self.other_dice = self.every_roll or (() if self.dice else _ONE_OR_TWO_DICE)
        self.dice = self.dice or self.other_dice[0]

    def hear(self, phrase: tree.Phrase) -> None:
        """Takes in a line that the plain grammar has read."""
        match phrase:
            case tree.Roll():
                self.rolled(tree.Roll(phrase.groups))
            case tree.Reroll() | tree.RollTheRest():
                self.it = self.changed = None
            case tree.Do():
                self._any_dice()
            case tree.Keep():
                self.it = THE_KEPT_DICE
            case tree.ChooseOne() | tree.ChooseSome():
                self.it, self.changed = phrase.name or THE_CHOICE, None
            case tree.ChoosePiece(tree.Piece.A_TOKEN, pool):
                self.has_picked_a_token = True
                self._token_is_one_of(pool)
            case tree.ChoosePlayer():
                self.they, self.has_chosen_a_player = None, True
            case tree.Set() | tree.Add() | tree.Take():
                self.changed = phrase.place
            case tree.Gain() | tree.Lose() if not phrase.unit:
                self.changed = tree.Owned(phrase.who, SCORE)

    def _token_is_one_of(self, pool: Expression | None) -> None:
        if isinstance(pool, tree.Tokens) and pool.kind:
            self.asked_above += (tree.Compare(tree.Name("token"), False, tree.Relation.SAME, pool),)
            self.asked += self.asked_above[-1:]

    @contextmanager
    def inside(self, opener: tree.Phrase) -> Iterator[None]:
        """What is said about people and things in a block is forgotten after it. Dice are not."""
        kept = (
            "names",
            "has_you",
            "in_turn",
            "in_repeat",
            "in_menu",
            "in_score_card",
            "on_a_tie",
            "they",
            "they_of_the_block",
            "singled_out",
            "it",
            "changed",
            "hides_picks",
            "in_each_player",
            "asked_above",
            "has_picked_a_token",
        )
        dice, was_yours, had_chosen = self.dice, self.is_your_roll, self.has_chosen_a_player
        with self.supposing(**{name: getattr(self, name) for name in kept}):
            self._enter(opener)
            self.they_of_the_block = self.they
            with self.perhaps() if isinstance(opener, _BRANCHES) else nullcontext():
                yield
        if isinstance(opener, tree.EachOtherPlayer | tree.ForThose):
            self.has_chosen_a_player = had_chosen
        if self.dice is dice:
            self.is_your_roll = was_yours
        elif isinstance(opener, tree.AsThose):
            self.is_your_roll, self.everyone_rolled = False, True
            self.have_teams_rolled = tree.is_said_of_teams(opener.group)
        elif isinstance(opener, tree.EachPlayer):
            self.is_your_roll = False

    def _enter(self, opener: tree.Phrase) -> None:
        self.names, self.in_menu = self.names.under(opener), isinstance(opener, tree.ChooseOption)
        self.in_score_card = isinstance(opener, tree.ScoreCard)
        if isinstance(opener, tree.Heading):
            self.lane = None
        if isinstance(opener, tree.If | tree.Otherwise) and opener.question and self.names.kinds:
            self.asked_above += (opener.question,)
        if isinstance(opener, tree.EachItem):
            self._token_is_one_of(opener.pool)
        match opener:
            case tree.Section(time):
                self.is_below_a_section = True
                self.drawn = self.summed = self.rolled_too = None
                self.has_you = self.in_turn = time is tree.Time.ON_YOUR_TURN
                self.is_your_roll = self.in_turn and not self.everyone_rolled
                self.is_the_end = time is tree.Time.AT_THE_END
                if self.is_the_end:
                    self.contest = self.won = None
                if time is tree.Time.AFTER_EACH_ROUND and self.every_roll and not self.dice:
                    self._any_dice()
                self.rolls_here, self.has_dropped, self.outdated = 0, False, ()
            case tree.Rule():
                self._any_dice()
            case tree.Box():
                self._any_dice()
                self.has_you = self.in_turn = self.is_your_roll = True
                if self.has_only_cards:  # so `10 for a pair` is about your cards
                    self.drawn = tree.OwnCard(YOU, tree.Name("cards"))
            case tree.EventCard():
                self.has_you = self.in_turn = True
                self.it, self.drawn = tree.CARD, None
            case tree.EachItem(tree.CARD) if self.names.cards:
                self.in_repeat, self.it = True, tree.CARD
            case tree.EachPlayer() | tree.AsThose():
                self.is_your_roll &= not self.everyone_rolled
                self.has_you, self.they = True, None
                self.in_each_player |= isinstance(opener, tree.EachPlayer) or may_be_several(
                    opener.group
                )
            case tree.InSecret() | tree.AtOnce():
                self.hides_picks = True
            case tree.EachOtherPlayer() | tree.ForThose():
                self.they, self.has_chosen_a_player = None, True
            case tree.RepeatWhile(tree.Claim(tree.Name() | tree.Owned() as subject)):
                self.in_repeat, self.it = True, subject
            case tree.Loop():
                self.in_repeat = True
            case tree.If(tree.Tie()):
                self.on_a_tie = True
            case tree.If(tree.Claim(tree.Name() | tree.Owned() as subject)):
                self.it = subject
