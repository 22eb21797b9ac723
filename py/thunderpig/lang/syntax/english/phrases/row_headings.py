"""The lines that set up lanes and a score card, and the endings that they allow."""

from collections.abc import Iterator, Sequence
from functools import partial

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import (
    Meaning,
    finder,
    fixed,
    phrase,
    row_phrase,
    same,
    with_rows,
)
from thunderpig.lang.syntax.english.phrases.amounts import Amount
from thunderpig.lang.syntax.english.phrases.gains import scored
from thunderpig.lang.syntax.english.phrases.headings import EACH, FIRST
from thunderpig.lang.syntax.english.phrases.row_values import CARD, FINISHES, THE_END, Key, spelled
from thunderpig.lang.syntax.english.phrases.turns import NOTHING, WINS
from thunderpig.lang.syntax.english.talk import ONE, THEY, ZERO, Lines, Talk, block, lines
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames, RowName, several
from thunderpig.lang.syntax.tree import Expression
from thunderpig.lang.syntax.words import NUMBER_WORDS, RESERVED, folded

HOLDERS = ("lane", "column", "row")
# `there are 6 horses` needs no more words, but `there are 6 coins` does not make lanes.
RACERS = ("horse", "car", "snail", "camel", "runner", "racer", "boat", "frog", "dog", "rocket")
# The lanes for these go by `lane`, `column` or `row`, since the word itself has another use.
_NUMBERS = ("number", "total", "sum", "face", "roll", "result", "score", "value", "side", "die")
_TAKEN = frozenset((
    *RESERVED, *NUMBER_WORDS, "player", "team", "token", "point", "round", "turn", "dice", "box", "card",
))  # fmt: skip
_LONGEST_NAME = 5


def _is_a_plain_word(word: Word) -> bool:
    return word.piece.kind == "word" and word.text[0].isalpha()


@finder("thing")
def _thing(words: Sequence[Word], start: int, _: MadeNames) -> Iterator[tuple[int, Meaning]]:
    """What there is a lane for."""
    if _is_a_plain_word(word := words[start]) and (
        word.text in _NUMBERS or word.text not in _TAKEN
    ):
        yield start + 1, lambda talk: word.text


@finder("things")
def _things(words: Sequence[Word], start: int, _: MadeNames) -> Iterator[tuple[int, Meaning]]:
    word = words[start]
    # `horses` may be of `horse` or of `hors`, but only one of those makes it again.
    stems = sorted((each for each in word.forms if several(each) == word.text), key=len)
    if _is_a_plain_word(word) and stems and word.forms.isdisjoint(_TAKEN):
        is_sibilant = stems[0].endswith(("ss", "x", "ch", "sh")) or stems[0] == "bus"
        stem = stems[0] if is_sibilant or word.text.endswith("ies") else stems[-1]
        yield start + 1, lambda talk: stem


@finder("bare_name")
def _bare_name(words: Sequence[Word], start: int, _: MadeNames) -> Iterator[tuple[int, Meaning]]:
    """A name with no quotes, such as `Three of a kind`."""
    if words[start].text in RESERVED:
        return
    for end in range(start + 1, min(start + _LONGEST_NAME, len(words)) + 1):
        word = words[end - 1]
        is_allowed = _is_a_plain_word(word) or word.piece.kind in ("NUMBER", "PLURAL")
        if not is_allowed or (word.text in RESERVED and word.text not in ("of", "in")):
            return
        if not (name := spelled(words[start:end])).isdecimal():
            yield end, partial(_as_typed, name, words[start].piece.column)


def _as_typed(name: str, column: int, talk: Talk) -> tree.Word:
    """It keeps its own capitals, and starts with one."""
    typed = talk.written[column - 1 : column - 1 + len(name)]
    name = typed if folded(typed) == name else name
    return tree.Word(name[0].upper() + name[1:])


@row_phrase("new_key", "<text>")
def _quoted(talk: Talk, text: str) -> Expression:
    return tree.Word(text)


same(with_rows("new_key"), "<figure>")
same(with_rows("any_new_key"), "<new_key>", "<bare_name>")


@row_phrase("new_keys", "[numbered|numbers] [from] <figure:low> (to|-|through|up to) <figure:high>")
def _a_range(talk: Talk, low: tree.Number, high: tree.Number) -> Expression:
    return tree.Range(low, high)


@row_phrase("key_list", "<any_new_key:key> (,|and|, and) (<key_list:rest>|<any_new_key:rest>)")
def _a_list(talk: Talk, key: Expression, rest: Expression) -> Expression:
    return tree.ListOf((key, *tree.items_of(rest)))


