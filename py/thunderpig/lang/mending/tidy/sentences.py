"""Cuts a page into its sentences, without their bullets, numbers and labels."""

import re
from collections.abc import Iterator, Sequence
from textwrap import dedent
from typing import NamedTuple

from thunderpig.lang.mending.edits import comment_of, words_of
from thunderpig.lang.mending.page import Page, Row, is_unfinished
from thunderpig.lang.mending.tidy.labels import Label, labelled
from thunderpig.lang.mending.tidy.times import timed
from thunderpig.lang.mending.wording.slips import unquoted
from thunderpig.lang.remarks import mistakes_in
from thunderpig.lang.syntax.prose import note_on, title_on
from thunderpig.lang.syntax.tree import Time
from thunderpig.lang.syntax.words import typed_lines, without_bullet

_FULL_STOP = re.compile(
    r"(?<!\be\.g)(?<!\bi\.e)(?<!\betc)[.!?]+(?: +|(?<=[a-z]{2}\.)(?=[A-Z]))(?=\w)(?![^()]*\))"
)
_A_QUESTION = re.compile(
    r"(?:if|when)\b(?:(?! you\b|,| then\b).){0,4}(?:you\b)?(?:(?! you\b|,| then\b).)*",
    re.IGNORECASE,
)
_MARKDOWN_TITLE = re.compile(r"# +([A-Z](?: ?[\w'!]){1,30}) *")
_OPENS_A_BLOCK = r"if|when|otherwise|else|repeat|for each|for every|choose"
# These hold for their own row. The others hold until the next label.
_FOR_ONE_ROW = (Label.NAME, Label.PLAYERS, Label.BITS, Label.BOARD, Label.CREDIT)


class Sentence(NamedTuple):
    words: str
    label: Label | None = None
    comment: str = ""
    body: Sequence[str] = ()  # the rows that were indented under it
    is_aside: bool = False  # a note or a comment, which is kept just as it is
    starts_row: bool = True
    ends_row: bool = True


def is_prose(text: str) -> bool:
    """Whether it has no section yet, and so nothing in it is where a game would have it."""
    page, mistakes = Page(text), mistakes_in(text)
    mistaken = {each.line for each in mistakes}

    def is_a_section(row: Row) -> bool:
        if labelled(row.words)[0] or row.starts_with(_OPENS_A_BLOCK) or row.depth:
            return False
        if page.body(row):
            return row.has_colon or row.number not in mistaken
        return len(mistakes) == 1 and ":" in row.words and bool(timed(row.words)[0])

    return bool(mistakes) and not any(map(is_a_section, page.rows))


def sentences_in(text: str) -> list[Sentence]:
    rows, sentences = typed_lines(text), list[Sentence]()
    page, place = Page("\n".join(rows)), 0
    label: Label | None = None
    while place < len(rows):
        written, row = rows[place], page.row(place + 1)
        place += 1
        if not row:
            if not sentences and (title := _MARKDOWN_TITLE.fullmatch(written)):
                sentences.append(Sentence(title[1], Label.NAME))
            elif written.strip():
                sentences.append(Sentence(written.strip(), is_aside=True))
            elif sentences and sentences[-1].label is label and label in _FOR_ONE_ROW:
                label = None
            continue
        new_label, words = labelled(_bare(written))
        if _owns_its_body(page, row, new_label, words):
            end = page.end_of(row)
            body = dedent("\n".join(each.expandtabs(4) for each in rows[place:end])).split("\n")
            sentences.append(Sentence(_bare(written), None, comment_of(written), body))
            place = end
            continue
        while is_unfinished(words) and (more := page.row(place + 1)) and not more.bullet:
            if (
                labelled(more.words)[0]
                or not more.words[0].islower()
                or more.starts_with("if|when")
            ):
                break
            words, place = f"{words} {more.words}", place + 1
        if label is Label.SET_UP and timed(words)[0] in (Time.ON_YOUR_TURN, Time.EACH_ROUND):
            label = None
        label = new_label or label
        sentences += _split(words, label, comment_of(written))
        if (
            label in _FOR_ONE_ROW
            and (words or label is Label.BOARD)
            and not (row.bullet and not new_label)
        ):
            label = None
    return sentences


def _bare(written: str) -> str:
    words = re.sub(r"\*\*|__", "", words_of(written))
    words = without_bullet(words).strip()
    return re.sub(r"^(?:rule|step) ?\d+ ?[:.)-] *(?=\S)", "", words, flags=re.IGNORECASE)


def _owns_its_body(page: Page, row: Row, label: Label | None, words: str) -> bool:
    """A label or a time only says where its rows go. They are sentences like any others."""
    body = page.body(row)
    if not body or (label and (words or label is not Label.BOARD)):
        return False
    if label:  # a picture, and not the rule sheet's `Board:`
        return not re.search(r"[a-z]{3}", body[0].words)
    time, rest = timed(words)
    return not (time and not rest) and (row.has_colon or row.starts_with(_OPENS_A_BLOCK))


def _split(words: str, label: Label | None, comment: str) -> Iterator[Sentence]:
    if note_on(words) is not None:
        yield Sentence(words + comment, is_aside=True)
        return
    is_whole = label in (Label.NAME, Label.CREDIT) or title_on(words) is not None
    parts = [words] if is_whole else _parts(words)
    if not words and comment:
        yield Sentence(comment.strip(), is_aside=True)
    for place, part in enumerate(filter(None, parts), 1):
        is_last = place == len(parts)
        yield Sentence(
            part, label, comment if is_last else "", starts_row=place == 1, ends_row=is_last
        )


def _parts(words: str) -> list[str]:
    parts, start = list[str](), 0
    for end in [*(found.end() for found in _FULL_STOP.finditer(unquoted(words))), len(words)]:
        part, start = words[start:end].strip(), end
        # `If you roll a 5. Then you win` is one rule, unless its first half is already whole.
        if parts and part.lower().startswith("then ") and _A_QUESTION.fullmatch(parts[-1]):
            part = f"{parts.pop().rstrip('.!?')}, t{part[1:]}"
        parts.append(part)
    return parts
