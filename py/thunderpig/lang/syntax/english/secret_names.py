"""A first look for a text's picks and secret dice, since any line may speak of them.

`pick a number from 1 to 6` had a meaning before there were secrets. It keeps that meaning unless some line
of the text cannot be read without them.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import cast

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.line import match_for, words_of
from thunderpig.lang.syntax.english.matching import Match, matched
from thunderpig.lang.syntax.english.phrases.secret_values import DICE
from thunderpig.lang.syntax.english.phrases.secrets import in_secret, roll_secret_dice
from thunderpig.lang.syntax.english.talk import Talk
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames, stands_well

_PICKING = frozenset((
    "pick", "think", "write", "bid", "bet", "guess", "vote", "kick", "dive", "shoot", "offer", "call",
))  # fmt: skip
_HIDING = frozenset((
    "secret", "secretly", "private", "privately", "hidden", "hide", "cup", "see", "showing", "telling",
    "tell", "show", "behind", "under", "down",
))  # fmt: skip
_CLUES = ("pick", "cho", "select", *_PICKING, *_HIDING, "dice")
_Row = tuple[tuple[Word, ...], tree.Line, bool]  # the last is whether it is at the far left


def with_secrets(names: MadeNames, rules: tree.Rules, written: Sequence[str]) -> MadeNames:
    at_left = {id(line) for line in rules.lines}
    rows = {
        line.number: (words_of(row, names), line, id(line) in at_left)
        for line in reversed(tree.all_lines(rules.lines))
        if any(map((row := written[line.number - 1]).casefold().__contains__, _CLUES))
        and not _is_plain(line, names, id(line) in at_left)
    }
    hides_dice = any(_hides_dice(row, names) for row in rows.values())
    if not hides_dice and all(_match(row, names) for row in rows.values()):
        return names
    picks = [pick for words, _, _ in rows.values() for pick in _picks_in(words, names)]
    picked = {pick.name.text for pick in picks}
    if picks and any(_says(words, "guess") for words, _, _ in rows.values()):
        picked |= {tree.A_GUESS.text} - names.all
    is_counted = hides_dice and any(_hands_out_dice(row, names) for row in rows.values())
    words = (each for pick in picks for each in tree.items_of(pick.pool))
    wider = names._replace(
        own=names.own | picked | ({DICE.text} if is_counted else set()),
        picks=frozenset(picked),
        offered=frozenset(each.text.casefold() for each in words if isinstance(each, tree.Word)),
        hides_dice=hides_dice,
    )
    is_needed = any(_match(row, wider) and not _match(row, names) for row in rows.values())
    return wider if is_needed or hides_dice else names


def _is_plain(line: tree.Line, names: MadeNames, is_at_left: bool) -> bool:
    is_whole = not line.is_inline or _is_plain(line.body[0], names.under(line.phrase), False)
    return is_whole and stands_well(line.phrase, names, is_at_left=is_at_left)


def _says(words: Sequence[Word], *forms: str) -> bool:
    return any(not word.forms.isdisjoint(forms) for word in words)


def _match(row: _Row, names: MadeNames) -> Match | None:
    words, line, is_at_left = row
    opens = bool(line.body) and not line.is_inline
    return match_for(words, names, is_at_left=is_at_left, opens=opens).match


def _picks_in(words: tuple[Word, ...], names: MadeNames) -> Iterator[tree.MakePick]:
    """Each that the row may make. How far its words go is not known yet, so every way is given."""
    hopeful, is_a_question = names._replace(picks=frozenset("?")), False
    for start, word in enumerate(words):
        is_a_question = _says([word], "if", "unless", "who", "whoever", "until") or (
            is_a_question and word.text not in (",", ":", "then")
        )
        is_a_noun = word.article or _says(words[start - 1 : start], "your", "their", "'s")
        if is_a_noun or word.forms.isdisjoint(_PICKING):
            continue
        for end in range(start + 2, len(words) + 1):
            if match := matched("a_pick_made", words[start:end], hopeful).match:
                with suppress(Mistake):
                    pick = cast("tree.MakePick", match.read(Talk(hopeful)))
                    if not is_a_question or _says(words[end:], "secret") or end == len(words):
                        yield pick


def _hides_dice(row: _Row, names: MadeNames) -> bool:
    words, line, _ = row
    if not any(_says([word], *_HIDING) and word.text not in names.all for word in words):
        return False
    if line.body and not line.is_inline:
        opener = matched("unseen", words[:-1] if _says(words[-1:], ":") else words, names).match
        return bool(opener) and any(map(_is_a_roll, tree.all_lines(line.body)))
    match = _match(row, names._replace(hides_dice=True))
    return bool(match and _has_a_secret_roll(match, names))


def _hands_out_dice(row: _Row, names: MadeNames) -> bool:
    """As `everyone has 5 dice` does."""
    words, line, is_at_left = row
    is_about_dice = is_at_left and not line.body and _says(words, "dice")
    return is_about_dice and bool(_match(row, names._replace(hides_dice=True)))


def _is_a_roll(line: tree.Line) -> bool:
    if isinstance(line.phrase, tree.Unread):
        return "roll" in line.phrase.text.casefold()
    return isinstance(line.phrase, tree.Roll)


def _has_a_secret_roll(match: Match, names: MadeNames) -> bool:
    inner = [each for _, each in match.slots]
    is_an_opener = any(matched("unseen", tuple(each.words), names).match for each in inner[:1])
    if is_an_opener or match.meaning in (in_secret, roll_secret_dice):
        return _says(match.words, "roll")
    return any(_has_a_secret_roll(each, names) for each in inner)
