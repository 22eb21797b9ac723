"""The parse tables that lark has made from grammar.lark."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from thunderpig.core.files import packaged

END = "$END"


class Keyword(NamedTuple):
    """One phrase of one terminal."""

    words: Sequence[str]
    terminal: str
    meaning: str


class Rule(NamedTuple):
    origin: str
    name: str | None  # one with no name hands its parts to the rule around it
    length: int
    kept: Sequence[int | None]


class Grammar(NamedTuple):
    phrases: Mapping[str, Sequence[str]]  # by terminal
    # For each state and symbol: a state to shift to, or minus one more than a rule's number.
    actions: Sequence[Mapping[str, int]]
    end: int
    rules: Sequence[Rule]
    by_first_word: Mapping[str, Sequence[Keyword]]  # longest first


def is_for_boards(terminal: str) -> bool:
    return terminal.startswith(("B_", "_B_"))


@cache
def grammar() -> Grammar:
    try:
        made = json.loads(packaged("lang/syntax/grammar.json"))
    except OSError:  # a checkout, which has the grammar but not its tables
        from thunderpig.lang.syntax.tables import tables

        made = tables()
    keywords = (
        Keyword(phrase.split(), terminal, meaning)
        for terminal, meanings in made["phrases"].items()
        for phrase, meaning in meanings.items()
    )
    by_first_word: dict[str, list[Keyword]] = {}
    for keyword in sorted(keywords, key=lambda each: (-len(each.words), each.terminal)):
        by_first_word.setdefault(keyword.words[0], []).append(keyword)
    phrases = {terminal: list(meanings) for terminal, meanings in made["phrases"].items()}
    rules = [Rule(*each) for each in made["rules"]]
    return Grammar(phrases, made["actions"], made["end"], rules, by_first_word)
