"""Guesses that change the words of the row: its readings, its slips mended, and its story left out."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import islice

from thunderpig.lang.mending import edits
from thunderpig.lang.mending.guess import Guess, Site, shown
from thunderpig.lang.mending.loose import loose_readings
from thunderpig.lang.mending.wording import rewordings, surely_mended
from thunderpig.lang.mending.wording.slips import Wording, all_mended
from thunderpig.lang.mending.wording.spelling import respelt_at
from thunderpig.lang.syntax.prose import title_on

_MOST_ASKED, _MOST_TRIED, _MOST_ROWS = 60, 4, 200
_RIVALS = 2  # how many more are asked about, once a sure one reads
_CLOSER = re.compile(r"end|end ?(?:if|repeat|for|while|loop)|done|fi|\}", re.IGNORECASE)


def readings(site: Site) -> Iterator[Guess]:
    for words in site.mistake.readings:
        text = edits.replaced(site.text, site.row.number, words)
        yield Guess(f"Write {shown(words)}", text, is_sure=True)


def guesses(site: Site) -> Iterator[Guess]:
    row = site.row
    if _CLOSER.fullmatch(row.words):
        label = f"Remove {shown(row.words)}, since a block ends where its indent does"
        yield Guess(label, edits.removed(site.text, row.number), is_sure=True)
    for wording in islice(readable(site), _MOST_TRIED):
        label, text = _label(row.words, wording), site.with_words(wording.with_comment)
        if (everywhere := _on_every_row(site, wording.words, text)) != text:
            yield Guess(f"{label} on every line", everywhere, wording.is_sure)
        yield Guess(label, text, wording.is_sure)


def loosely(site: Site) -> Iterator[Guess]:
    for wording in read_loosely(site) if site.reader.may_read_loosely else ():
        yield Guess(_written(wording), site.with_words(wording.with_comment), wording.is_sure)


def read_loosely(site: Site) -> Iterator[Wording]:
    row, reader = site.row, site.reader
    if site.page.body(row) or row.has_colon:
        kind = "open_line" if row.depth else "open_heading"
    else:
        kind = "line" if row.depth else "headings"
    return loose_readings(surely_mended(row.words), reader.names, reader.words, kind)


def advised(site: Site) -> Iterator[Guess]:
    """Some messages name the instructions that may have been meant."""
    if site.has("wrong-instruction"):
        question, colon, action = site.row.words.rpartition(": ")
        for instruction in site.mistake.quoted:
            if " " in instruction and instruction not in action.casefold():
                words = question + colon + instruction
                yield Guess(f"Write {shown(words)}", site.with_words(words))


def readable(site: Site) -> Iterator[Wording]:
    if site.reader.questions_left <= 0:
        return
    words, known = site.row.words, site.reader.words
    owners = site.page.owners(site.row)
    if owners and re.fullmatch(r"choose ?:?", owners[0].words, re.IGNORECASE) and words[0] != '"':
        yield Wording(re.sub(r"^['\"]?(.+?)['\"]?(?= if | ?:|$)", r'"\1"', words, count=1))
    last = _MOST_ASKED
    for place, wording in enumerate(rewordings(words, known)):
        # A heading that is also in the wrong place is moved by the next fix.
        if site.reads(wording.words) or (
            not place and site.reader.reads(wording.words, is_heading=True)
        ):
            yield wording
            last = min(last, place + _RIVALS) if wording.is_sure else last
        if place >= last or site.reader.questions_left <= 0:
            return
    if last < _MOST_ASKED:
        return
    column = site.reader.stuck_at(words, is_heading=not site.row.depth)
    yield from (
        Wording(each, False) for each in respelt_at(words, column, known) if site.reads(each)
    )


def _changes(old: str, new: str) -> list[tuple[str, str]]:
    before, after = old.split(), new.split()
    return [
        (" ".join(before[start:end]), " ".join(after[new_start:new_end]))
        for kind, start, end, new_start, new_end in SequenceMatcher(
            None, before, after
        ).get_opcodes()
        if kind != "equal"
    ]


def _label(old: str, wording: Wording) -> str:
    match _changes(old, wording.words):
        case [(gone, "")]:
            return f"Make {shown(gone)} a comment" if wording.left_out else f"Remove {shown(gone)}"
        case [(before, after)] if (
            _are_words(before + after)
            and before
            and not wording.left_out
            and "\n" not in wording.words
        ):
            return f"Change {shown(before)} to {shown(after)}"
    return _written(wording)


def _written(wording: Wording) -> str:
    left_out = f", leaving out {shown(wording.left_out)}" if wording.left_out else ""
    return f"Write {shown(wording.words)}{left_out}"


def _are_words(words: str) -> bool:
    return bool(re.fullmatch(r"[\w' ]+", words))


def _on_every_row(site: Site, words: str, text: str) -> str:
    """A real word may be right elsewhere, so it is changed only on the rows that have mistakes."""
    pairs = [(old.strip(".,:!"), new.strip(".,:!")) for old, new in _changes(site.row.words, words)]
    pairs = [(old, new) for old, new in pairs if old.isalpha() and new.replace("'", "").isalpha()]
    for row in site.page.rows[:_MOST_ROWS] if pairs and "\n" not in words else ():
        slips = [
            (rf"\b{old}\b(?!')", new.casefold())
            for old, new in pairs
            if row.number in site.mistaken or old.casefold() not in site.reader.words
        ]
        if row != site.row and title_on(row.words) is None:
            mended = all_mended(row.words, slips)
            if mended != row.words:
                text = edits.replaced(text, row.number, row.bullet + mended)
    return text