same(
    with_rows("new_keys"),
    "(called|named|numbered|labelled|labeled|for) [:] <key_list>",
    "[:] (<key_list:keys>|<new_key:keys>)",
)

# Lanes

fixed(with_rows("lane_holder"), {each: each for each in HOLDERS} | {"lane": "lane|track"})
fixed(with_rows("racers"), {each: f"{several(each)}$" for each in (*RACERS, *HOLDERS)})
fixed(with_rows("keeper"), {True: f"{EACH} (have|get|draw|need) [their own|your own]"})
fixed(with_rows("keeper"), {False: "there be|(the game|the board|the race|we) have|draw|make"})
same(with_rows("length"), "<figure>", "<setting>")
_LONG = "(long|high|tall)"
_THAT_LONG = f"[[,] [each|all] (<length> [square] {_LONG}|(with|of) <length> square [each])]"


@row_phrase(
    "new_lanes",
    "[<keeper:is_each>] [one] <lane_holder:holder> [of <length> square] for (each|every) <thing> [,]"
    f" <new_keys:keys> {_THAT_LONG}",
    "[<keeper:is_each>] [one] <lane_holder:holder> for (each of|all) <things:thing>"
    f" <new_keys:keys> {_THAT_LONG}",
    f"<keeper:is_each> [<figure:count>] <things:thing> [,] <new_keys:keys> {_THAT_LONG}",
    f"the! <racers:thing> be (numbered!|called!|named!) <new_keys:keys> {_THAT_LONG}",
    f"the! ~lane! ~column! ~row! <racers:thing> (be|:) <new_keys:keys> {_THAT_LONG}",
)
def _lanes(
    talk: Talk,
    thing: str,
    keys: Expression,
    is_each: bool = False,
    holder: str = "",
    length: Expression | None = None,
    count: tree.Number | None = None,
) -> Lines:
    holder = holder or (thing if thing in HOLDERS else "lane")
    name = holder if thing in _NUMBERS else thing
    _check_the_count(count, keys, name)
    lengths = lines(tree.LaneLengths(name, (), (length,))) if length else ()
    return lines(tree.Lanes(name, keys, is_each, holder)) + lengths


def _check_the_count(count: tree.Number | None, keys: Expression, name: str) -> None:
    match keys:
        case tree.Range(tree.Number(low), tree.Number(high)):
            listed = high - low + 1
        case _:
            listed = len(tree.items_of(keys))
    if count and count.value != listed:
        raise Mistake(
            f"That makes {listed} {several(name)}, and not {count.value}. Change one of them."
        )


@row_phrase(
    "new_lanes",
    f"<keeper:is_each> <figure:count> <racers:thing> [in the race] {_THAT_LONG}",
    "<figure:count> <racers:thing> race",
    "[<keeper:is_each>] [one] <lane_holder:holder> for each of <figure:count> <things:thing>",
)
def _so_many_lanes(
    talk: Talk,
    count: tree.Number,
    thing: str,
    is_each: bool = False,
    holder: str = "",
    length: Expression | None = None,
) -> Lines:
    return _lanes(talk, thing, tree.Range(ONE, count), is_each, holder, length)


@row_phrase(
    "named_lanes", "<bare_name:key> <lane_holder:holder> [(,|and|, and) <named_lanes:rest>]"
)
def _named_lanes(
    talk: Talk, key: Expression, holder: str, rest: tuple[str, tuple[Expression, ...]] = ("", ())
) -> tuple[str, tuple[Expression, ...]]:
    return holder, (key, *rest[1])


@row_phrase("new_lanes", f"<keeper:is_each> a! <named_lanes> {_THAT_LONG}")
def _each_by_name(
    talk: Talk,
    is_each: bool,
    named_lanes: tuple[str, tuple[Expression, ...]],
    length: Expression | None = None,
) -> Lines:
    """`each player has a red row and a blue row`"""
    holder, keys = named_lanes
    return _lanes(talk, holder, tree.ListOf(keys) if keys[1:] else keys[0], is_each, holder, length)


@row_phrase("heading", "[<keeper>] <lane_holder> for (each|every) player")
def _for_each_player(talk: Talk, lane_holder: str, keeper: bool = False) -> Lines:
    raise Mistake("Players race on a track. Write a line like `track of 20 squares`.")


@row_phrase("lengths", "<length> [(,|and|, and) <lengths:rest>]")
def _lengths(
    talk: Talk, length: Expression, rest: tuple[Expression, ...] = ()
) -> tuple[Expression, ...]:
    return (length, *rest)


_SO_LONG = (
    f"(be [all|each] <lengths> [square] {_LONG}|[each] have <lengths> square [each]"
    "|(need|take|(must|have to) (move|go|run)) <lengths> (square|move) [to (finish|win)])"
)


