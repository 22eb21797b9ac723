"""What the editor and `check` say about a text: its mistakes and warnings, and how to mend them.

Remarks are quick, and fixes are found only when they are asked for. Each part of mending/ is loaded
by the function that needs it.
"""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal, NamedTuple

from thunderpig.lang.compiler import compile_rules
from thunderpig.lang.mistakes import BadRules, Mistake
from thunderpig.lang.text import rules_text

MOST_FIXES = 3


class Fix(NamedTuple):
    label: str
    text: str  # the whole new text


class Remark(NamedTuple):
    line: int
    column: int
    level: Literal["mistake", "warning"]
    code: str  # a name for its kind, such as `never-true`
    message: str


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Matching makes so many small objects that collecting as it goes would double its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@lru_cache(maxsize=64)  # each remark's fixes start from them, and each guess is tried by them
def mistakes_in(text: str | bytes) -> Sequence[Mistake]:
    """Those found by reading it, or else the one that stops a game of it from starting."""
    try:
        compile_rules(text)().start()
    except BadRules as bad:
        return bad.mistakes
    except Mistake as mistake:
        return [mistake.with_traceback(None)]
    return []


def remarks_on(text: str | bytes) -> list[Remark]:
    """In line order. A text has warnings only once it has no mistake."""
    if mistakes := mistakes_in(text):
        return [
            Remark(each.line, each.column, "mistake", each.code, each.message) for each in mistakes
        ]
    from thunderpig.lang.mending.warnings import warnings_on

    return warnings_on(rules_text(text))


@_without_collecting()
def fixes_for(text: str | bytes, remark: Remark) -> list[Fix]:
    """At most three, the likeliest first. Each has been compiled."""
    try:
        text = rules_text(text)
    except BadRules:
        return []
    if remark.level == "mistake":
        return _fixes_for_mistake_on(text, remark.line)
    from thunderpig.lang.mending.warnings import fixes_for_warning

    return [] if mistakes_in(text) else fixes_for_warning(text, remark)


@_without_collecting()
def tidied(text: str) -> str | None:
    """A page of plain sentences as a game, or None if that cannot be done."""
    from thunderpig.lang.mending.tidy import tidied

    return tidied(text)


def _fixes_for_mistake_on(text: str, line: int) -> list[Fix]:
    from thunderpig.lang.mending.fixes import fixes_for_mistake

    mistake = next((each for each in mistakes_in(text) if each.line == line), None)
    return fixes_for_mistake(text, mistake) if mistake else []
