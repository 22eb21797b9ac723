"""Scratch's blocks as they are typed out, with their brackets, and with `end` in place of an indent."""

import re
from collections.abc import Iterator

from thunderpig.lang.mending import edits
from thunderpig.lang.mending.guess import Guess, Site
from thunderpig.lang.mending.wording.slips import all_mended

_A_BLOCK = re.compile(r"^if <.*> then$|\[[\w ]+ v\]|^repeat \(\d+\)$|^say \[", re.IGNORECASE)
_WITHOUT_BRACKETS = (
    (r"^say \[(.*)\].*", r'say "\1"'),
    (r"\[([\w ]+?)(?: v)?\]", r"\1"),
    (r"\((-?[\w ]+)\)", r"\1"),
    (r"^if <(.*)> then$", r"if \1:"),
    (r"<([^<>]+[<=>][^<>]+)>", r"\1"),
    (r"^repeat (\d+)$", r"repeat \1 times:"),
    (r"^else$", "otherwise:"),
)


def guesses(site: Site) -> Iterator[Guess]:
    """The row, and all the rows as far as its `end`."""
    if not _A_BLOCK.search(site.row.words):
        return
    new, depth = list[str](), 0
    for row in (site.row, *site.page.below(site.row)):
        if row.depth < site.row.depth:
            return
        words = all_mended(row.words, _WITHOUT_BRACKETS)
        depth -= words.casefold() in ("end", "otherwise:")
        if words.casefold() != "end":
            comment = edits.comment_of(edits.row_at(site.text, row.number))
            new.append(site.row.indent + edits.INDENT * depth + words + comment)
        depth += words.endswith(":")
        if not depth:
            text = edits.with_rows(site.text, site.row.number, row.number, new)
            yield Guess("Write it without Scratch's brackets", text, is_sure=True)
            return
        if not site.page.row(row.number + 1):
            return  # a note or a comment would be lost