@row_phrase(
    "heading",
    f"([all] [your] <lanes:row>|(each|every|a!) <one_lane:row> ['s lane]) {_SO_LONG}",
    f"(<lanes:row>|<one_lane:row>) <written_keys:keys> {_SO_LONG}",
    f"the (other|rest of the) <lanes:row> {_SO_LONG}",
)
def _so_long(
    talk: Talk, row: RowName, lengths: tuple[Expression, ...], keys: tuple[Expression, ...] = ()
) -> Lines:
    return lines(tree.LaneLengths(row.name, keys, lengths))


@row_phrase(
    "heading",
    f"the (race|track|course) {_SO_LONG}",
    "the (finish|finishing) [line] be (at|on) [square] <lengths>",
)
def _the_race_is_long(talk: Talk, lengths: tuple[Expression, ...]) -> Lines:
    lanes = [row for row in talk.names.rows if not row.is_card]
    if len(lanes) != 1:
        raise Mistake("Which lanes? Say something like `the horses need 10 steps`.")
    return _so_long(talk, lanes[0], lengths)


@row_phrase("parts_needed", "(<length>|a!) <lane_key:key> [(,|and|, and) <parts_needed:rest>]")
def _parts_needed(talk: Talk, key: Key, length: Expression = ONE, rest: Lines = ()) -> Lines:
    return _so_long(talk, key.row, (length,), (key.word,)) + rest


same(with_rows("heading"), f"{EACH} need <parts_needed>")

# The score card

_WITH_A_CARD = f"[{CARD} (with|of)]"


@row_phrase(
    "new_lanes",
    f"({EACH} (have|get) {_WITH_A_CARD}|(your|the!|each) {CARD} have|there be)"
    " [<figure:count>|these] boxes$ [,] <new_keys:keys>",
    f"{EACH} (have|get) {_WITH_A_CARD} [one] box$ for (each|every) <thing> <new_keys:keys>",
    f"{EACH} (have|get) {CARD} (with|of) numbers$ <new_keys:keys>",
    "[your] boxes$ (be|:) <new_keys:keys>",
)
def _boxes(
    talk: Talk, keys: Expression, count: tree.Number | None = None, thing: str = ""
) -> Lines:
    _check_the_count(count, keys, tree.BOX)
    return lines(tree.Boxes(keys))


@row_phrase("new_lanes", f"{EACH} (have|get) {_WITH_A_CARD} <figure:count> boxes$")
def _so_many_boxes(talk: Talk, count: tree.Number) -> Lines:
    return lines(tree.Boxes(tree.Range(ONE, count)))


fixed(
    with_rows("new_card"),
    {
        lines(
            tree.ScoreCard()
        ): f"([your|each player 's] {CARD} [have [these] boxes$]|[your] boxes$ [be]"
        f"|{EACH} (have|get) ([this] {CARD} [with [these] boxes$]|these boxes$)) :"
    },
)


@row_phrase(
    "box_head",
    "box$ <new_key:key>",
    "<new_key:key> box$",
    "box$ <bare_name:key> (:!|score!|be!|give!)",
    "<bare_name:key> box$",
)
@row_phrase("box_in_a_card", "<box_head:box>", "<any_new_key:key>")
def _box(talk: Talk, key: Expression = ZERO, box: tree.Box | None = None) -> tree.Box:
    return box or tree.Box(key)


@row_phrase("bonus_head", "bonus [<text>]")
def _bonus(talk: Talk, text: str = "Bonus") -> tree.Box:
    return tree.Box(tree.Word(text), True)


@row_phrase("quoted_head", "<text>")
def _quoted_box(talk: Talk, text: str) -> tree.Box:
    return tree.Box(tree.Word(text))


_IS_WORTH = "(score [you]|be worth|give [you]|be)"
_HEAD = "(<bonus_head:box>|<box_head:box>)"
_IN_A_CARD = "(<bonus_head:box>|<box_in_a_card:box>)"


@row_phrase(
    "heading",
    f"{_HEAD} (:|=|-|{_IS_WORTH} [:]) <box_worth:worth…>",
    "<quoted_head:box> (score [you]|be worth) <box_worth:worth…>",
    f"{_HEAD} : <sentences:worth…>",
    "[(you|everyone) (get|score)|there be] <bonus_head:box> of <box_worth:worth…>",
)
@row_phrase(
    "box_line",
    f"{_IN_A_CARD} (:|=|-|{_IS_WORTH} [:]) <box_worth:worth…>",
    f"{_IN_A_CARD} : <sentences:worth…>",
)
def _box_scores(talk: Talk, box: tree.Box, worth: Later[Lines]) -> Lines:
    with talk.inside(box):
        return block(box, worth.read() or NOTHING)


