"""Decides which of the things that players are given are kinds of token.

`each player has 3 guards` and `each player has 3 carrots` look alike, so the rest of the text decides.
A text that can be read with no kinds has none, and so keeps the meaning that it always had.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from thunderpig.lang import nouns
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.line import match_for, words_of
from thunderpig.lang.syntax.english.matching import matched
from thunderpig.lang.syntax.english.patterns import Meaning, finder, phrase, same
from thunderpig.lang.syntax.english.phrases.headings import EACH
from thunderpig.lang.syntax.english.talk import Talk
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames, stands_well
from thunderpig.lang.syntax.words import NUMBER_WORDS, RESERVED

_NEVER = RESERVED | {
    *NUMBER_WORDS, "token", "square", "dice", "player", "turn", "round", "card", "seat", "supply",
    "finish", "board", "landing", "route", "start", "on", "at", "each", "some", "no", "it", "be",
    "out",
}  # fmt: skip
_COUNTED = frozenset((
    "point", "score", "life", "live", "coin", "gold", "silver", "health", "heart", "money", "hp",
    "dollar", "pound", "energy", "fuel",
))  # fmt: skip
_ONLY_TOKENS_DO = frozenset(("move", "land", "capture", "catch", "bump", "bumped", "captured"))
_ONLY_NUMBERS_DO = frozenset(("lose",))  # unless another line shows that it is a token
_COORDINATE = re.compile(r"[a-l]\d{1,2}")
_MOST_TRIED = 24

_HAS = "(have|get|be given|take|control|use|play [as|with]|(start|begin) [off|out] with|be)"
_THE_REST = (
    "(everyone else|the other player|(each|every) other player|the (others|rest)) [each|all]"
)
HOLDER = (
    f"({EACH}|(player|p) <whole:seat>|<placing:seat> player|<just_one:seat>|<all_others:the_rest>)"
)
HAS_TOKENS = (
    f"[at the start [,]] ({HOLDER} ({_HAS} [(<whole:total>|these) token (:|,|-)]|'s token be)"
    "|player <faces:seat> token be|[the|your] token be)"
)
AND = "(,|and|, and|plus)"
phrase("all_others", _THE_REST)(lambda talk: True)
phrase("just_one", "one player")(lambda talk: 1)


@finder("new_noun")
def _new_noun(words: Sequence[Word], start: int, _: MadeNames) -> Iterator[tuple[int, Meaning]]:
    for end in (start + 1, start + 2):
        some = words[start:end]
        is_a_noun = all(each.text.isalpha() and each.forms.isdisjoint(_NEVER) for each in some)
        if end <= len(words) and is_a_noun and not (some[1:] and some[1].article):
            yield end, lambda talk, some=some: " ".join(each.text for each in some)


@finder("coordinate")
def _coordinate(words: Sequence[Word], start: int, _: MadeNames) -> Iterator[tuple[int, Meaning]]:
    piece = words[start].piece
    name = f"d{piece.text}" if piece.kind == "SIZE" else piece.text
    if piece.kind != "TEXT" and _COORDINATE.fullmatch(name):
        yield start + 1, lambda talk: tree.Square(name)


_WHERE = "[(on|in|at) <anything>]"


@phrase(
    "nouns", f"[<whole>|some|<setting>] <new_noun> [token] [each] {_WHERE} [{AND} <nouns:more>]"
)
@phrase("nouns", f"[<whole>|some] <new_noun> [token] {_WHERE} (.|;|{AND}) <given:more>")
def _nouns(
    talk: Talk, new_noun: str, whole: int = 0, more: tuple[str, ...] = (), **_: object
) -> tuple[str, ...]:
    return (nouns.singular(new_noun), *more)


phrase("given", f"{HAS_TOKENS} <nouns>")(lambda talk, nouns, **_: nouns)
phrase("anything", "[square] <figure>", "[your|their] <area>", "<coordinate>")(
    lambda talk, **_: None
)
same("anything", f"<anything> {AND} (<figure:more>|<coordinate:more>)")


class _Row(NamedTuple):
    line: tree.Line
    written: str
    is_at_left: bool

    def words(self, names: MadeNames) -> tuple[Word, ...]:
        return words_of(self.written, names)

    def can_be_read(self, names: MadeNames) -> bool:
        clauses = [self.line, *(self.line.body if self.line.is_inline else ())]
        if all(
            stands_well(each.phrase, names, is_at_left=self.is_at_left and each is self.line)
            for each in clauses
        ):
            return True
        words, opens = self.words(names), bool(clauses[-1].body)
        match = match_for(words, names, is_at_left=self.is_at_left, opens=opens).match
        return bool(match or matched("option_line", words, names).match)

    def says(self, some: frozenset[str], names: MadeNames) -> bool:
        return any(word.forms & some for word in self.words(names))

    def mentions(self, kind: str, names: MadeNames) -> bool:
        said = {word.text for word in self.words(names._replace(kinds=frozenset([kind])))}
        return not said.isdisjoint(nouns.spellings(kind))


def kinds_in(rules: tree.Rules, written: Sequence[str], names: MadeNames) -> frozenset[str]:
    at_left, rows = {id(line) for line in rules.lines}, dict[int, _Row]()
    for line in tree.all_lines(rules.lines):
        if not isinstance(line.phrase, tree.Row | tree.Meaning | tree.KeyInside | tree.Title):
            rows.setdefault(line.number, _Row(line, written[line.number - 1], id(line) in at_left))
    given = {
        number: nouns_given
        for number, row in rows.items()
        if row.is_at_left and (nouns_given := _given(row, names))
    }
    every = frozenset(
        [*dict.fromkeys(each for some in given.values() for each in some)][:_MOST_TRIED]
    )
    unread = [row for row in rows.values() if every and not row.can_be_read(names)]
    either = names._replace(kinds=every)
    if not any(row.can_be_read(either) or _moves_one(row, either) for row in unread):
        return frozenset()
    others = [row for number, row in rows.items() if number not in given]
    uses = {kind: _is_a_token(kind, others, either) for kind in every}
    kinds = {kind for kind in every if uses[kind]}
    is_settled = bool(kinds) or len(given) > 1
    for number, some in given.items():  # those that no other line settles
        is_a_stock = rows[number].says(frozenset(["start"]), names)
        if not (is_a_stock and is_settled) or kinds.intersection(some):
            kinds.update(kind for kind in some if uses.get(kind, False) is None)
    return frozenset(kinds)


def _given(row: _Row, names: MadeNames) -> list[str]:
    bare = names._replace(own=frozenset(), shared=frozenset())  # so that no two words are joined
    if (match := matched("given", row.words(bare), bare).match) is None:
        return []
    found = match.read(Talk(bare))
    assert isinstance(found, tuple)
    return [each for each in found if could_be_a_token(each)]


def could_be_a_token(noun: str) -> bool:
    return _COUNTED.isdisjoint(nouns.singular(noun).split())


def _moves_one(row: _Row, names: MadeNames) -> bool:
    """So that a slip in the one line that shows it does not turn the tokens into numbers."""
    return row.says(_ONLY_TOKENS_DO, names) and any(
        row.mentions(kind, names) for kind in names.kinds
    )


def _is_a_token(kind: str, rows: Sequence[_Row], either: MadeNames) -> bool | None:
    """None if every line makes sense both ways."""
    as_a_number = either._replace(kinds=either.kinds - {kind})
    as_a_token, answer = either.without(nouns.spellings(kind)), None
    for row in rows:
        if row.mentions(kind, either):
            if not row.can_be_read(as_a_number):
                if row.can_be_read(as_a_token):
                    return True
            elif row.says(_ONLY_NUMBERS_DO, either) or not row.can_be_read(as_a_token):
                answer = False
    return answer
