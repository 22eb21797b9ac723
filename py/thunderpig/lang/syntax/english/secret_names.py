"""A first look for a text's picks and secret dice, since any line may speak of them.

`pick a number from 1 to 6` had a meaning before there were secrets. It keeps that meaning unless the text
hides a pick, or has a line that cannot be read otherwise.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, cast

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.line import match_for, words_of
from thunderpig.lang.syntax.english.matching import Match, matched
from thunderpig.lang.syntax.english.phrases import secrets
from thunderpig.lang.syntax.english.phrases.secret_values import DICE
from thunderpig.lang.syntax.english.talk import Talk
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames, stands_well

_PICKING = frozenset(("pick", "think", "write", "show", "hold", "put", *secrets.VERBS))
# A text with none of these needs no closer look.
_CLUES = (
    "pick", "cho", "select", "think", "write", "finger", *secrets.VERBS, *secrets.HIDING_WORDS,
)  # fmt: skip


class _Row(NamedTuple):
    line: tree.Line
    words: tuple[Word, ...]
    is_at_left: bool

    @property
    def opens(self) -> bool:
        return bool(self.line.body) and not self.line.is_inline

    def match(self, names: MadeNames) -> Match | None:
        return match_for(self.words, names, is_at_left=self.is_at_left, opens=self.opens).match


def with_secrets(names: MadeNames, rules: tree.Rules, written: Sequence[str]) -> MadeNames:
    if not any(map("\n".join(written).casefold().__contains__, _CLUES)):
        return names
    at_left = {id(line) for line in rules.lines}
    rows = {
        line.number: _Row(line, words_of(written[line.number - 1], names), id(line) in at_left)
        for line in reversed(tree.all_lines(rules.lines))
        if not _is_plain(line, names, id(line) in at_left)
    }
    return _with_picks(_with_dice(names, rows, written), rows)


def _with_dice(names: MadeNames, rows: dict[int, _Row], written: Sequence[str]) -> MadeNames:
    hiding = names._replace(hides_dice=True)

    def hides_a_roll(row: _Row) -> bool:
        if not _says(row.words, *secrets.HIDING_WORDS):
            return False
        under = (words_of(written[each.number - 1], names) for each in tree.all_lines([row.line]))
        if not any(_says(words, "roll") for words in under):
            return False
        hidden = _hidden_by(row, hiding, secrets.HIDING, tree.InSecret())
        return any(_says(each.words, "roll") for each in hidden) or (
            row.opens and bool(hidden) and any(map(_is_a_roll, tree.all_lines(row.line.body)))
        )

    if not any(map(hides_a_roll, rows.values())):
        return names
    headings = (row for row in rows.values() if row.is_at_left and not row.line.body)
    if any(_says(row.words, "dice") and row.match(hiding) for row in headings):
        return hiding._replace(own=names.own | {DICE.text})  # `everyone has 5 dice`
    return hiding


def _with_picks(names: MadeNames, rows: dict[int, _Row]) -> MadeNames:
    by_row = {number: list(_picks_in(row.words, names)) for number, row in rows.items()}
    picks = [pick for each in by_row.values() for pick in each]
    picked = {pick.name.text for pick in picks}
    if (picks or names.hides_dice) and any(_has_a_guess(row.words) for row in rows.values()):
        picked |= {tree.A_GUESS.text} - names.all
    if not picked:
        return names
    words = (each for pick in picks for each in tree.items_of(pick.pool))
    wider = names._replace(
        own=names.own | picked,
        picks=frozenset(picked),
        has_votes=any(pick.is_for_a_player for pick in picks),
        offered=frozenset(each.text.casefold() for each in words if isinstance(each, tree.Word)),
    )

    def needs_them(row: _Row) -> bool:
        if not row.match(names):
            return bool(row.match(wider))
        is_about_one = any(by_row.get(each.number) for each in tree.all_lines([row.line]))
        hiding = (*secrets.HIDING, secrets.at_once)
        return is_about_one and bool(_hidden_by(row, names, hiding, tree.InSecret(), tree.AtOnce()))

    return wider if any(map(needs_them, rows.values())) else names


def _is_plain(line: tree.Line, names: MadeNames, is_at_left: bool) -> bool:
    is_whole = not line.is_inline or _is_plain(line.body[0], names.under(line.phrase), False)
    return is_whole and stands_well(line.phrase, names, is_at_left=is_at_left)


def _says(words: Sequence[Word], *forms: str) -> bool:
    return any(not word.forms.isdisjoint(forms) for word in words)


def _is_a_noun(words: Sequence[Word], place: int) -> bool:
    before = words[max(place - 1, 0) : place]
    return bool(words[place].article) or _says(before, "your", "their", "'s", "whose")


def _has_a_guess(words: Sequence[Word]) -> bool:
    """That someone makes, and not only `your guess`."""
    return any(
        "guess" in word.forms and (word.article == "a" or not _is_a_noun(words, place))
        for place, word in enumerate(words)
    )


def _picks_in(words: tuple[Word, ...], names: MadeNames) -> Iterator[tree.MakePick]:
    """Each that the row may make. How far its words go is not known yet, so every way is given."""
    hopeful, is_a_question = names._replace(picks=frozenset("?")), False
    for start, word in enumerate(words):
        is_a_question = _says([word], "if", "unless", "who", "whoever", "until") or (
            is_a_question and word.text not in (",", ":", "then")
        )
        if _is_a_noun(words, start) or word.forms.isdisjoint(_PICKING):
            continue
        for end in range(start + 2, len(words) + 1):
            is_made = not is_a_question or end == len(words) or _says(words[end:], "secret")
            if is_made and (match := matched("a_pick_made", words[start:end], hopeful).match):
                for meaning in (0, 1):  # if it has two
                    with suppress(Mistake):
                        talk = Talk(hopeful, words=words, picks=(meaning,))
                        yield cast("tree.MakePick", match.read(talk))


def _hidden_by(
    row: _Row, names: MadeNames, meanings: Sequence[object], *openers: tree.Opener
) -> list[Match]:
    """The parts of a row that say that something is done in secret."""
    found, waiting = [], [match] if (match := row.match(names)) else []
    for each in waiting:
        waiting += (inner for _, inner in each.slots)
        opens = (inner for slot, inner in each.slots if slot.kind == "opener" and not inner.slots)
        if each.meaning in meanings or any(_opener(it, names) in openers for it in opens):
            found.append(each)
    return found


def _opener(match: Match, names: MadeNames) -> object:
    with suppress(Mistake):
        return match.read(Talk(names))
    return None


def _is_a_roll(line: tree.Line) -> bool:
    if isinstance(line.phrase, tree.Unread):
        return "roll" in line.phrase.text.casefold()
    return isinstance(line.phrase, tree.Roll)
