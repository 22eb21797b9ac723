"""The names that a text makes, and whether a line in the plain grammar makes sense with them.

A line that fits is never read as English, so a saved text keeps its meaning as the English grows.
"""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, NamedTuple

from thunderpig.lang.nouns import spellings
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.own_words import THINGS

if TYPE_CHECKING:
    from thunderpig.lang.syntax.card_names import CardNames

_ON_EVERY_BOARD = (
    "token", "tokens", "square", "landing", "origin", "distance", "path",
    "supply", "start", "finish", "end", "board",
)  # fmt: skip
_USES_NAMES = (tree.FirstTo, tree.Rounds, tree.Starts, tree.YourStarts, tree.Ban, tree.BanOn)


class RowName(NamedTuple):
    """What a text calls one set of lanes, or its score card."""

    name: str  # such as `horse`, or `box`
    holder: str = ""  # `lane`, `column` or `row`, which will do for its name
    is_each: bool = True
    words: tuple[str, ...] = ()  # its keys, if they are not numbers

    @property
    def is_card(self) -> bool:
        return self.name == tree.BOX

    @property
    def every_word(self) -> list[str]:
        return " ".join((self.name, several(self.name), *self.words)).casefold().split()


class MadeNames(NamedTuple):
    shared: frozenset[str]  # the table's values
    own: frozenset[str]  # each player's values
    settings: frozenset[str]
    places: frozenset[str]  # on the board: its areas, and such words as `landing`
    dice: frozenset[str]
    rules: frozenset[str]
    has_choice: bool
    has_they: bool
    teams: tuple[str, ...] | None = None  # those that have names, if there are teams at all
    # Only the English reader fills these in. See english/secret_names.py.
    picks: frozenset[str] = frozenset()  # those of `own` that hold a pick
    offered: frozenset[str] = frozenset()  # the words that can be picked
    hides_dice: bool = False
    has_votes: bool = False  # for players
    cards: "CardNames | None" = None
    kinds: frozenset[str] = frozenset()  # of token
    rows: frozenset[RowName] = frozenset()

    def is_a_row(self, name: str) -> bool:
        return any(row.name == name for row in self.rows)

    @property
    def has_board(self) -> bool:
        return bool(self.places)

    @property
    def all(self) -> frozenset[str]:
        return self.shared | self.own | self.settings | self.places

    @property
    def named(self) -> frozenset[str]:
        """Those that take priority over the plain grammar's keywords."""
        built_in = {"score", *_ON_EVERY_BOARD} - {"token", "square"}
        return self.all - built_in

    def among(self, words: Collection[str]) -> "MadeNames":
        """Only those that may matter to one line, so that a change elsewhere does not spoil a cache."""
        near = {*words, *(plural for word in words for plural in plurals_of(word)), "?", "board"}
        near |= {name for name in self.own if name.rpartition(" ")[2] in near}
        return MadeNames._make((*(names & near for names in self[:5]), *self[5:]))

    @property
    def kind_words(self) -> set[str]:
        return {spelling for kind in self.kinds for spelling in spellings(kind)}

    def without(self, words: set[str]) -> "MadeNames":
        """These are no values or areas."""
        shared, own, places = (each - words for each in (self.shared, self.own, self.places))
        return self._replace(shared=shared, own=own, places=places)

    def with_kinds(self, kinds: Iterable[str]) -> "MadeNames":
        names = self._replace(kinds=frozenset(kinds))
        return names.without(names.kind_words) if names.kinds else self

    def under(self, opener: tree.Phrase) -> "MadeNames":
        binds_they = tree.EachPlayer | tree.EachOtherPlayer | tree.ForThose | tree.AsThose
        return self._replace(has_they=True) if isinstance(opener, binds_they) else self

    def counted_by(self, word: str) -> str | None:
        """The players' own value that a word like `life` counts."""
        return next((each for each in plurals_of(word) if each in self.own), None)


def plurals_of(word: str) -> tuple[str, ...]:
    return f"{word}s", f"{word}es", f"{word[:-2]}ves", f"{word[:-1]}ies"


