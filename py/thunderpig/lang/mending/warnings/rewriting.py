"""Carries out a fix's edits on the text, and keeps as much of the writer's wording as it can."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from textwrap import indent

from thunderpig.lang.compiler import tree_of
from thunderpig.lang.mending import edits
from thunderpig.lang.mending.warnings.findings import Drop, Edit, Insert, Reword, Splice, said
from thunderpig.lang.mending.warnings.study import Study
from thunderpig.lang.syntax import tree

_ARTICLE = re.compile(r"\b(?:the|an?)\s+$", re.IGNORECASE)


def edited(study: Study, changes: Sequence[Edit]) -> str:
    """Printing a row afresh is always right. Changing one clause is kinder, if it reads the same."""
    sure, gentle = (_applied(study, changes, is_gentle=each) for each in (False, True))
    return gentle if gentle == sure or _meaning(gentle) == _meaning(sure) else sure


def _meaning(text: str) -> object:
    def shape(lines: Sequence[tree.Line]) -> object:
        return [(line.phrase, shape(line.body)) for line in lines]

    return shape(tree_of(text)[0].lines)


def _applied(study: Study, changes: Sequence[Edit], *, is_gentle: bool) -> str:
    by_row: dict[int, list[Edit]] = defaultdict(list)
    for change in changes:
        by_row[_row_of(change)].append(change)
    text = study.text
    for number in sorted(by_row, reverse=True):  # so that the rows still to come keep their numbers
        text = _row_changed(study, text, number, by_row[number], is_gentle)
    return text


def _row_of(change: Edit) -> int:
    if isinstance(change, Splice):
        return change.at.line
    is_below = isinstance(change, Insert) and change.is_after
    return _last_row(change.line) if is_below else change.line.number


def _last_row(line: tree.Line) -> int:
    return max(line.number, _last_row(line.body[-1])) if line.body else line.number


def _row_changed(study: Study, text: str, number: int, changes: list[Edit], is_gentle: bool) -> str:
    words: dict[int, str] = {}  # for lines of this row, by their id
    above = []
    for change in changes:
        if isinstance(change, Splice):
            text = edits.spliced(text, *change)
        elif isinstance(change, Reword):
            words[id(change.line)] = change.words
        elif isinstance(change, Drop):
            words[id(change.line)] = "" if study.beside(change.line)[1:] else "go on"
            if (last := _last_row(change.line)) > number:
                text = edits.removed(text, number + 1, last)
        elif not study.starts_its_row(change.line) and change.line.number == number:
            own = words.get(id(change.line), said(change.line.phrase))
            pair = (own, change.words) if change.is_after else (change.words, own)
            words[id(change.line)] = "\n".join(pair)
        elif change.is_after:
            text = edits.inserted_after(text, number, change.words, study.indent_of(change.line))
        else:
            above.append(indent(change.words, study.indent_of(change.line)))
    if words:
        lines = study.on_row(number)
        new = _one_clause_changed(study, lines, words) if is_gentle else None
        new = new or _printed([each for each in lines if study.starts_its_row(each)], words)
        text = edits.replaced(text, number, new) if new else edits.removed(text, number)
    return edits.inserted_before(text, number, "\n".join(above), "") if above else text


def _printed(lines: Sequence[tree.Line], words: Mapping[int, str]) -> str:
    rows = []
    for line in lines:
        own = words[id(line)] if id(line) in words else said(line.phrase)
        inside = [each for each in line.body if each.number == line.number]
        body = _printed(inside, words) if own.endswith(":") else ""
        if "\n" in body:
            rows.append(f"{own}\n{indent(body, edits.INDENT)}")
        elif own:
            rows.append(f"{own} {body}".rstrip())
    return "\n".join(rows)


def _one_clause_changed(
    study: Study, lines: Sequence[tree.Line], words: Mapping[int, str]
) -> str | None:
    line = next(each for each in lines if id(each) in words)
    new, row = words[id(line)], study.rows[line.number - 1]
    if len(words) > 1 or not new:
        return None
    if study.is_one_sentence(line.number):
        return _with_the_same_change(edits.words_of(row), said(line.phrase), new)
    start, end = study.span_of(line)
    before = _ARTICLE.sub("", row[len(edits.indent_of(row)) : start])
    after = edits.words_of(row[end:])
    if "\n" not in new:
        return f"{before}{new} {after}".rstrip()
    if after or not before:
        return None
    return f"{before.rstrip(' ,:')}:\n{indent(new, edits.INDENT)}"


def _with_the_same_change(sentence: str, old: str, new: str) -> str | None:
    """If the printed phrase has 6 in place of 7, so may the writer's own sentence."""
    was, now = old.rstrip(":").split(), new.rstrip(":").split()
    while was[1:] and now[1:] and was[0] == now[0]:
        was, now = was[1:], now[1:]
    while was[1:] and now[1:] and was[-1] == now[-1]:
        was, now = was[:-1], now[:-1]
    found = re.search(rf"(?<!\w){re.escape(' '.join(was))}(?!\w)", sentence, re.IGNORECASE)
    return sentence[: found.start()] + " ".join(now) + sentence[found.end() :] if found else None
