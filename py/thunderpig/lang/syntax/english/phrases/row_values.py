"""Naming a lane or a box, and the values that they give. See tree/rows.py for the words."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import (
    Meaning,
    finder,
    fixed,
    row_phrase,
    same,
    with_rows,
)
from thunderpig.lang.syntax.english.phrases.people import Test
from thunderpig.lang.syntax.english.phrases.rolls import faces_passing
from thunderpig.lang.syntax.english.talk import THE_ROLL, YOU, Lane, Talk
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames, RowName, several
from thunderpig.lang.syntax.tree import BOX, Cell, Expression, State, Who
from thunderpig.lang.syntax.words import NUMBER_WORDS, RESERVED, folded

CARD = "([score] (card|sheet)|scorecard|bingo card)"
ON_THE_CARD = f"[(on|of) (your|their|the!) {CARD}]"

_FURTHEST_NOUN = 6


class Key(NamedTuple):
    row: RowName
    word: tree.Word


def _called(word: Word, names: MadeNames, *, is_plural: bool) -> RowName | None:
    """By its own name, or as a `lane` or a `column` if only one set is drawn so."""

    def says(noun: str) -> bool:
        return word.piece.kind == "word" and word.text == (several(noun) if is_plural else noun)

    lanes = [row for row in names.rows if row.holder]
    found = [row for row in names.rows if says(row.name)]
    found = found or [row for row in lanes if says(row.holder)] or (lanes if says("lane") else [])
    return found[0] if len(found) == 1 else None


def _finds(kind: str, fits: Callable[[RowName], bool], *, is_plural: bool = False) -> None:
    @finder(kind)
    def find(words: Sequence[Word], start: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
        if (row := _called(words[start], names, is_plural=is_plural)) and fits(row):
            yield start + 1, lambda talk: row


_finds("one_cell", lambda row: True)
_finds("cells", lambda row: True, is_plural=True)
_finds("one_lane", lambda row: not row.is_card)
_finds("lanes", lambda row: not row.is_card, is_plural=True)
_finds("own_cell", lambda row: row.is_each)
_finds("shared_lane", lambda row: not row.is_each)


def spelled(words: Sequence[Word]) -> str:
    """As they were written, but in small letters."""
    parts = [part for word in words for part in (word.article, _as_written(word))]
    return " ".join(filter(None, parts[1:]))


def _as_written(word: Word) -> str:
    return f"{word.text}s" if word.piece.kind == "PLURAL" else word.text


def _finds_keys(kind: str, fits: Callable[[RowName], bool], *, takes_quotes: bool = True) -> None:
    """A key that is a word, with its quotes or without."""

    @finder(kind)
    def find(words: Sequence[Word], start: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
        first = words[start]
        is_quoted = first.piece.kind == "TEXT"
        if is_quoted and not takes_quotes:
            return
        is_taken = first.text in names.all or first.text in RESERVED or first.text in NUMBER_WORDS
        for row in sorted(filter(fits, names.rows), reverse=True):
            for key in row.words:
                wanted, meaning = folded(key), _always(Key(row, tree.Word(key)))
                if is_quoted:
                    ends = [start + 1] if folded(first.text) == wanted else []
                elif " " in wanted:
                    spans = range(start + 2, min(start + wanted.count(" ") + 1, len(words)) + 1)
                    ends = [end for end in spans if spelled(words[start:end]) == wanted]
                else:
                    is_it = wanted in (*first.forms, _as_written(first)) and not is_taken
                    ends = [start + 1] if is_it else []
                yield from ((end, meaning) for end in ends)


def _always(key: Key) -> Meaning:
    return lambda talk: key


_finds_keys("known_key", lambda row: True)
_finds_keys("lane_key", lambda row: not row.is_card)
_finds_keys("own_lane_key", lambda row: row.is_each and not row.is_card)
# A box may be called `Full house` or `Sixes`, which must still mean the dice.
_finds_keys("bare_lane_key", lambda row: not row.is_card, takes_quotes=False)
_finds_keys("box_key", lambda row: row.is_card)


@row_phrase("word_key", "<known_key:key>")
@row_phrase("term", "<bare_lane_key:key>")
def _known_word(talk: Talk, key: Key) -> Expression:
    return key.word


@row_phrase("word_key", "<text>")
def _quoted(talk: Talk, text: str) -> Expression:
    return tree.Word(text)


same(with_rows("written_key"), "<word_key>", "<figure>")


@row_phrase("written_keys", "<written_key:key> [(,|and|, and) <written_keys:keys>]")
def _written_keys(
    talk: Talk, key: Expression, keys: tuple[Expression, ...] = ()
) -> tuple[Expression, ...]:
    return (key, *keys)


def whole(talk: Talk, row: RowName, whose: Who | None = None) -> tree.Whole:
    """With nobody named, it is the row of whoever the sentence is about."""
    is_anothers = row.is_each and talk.subject != YOU
    return tree.Whole(row.name, whose or (talk.subject if is_anothers else None))


def spoken_of(talk: Talk, cell: Cell, *, was_chosen: bool = False) -> Cell:
    talk.lane = Lane(cell, talk.rolls_here, was_chosen)
    return cell


# One lane or box, by its key

_MATCHING = "(for|of|with|numbered|number|matching|(that|which) match|with the same number as)"


@row_phrase(
    "keyed_cell",
    "[<whose>] <written_key:key> <one_cell:row>",
    "[<whose>] <one_cell:row> <word_key:key>",
    "bare! <one_cell:row> [number] <term:key>",
    "<whose> <own_cell:row> [number] <term:key>",
    f"[<whose>] ~a! <one_cell:row> {_MATCHING} <term:key>",
)
def _keyed(talk: Talk, row: RowName, key: Expression, whose: Who | None = None) -> Cell:
    return spoken_of(talk, Cell(whole(talk, row, whose), key))


@row_phrase("keyed_cell", "<whose> <own_lane_key:key>")
@row_phrase("cell_by_name", "[<whose>] <known_key:key>")
def _by_its_name(talk: Talk, key: Key, whose: Who | None = None) -> Cell:
    return _keyed(talk, key.row, key.word, whose)


# One lane or box, pointed at

_ROLLED = (
    "([that|which] (you|they) [just] roll|[that] (be|was) roll|rolled|shown [on the dice]|on the dice"
    "|whose number (you roll|be roll|come up)|that (come up|match)"
    "|(of|with) (that (colour|color|name)|the (colour|color|name) [you] roll))"
)


@row_phrase(
    "pointed_cell",
    f"[<whose>] <one_cell:row> {_ROLLED}",
    "[<whose>] (matching|rolled) <one_cell:row>",
    "(that|the!) (number|total) 's <one_cell:row>",
)
def _rolled(talk: Talk, row: RowName, whose: Who | None = None) -> Cell:
    return _keyed(talk, row, talk.the_roll(), whose)


@row_phrase(
    "pointed_cell",
    "<whose:who> [own] <shared_lane:row>",
    "[<whose:who>] (chosen$|picked$) <one_cell:row>",
    "the <one_cell:row> [that] <who> [have] (pick|bet on|backed)",
)
def _chosen(talk: Talk, row: RowName, who: Who | None = None) -> Cell:
    return _keyed(talk, row, tree.Owned(who or talk.subject, tree.chosen_name(row.name)))


@row_phrase(
    "pointed_cell",
    "[<whose>] <one_cell:row> ([that|which] you [just] (drew|draw)|[that be] drawn|on the card$)",
)
def _drawn(talk: Talk, row: RowName, whose: Who | None = None) -> Cell:
    if not talk.names.cards:
        raise Mistake("Drawn from what? Add a line like `a deck of 1 to 6`.")
    return _keyed(talk, row, tree.CARD, whose)


@row_phrase("pointed_cell", "(that|this|the same) <one_cell:row>")
def _that_one(talk: Talk, row: RowName) -> Cell:
    last = talk.lane if talk.lane and talk.lane.cell.of.row == row.name else None
    if last and last.was_chosen and talk.it == talk.drawn == tree.CARD:
        if talk.sentence & {"card", "many"}:  # so the card is how far it goes
            return last.cell
        drawn = Cell(whole(talk, row), tree.CARD)
        return talk.either(f"Which {row.name}: the one chosen, or the one drawn?", last.cell, drawn)
    if last and last.rolls_before == talk.rolls_here:
        return last.cell
    if not talk.rolls_here:
        return _drawn(talk, row) if talk.drawn == tree.CARD else _the_one(talk, row)
    rolled = Cell(whole(talk, row), talk.the_roll())
    if not (last and last.was_chosen):
        return spoken_of(talk, rolled)
    if talk.sentence & {"roll", "many", "dice", "total"}:  # so the roll is how far it goes
        return last.cell
    return talk.either(f"Which {row.name}: the one chosen, or the one rolled?", last.cell, rolled)


@row_phrase("pointed_cell", "~a! <one_cell:row>")
def _the_one(talk: Talk, row: RowName) -> Cell:
    return Cell(whole(talk, row), tree.Name(row.name))


@row_phrase("keyed_cell", "<whose> <own_cell:row>")
def _their_one(talk: Talk, whose: Who, row: RowName) -> Cell:
    return Cell(whole(talk, row, whose), tree.Name(row.name))


FILLED = "(filled [in]|used [up]|taken|crossed (out|off)|ticked [off]|marked [off]|covered|shut)"
fixed(
    with_rows("cell_state"),
    {
        State.EMPTY: "empty|free|open|blank|unused|unfilled",
        State.STARTED: "started",
        State.FINISHED: f"finished|complete|completed|full|done|{FILLED}",
        State.UNFINISHED: "unfinished|incomplete",
        State.LEADING: "leading|winning|front|furthest|fastest",
        State.LAST: "last|losing|slowest",
        State.HIGHEST: "highest|tallest|longest",
        State.LOWEST: "lowest|shortest",
    },
)
THE_END = "((finish|finishing) [line]|line|end|top)"
fixed(
    with_rows("cell_place"),
    {
        State.FINISHED: f"(at|on|over|past|across) {THE_END}|home",
        State.EMPTY: "(at|on) the start [line]",
        State.LEADING: "in the lead|in front|ahead|[in] first [place]|furthest (ahead|along|forward)|winner",
        State.LAST: "[in] last place|at the back|furthest (behind|back)|behind",
        State.UNFINISHED: "still (running|racing|going)",
        State.ANY: "there",
    },
)
same(with_rows("cell_place"), "<cell_state>")
FINISHES = f"(finish|finished$|(reach|get to|cross|crossed|land on|land at) {THE_END})"


@row_phrase(
    "pointed_cell",
    "[<whose>] ~a! <cell_state:state> <one_lane:row>",
    "[<whose>] ~a! <one_lane:row> [(that|which) be] <cell_place:state>",
)
def _first_that_is(talk: Talk, row: RowName, state: State, whose: Who | None = None) -> Cell:
    return _keyed(talk, row, tree.FirstKey(whole(talk, row, whose), state), whose)


@row_phrase("pointed_cell", "[<whose>] (next|first) (empty|free|blank) <one_cell:row>")
@row_phrase("pointed_cell", "[<whose>] next <one_cell:row>")
def _next_empty(talk: Talk, row: RowName, whose: Who | None = None) -> Cell:
    return _first_that_is(talk, row, State.EMPTY, whose)


@row_phrase("pointed_cell", f"the! <one_lane:row> (that|which) (win|{FINISHES} [first])")
def _the_winner(talk: Talk, row: RowName) -> Cell:
    return _first_that_is(talk, row, State.LEADING)


same(with_rows("cell"), "<keyed_cell>", "<pointed_cell>", "<cell_by_name>")


def _only(kind: str, *, is_card: bool) -> None:
    """Takes no words, and only looks at whether a box or a lane is named next."""

    @finder(kind)
    def find(words: Sequence[Word], start: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
        ahead = words[start : start + _FURTHEST_NOUN]
        rows = (_called(word, names, is_plural=False) or _keyed_by(word, names) for word in ahead)
        if (row := next(filter(None, rows), None)) and row.is_card == is_card:
            yield start, lambda talk: None


def _keyed_by(word: Word, names: MadeNames) -> RowName | None:
    said = {folded(word.text), *word.forms}
    return next((row for row in sorted(names.rows) if said & set(map(folded, row.words))), None)


_only("box_ahead", is_card=True)
_only("lane_ahead", is_card=False)


@row_phrase("box", "<box_ahead:_> (<keyed_cell:cell>|<pointed_cell:cell>)")
@row_phrase("lane", "<lane_ahead:_> <cell>")
def _of_one_sort(talk: Talk, cell: Cell) -> Cell:
    return cell


@row_phrase("cell_it", "it")
def _it(talk: Talk) -> Cell:
    if talk.lane is None:
        raise Mistake("What is `it` here? Say which lane or box you mean.")
    return talk.lane.cell


same(with_rows("cell_it"), "<cell>")


# Several lanes or boxes


@row_phrase(
    "cells_of",
    f"[<whose>] [<cell_state:state>] <cells:row> {ON_THE_CARD}",
    "[<whose>] <cells:row> (that|which) be <cell_place:state>",
)
def _cells_of(
    talk: Talk, row: RowName, state: State = State.ANY, whose: Who | None = None
) -> tree.Keys:
    return tree.Keys(whole(talk, row, whose), state)


@row_phrase("whole_card", f"(<whose>|the!) [whole] {CARD}")
def _whole_card(talk: Talk, whose: Who | None = None) -> tree.Whole:
    return whole(talk, RowName(BOX), whose)


@row_phrase("some_cells", "[<whose>] <cells:row> <written_keys:keys>")
@row_phrase("some_cells", "[<whose>] <written_keys:keys> <cells:row>")
def _these(
    talk: Talk, row: RowName, keys: tuple[Expression, ...], whose: Who | None = None
) -> tree.CellTotal:
    return tree.CellTotal(whole(talk, row, whose), keys)


@row_phrase(
    "some_cells", "[<whose>] <cells:row> [from] <written_key:first> (to|-) <written_key:last>"
)
def _from_one_to_another(
    talk: Talk, row: RowName, first: Expression, last: Expression, whose: Who | None = None
) -> tree.CellTotal:
    return tree.CellTotal(whole(talk, row, whose), (first, last), True)


@row_phrase("some_cells", "[<whose>] (first|top) <whole:count> <cells:row>")
def _the_first_few(
    talk: Talk, count: int, row: RowName, whose: Who | None = None
) -> tree.CellTotal:
    if not 0 < count <= len(row.words):
        raise Mistake(f"Which {several(row.name)}? Name the first and the last, with `to` between.")
    first, last = tree.Word(row.words[0]), tree.Word(row.words[count - 1])
    return _from_one_to_another(talk, row, first, last, whose)


@row_phrase("all_cells", "[all [of]] [<whose>] <cells:row>")
def _all_cells(talk: Talk, row: RowName, whose: Who | None = None) -> tree.CellTotal:
    return tree.CellTotal(whole(talk, row, whose))


@row_phrase("all_cells", "<whole_card>")
def _all_of_the_card(talk: Talk, whole_card: tree.Whole) -> tree.CellTotal:
    return tree.CellTotal(whole_card)


# Values

_POSITION = "(position|progress|place|height|distance)"
same(
    with_rows("term"),
    f"the {_POSITION} of <cell>",
    f"<cell> 's {_POSITION}",
    "(how far|the number of square [that]) <cell> have (move|gone|got|come|run)",
    "(the (point|score|number|value)|what be|what you (wrote|put|scored)) in <cell>",
    "the (total|sum) (of|in|on) (<some_cells:total>|<all_cells:total>)",
    "<some_cells> [added (up|together)]",
)


@row_phrase("term", f"<one_lane:row> <faces> {_POSITION}")  # `2's` is spelled as the faces are
def _position_of_a_number(talk: Talk, row: RowName, faces: int) -> Expression:
    return _keyed(talk, row, tree.Number(faces))


@row_phrase("term", "<pointed_cell>")
def _which_one(talk: Talk, pointed_cell: Cell) -> Expression:
    """`the leading horse` is its number or its name, but `horse 7` is how far it has gone."""
    return pointed_cell.key


same(with_rows("term"), "<keyed_cell>", "<cells_of>")
same(with_rows("countable"), "square [that] <cell> [have] (move|gone|went|run)")


@row_phrase("term", "(the number of|how many) <cells_of> [there be]")
def count_of(talk: Talk, cells_of: tree.Keys) -> Expression:
    return tree.CellCount(cells_of.of, cells_of.state)


@row_phrase("term", "(the number of|how many) <cells:row> [that] <who> have <cell_state:state>")
@row_phrase("term", "(the number of|how many) <cell_state:state> <cells:row> <who> have")
@row_phrase(
    "countable",
    "<cell_state:state> <one_cell:row> [[that] <who> have]",
    "<one_cell:row> ((that|which) be|[that] <who> have) <cell_state:state>",
)
def _how_many(talk: Talk, row: RowName, state: State, who: Who | None = None) -> Expression:
    return tree.CellCount(whole(talk, row, who), state)


@row_phrase("term", "(the number of|how many) [<whose>] <cells:row> [that|which] be <test>")
def those_that_are(talk: Talk, row: RowName, test: Test, whose: Who | None = None) -> Expression:
    of = whole(talk, row, whose)
    question = test(each := Cell(of, tree.Name(row.name)))
    if not (isinstance(question, tree.Claim) and question.subject == each):
        raise Mistake(f"Ask one thing of the {several(row.name)}, such as `are more than 3`.")
    return tree.CellsThat(of, question)


@row_phrase("contest", "<extreme> <cell_state:state> <cells:row>")
def _most_cells(talk: Talk, extreme: tree.Extreme, state: State, row: RowName) -> tree.Contest:
    return tree.Contest(
        extreme, tree.CellCount(tree.Whole(row.name, tree.Player(tree.Person.THEY)), state)
    )


@row_phrase("term", "the number of <pointed_cell> in the roll")
def _dice_that_show_it(talk: Talk, pointed_cell: Cell) -> Expression:
    return tree.Count(pointed_cell.key, talk.the_roll())


# What boxes often score

_YOU_ROLLED = "[[that] you (roll|get)|in the roll] [added (up|together)]"
_TOTAL_OF = "the (total|sum) of [all [of]] [your]"


@row_phrase("term", f"({_TOTAL_OF}|[all [of]] your) <faces> {_YOU_ROLLED}")
@row_phrase("term", f"[all [of]] the! <faces> {_YOU_ROLLED}")
def _those_faces(talk: Talk, faces: int) -> Expression:
    return tree.Every(tree.Number(faces), talk.the_roll())


@row_phrase(
    "term", f"({_TOTAL_OF}|[all [of]] (your|the!)) <parity> (dice|numbers|faces) {_YOU_ROLLED}"
)
def _odd_or_even_dice(talk: Talk, parity: tree.Quality) -> Expression:
    faces = faces_passing(tree.HasQuality(THE_ROLL, False, parity), talk.sides)
    return tree.Every(tree.ListOf(tuple(map(tree.Number, faces))), talk.the_roll())


fixed(with_rows("straight"), {4: "small|short|little", 5: "large|long|big"})


@row_phrase("dice_show", "<straight> straight")
def _a_straight(talk: Talk, straight: int) -> Callable[[Expression], Expression]:
    return lambda roll: tree.Compare(
        roll, False, tree.Relation.HOLDS, tree.Run(tree.Number(straight))
    )