def several(noun: str) -> str:
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith(("s", "x", "ch", "sh")) else f"{noun}s"


def singular_of(name: str) -> str:
    return f"{name[:-3]}fe" if name.endswith("ives") else name.removesuffix("s")


def made_names(phrases: Iterable[tree.Phrase], has_board: bool) -> MadeNames:
    shared, own, settings, dice, rules = set[str](), {"score"}, set[str](), set[str](), set[str]()
    places, has_choice, has_they = set(_ON_EVERY_BOARD if has_board else ()), False, False
    rows = dict[str, RowName]()
    teams: tuple[str, ...] | None = None
    piles = list[tree.Phrase]()
    kinds = set[str]()
    for phrase in phrases:
        has_choice |= isinstance(phrase, tree.ChooseOne | tree.ChooseSome | tree.ChoosePiece)
        has_they |= isinstance(phrase, tree.ChoosePlayer | tree.Rule)
        match phrase:
            case tree.Set(tree.Name() as name) | tree.Starts(name) | tree.EachItem(name):
                shared.add(name.text)
            case tree.ChooseOne(tree.Name() as name) | tree.ChooseSome(_, tree.Name() as name):
                shared.add(name.text)
            case tree.Set(place):
                own.add(tree.name_in(place).text)
            case tree.YourStarts(name) | tree.MakePick(name):
                own.add(name.text)
            case tree.EachStartsWith(_, name) if name.text != "points":
                own.add(name.text)
            case tree.TeamStarts(_, _, name):
                own.add(name.text)
            case tree.EqualTeams():
                teams = teams or ()
            case tree.Squads(sides):
                teams = (*(teams or ()), *(side.name for side in sides if side.name))
            case tree.Setting(name):
                settings.add(name.text)
            case tree.Die(name):
                dice.add(name.text)
            case tree.Rule(rule):
                rules.add(rule)
            case tree.Lanes(row, keys, is_each, holder):
                rows.setdefault(row, RowName(row, holder, is_each, _words_among(keys)))
            case tree.Box(keys, False) | tree.Boxes(keys):
                words = (*rows.get(tree.BOX, RowName("")).words, *_words_among(keys))
                rows[tree.BOX] = RowName(tree.BOX, words=tuple(dict.fromkeys(words)))
            case tree.Box() | tree.ScoreCard():
                rows.setdefault(tree.BOX, RowName(tree.BOX))
            case tree.Pile() | tree.EventCard():
                piles.append(phrase)
            case tree.Lineup(_, counts):
                kinds.update(each.kind for each in counts)
            case tree.Area(name):
                places.add(name.text)
            case tree.Meaning(_, areas):
                places.update(each.name for each in areas if isinstance(each, tree.KeyArea))
    # `add 1 to the column` is about a lane, so the plain grammar must not take it for a name.
    shared, own = shared - rows.keys(), own - rows.keys()
    sets = map(frozenset, (shared - own, own, settings, places, dice, rules))
    made = MadeNames._make((*sets, has_choice, has_they, *MadeNames._field_defaults.values()))
    made = made._replace(teams=teams, rows=frozenset(rows.values()))
    return (_with_cards(made, piles) if piles else made).with_kinds(kinds)


def _words_among(keys: tree.Expression) -> tuple[str, ...]:
    return tuple(each.text for each in tree.items_of(keys) if isinstance(each, tree.Word))


def _with_cards(made: MadeNames, headings: Iterable[tree.Phrase]) -> MadeNames:
    from thunderpig.lang.syntax.card_names import Stock  # most texts have none

    cards = Stock(headings, made.dice).names
    shared = {tree.CARD.text, *(each.name for each in cards.piles)}
    hand = {tree.HAND.text} - made.shared
    own = (made.own | hand) - shared - {"cards"}
    return made._replace(shared=made.shared | shared, own=own, cards=cards)