@row_phrase("heading", "<condition…> [,] [then] you (get|score) bonus of <box_points:points…>")
@row_phrase("heading", "<condition…> [,] [then] you (get|score) <bonus_points:points…>")
def _bonus_if(talk: Talk, condition: Later[Expression], points: Later[Lines]) -> Lines:
    with talk.inside(box := _bonus(talk)):
        return block(box, _worth_if(talk, points, condition.read()))


@row_phrase("bonus_points", "<figure> (bonus point|point bonus)")
def _bonus_points(talk: Talk, figure: tree.Number) -> Lines:
    return scored(talk, [Amount(figure)])


@row_phrase("open_heading", f"{_HEAD} :")
@row_phrase("box_line", f"{_IN_A_CARD} :")
@row_phrase("row_naming", f"{_HEAD} [:|=|-|{_IS_WORTH}]", "<quoted_head:box> (score|be worth)")
@row_phrase("box_naming", f"{_IN_A_CARD} (:|=|-|{_IS_WORTH})")
def _box_opens(talk: Talk, box: tree.Box) -> Lines:
    return lines(box)


@row_phrase(
    "box_line", "<key_list:keys>", "<new_key:keys>", "each player have boxes <new_keys:keys>"
)
@row_phrase("box_naming", "<key_list:keys>", "<new_key:keys>")
def _plain_boxes(talk: Talk, keys: Expression) -> Lines:
    return lines(tree.Boxes(keys))


same(with_rows("heading"), "<new_lanes>")
same(with_rows("open_heading"), "<new_card>")
same(with_rows("row_naming"), "<new_lanes>", "<new_card>")


@row_phrase("box_points", "[add up] <amounts>")
def _points(talk: Talk, amounts: Sequence[Amount]) -> Lines:
    return NOTHING if amounts[0].count == ZERO else scored(talk, amounts)


_OR_ELSE = "[,|;|.] (or [else]|otherwise|else|and|but|or just|,)"


@row_phrase(
    "box_worth",
    f"<box_points:points…> [,] [but] [only] <condition> [{_OR_ELSE} <box_worth:rest> [otherwise|if not]]",
)
def _worth_if(talk: Talk, points: Later[Lines], condition: Expression, rest: Lines = ()) -> Lines:
    """In `20 for two pairs, or 5 for a pair`, only the first that fits is scored."""
    first = block(tree.If(condition), points.read())
    if not rest or rest == NOTHING:
        return first
    if isinstance(asked := rest[0].phrase, tree.If):
        return first + block(tree.Otherwise(asked.question), rest[0].body) + rest[1:]
    return first + block(tree.Otherwise(), rest)


same(with_rows("box_worth"), "<box_points>")

# Endings

_ENDS = "the (game|race) (end|be over|finish|stop)"


@phrase("cards_late_heading", f"{_ENDS} (if|once|as soon as) <question…>", "play until <question…>")
@row_phrase("late_heading", f"{_ENDS} (if|once|as soon as) <question…>", "play until <question…>")
def _ends_when(talk: Talk, question: Later[Expression]) -> Lines:
    with talk.supposing(is_a_goal=True, has_you=False):
        return lines(tree.EndsWhen(question.read()))


# It comes after the headings of every text, such as `the game ends when anyone reaches 50`.
same("heading", "<late_heading>")
_THE_RACE = f"({WINS}|win the race)"


@row_phrase(
    "heading",
    f"first <one_lane:row> (to {FINISHES}|(to|past|over|across) {THE_END}|home) {_THE_RACE}",
    f"first <one_lane:row> to [reach|get to|move] [square] <length> [square] {_THE_RACE}",
)
def _race(talk: Talk, row: RowName, length: Expression | None = None) -> Lines:
    return (_so_long(talk, row, (length,)) if length else ()) + lines(tree.Race(row.name))


@row_phrase(
    "heading",
    f"{FIRST} (to|who|that) <row_feat:question…> {WINS}",
    f"whoever <row_feat:question…> first {WINS}",
)
@phrase(
    "cards_late_heading", f"{FIRST} (with|to (have|get|collect|make)) <card_goal:question…> {WINS}"
)
@phrase("cards_late_heading", "a! player win as soon as <question…>")
@row_phrase("late_heading", f"{FIRST} (with|to (have|get)) <holding:question…> {WINS}")
@row_phrase("heading", "a! player win as soon as <question…>")
def _first_who(talk: Talk, question: Later[Expression]) -> Lines:
    with talk.supposing(subject=THEY, they=None, is_a_goal=True):
        return lines(tree.FirstWho(question.read()))