def is_plain(lines: Iterable[tree.Line], made: MadeNames, *, is_at_left: bool = True) -> bool:
    return all(
        stands_well(line.phrase, made, is_at_left=is_at_left)
        and is_plain(line.body, made.under(line.phrase), is_at_left=False)
        for line in lines
    )


def stands_well(phrase: tree.Phrase, made: MadeNames, *, is_at_left: bool) -> bool:
    return isinstance(phrase, tree.Heading) == is_at_left and fits(phrase, made)


def fits(phrase: tree.Phrase, made: MadeNames) -> bool:
    """True of every line of every text that the plain grammar and the check accept."""
    if isinstance(phrase, tree.Unread):
        return False
    if made.cards and made.cards.are_moved_by(phrase):
        return False
    if isinstance(phrase, tree.Do):
        return phrase.rule in made.rules
    if isinstance(phrase, tree.EachStartsWith) and made.kinds:
        return phrase.name.text not in made.kind_words
    if isinstance(phrase, tree.Heading) and not isinstance(phrase, _USES_NAMES):
        return True
    return fits_in_a_line(phrase, made)


def fits_in_a_line(whole: tree.Node, made: MadeNames) -> bool:
    nodes = whole.walk()
    can_say_it = made.has_board and (isinstance(whole, tree.Ban) or getattr(whole, "only", None))
    settled: set[int] = set()  # names that the node around them has accounted for
    for node in nodes:
        if made.rows and _is_about_a_lane(node, made):
            return False
        match node:
            case tree.Name(text):
                is_known = (
                    text in made.shared
                    or text in made.settings
                    or text in made.places
                    or (text in THINGS and made.has_choice)
                    or (text == "it" and can_say_it)
                    or made.is_a_row(text)
                )
                if not (is_known or id(node) in settled):
                    return False
            case tree.PlayerWith(_, name) if name.text in made.picks:
                return False
            case (
                tree.Owned(_, name)
                | tree.CrowdOwned(_, name)
                | tree.PlayerWith(_, name)
                | tree.YourStarts(name)
            ):
                is_of_the_board = name.text in made.places or name.text == "route"
                if not (name.text in made.own or (is_of_the_board and made.has_board)):
                    return False
                settled.add(id(name))
            case tree.Gain() | tree.Lose():
                if _is_no_amount(node, made):
                    return False
                unit = node.unit or node.amount
                if node.unit or (isinstance(unit, tree.Name) and made.counted_by(unit.text)):
                    settled.add(id(unit))
            case tree.Add(tree.Player()) | tree.Take(tree.Player()):
                return False
            case tree.Reroll([tree.Player()]) | tree.Keep([tree.Player()]):
                return False
            case tree.Player(tree.Person.THEY) if not made.has_they:
                return False
            case tree.Compare(tree.Player(), _, tree.Relation.HOLDS) if not made.has_board:
                return False
    return True


def _is_about_a_lane(node: tree.Node, made: MadeNames) -> bool:
    """Anywhere else, `the horse` is just its number or its name, which the plain grammar can use."""
    match node:
        case (
            tree.Set(place=tree.Name(name))
            | tree.Add(place=tree.Name(name))
            | tree.Take(place=tree.Name(name))
            | tree.Gain(amount=tree.Name(name))
            | tree.ChooseOne(tree.Name(name))
            | tree.Move(tree.Name(name))
            | tree.MoveTo(tree.Name(name))
            | tree.HasQuality(tree.Name(name), _, tree.Quality.EMPTY)
        ):
            return made.is_a_row(name)
    return False


def _is_no_amount(change: tree.Gain | tree.Lose, made: MadeNames) -> bool:
    """As in `you win the round`, `you lose your gold` and `you get 2 turns`."""
    if change.unit:
        return not (change.unit.text in made.own or made.counted_by(change.unit.text))
    match change.amount:
        case tree.Known(tree.Fact.THE_ROUND) | tree.Player():
            return True
        case tree.Owned(tree.Player(tree.Person.YOU), name, False):
            return isinstance(change, tree.Lose) and name.text != "score"
    return False
