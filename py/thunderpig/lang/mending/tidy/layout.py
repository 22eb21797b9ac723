"""Writes the sorted sentences out as a game: its title, its headings, and then its sections."""

import re
from collections.abc import Sequence

from thunderpig.lang.mending.edits import INDENT
from thunderpig.lang.mending.tidy.sorting import Entry, Kind
from thunderpig.lang.mending.tidy.times import as_an_order, has_everyone_rolling
from thunderpig.lang.syntax.tree import Time

_PLAY = (Time.ON_YOUR_TURN, Time.EACH_ROUND)
_CONTEST = re.compile(
    r"\b(?:whoever|anyone|winner|loser|tie[ds]?|draw|"
    r"(?:high|low|bigg|small|larg)(?:er|est)(?! than| di| one))\b",
    re.IGNORECASE,
)
_YOU = re.compile(r"\byour?\b(?! (?:all|both|each)\b)", re.IGNORECASE)
_THROWS = re.compile(r"\b(?:roll|throw)s? (?:\w+ ){0,3}?(?:di(?:c?e)|d\d+)\b", re.IGNORECASE)
_ABOUT_A_ROLL = re.compile(
    r"(?:if|when) (?:you (?:roll|throw|get)|it|the (?:roll|dice|total))", re.IGNORECASE
)


def laid_out(entries: Sequence[Entry]) -> str:
    entries = _with_times(entries)
    top = [each for each in entries if each.kind is Kind.TITLE]
    top += [each for each in entries if each.kind is not Kind.TITLE and not each.time]
    blocks = [
        each for each in top if each.body and re.match("rule|strategy", each.words, re.IGNORECASE)
    ]
    parts = [[row for each in top if each not in blocks for row in _rows(each)]]
    for time in Time:
        inside = [each for each in entries if each.time is time]
        if any(each.kind is Kind.INSTRUCTION for each in inside):
            rows = _section(_with_the_roll_first(inside))
            parts.append([f"{time.value}:", *(INDENT + row if row else "" for row in rows)])
        else:
            parts[0] += [each.words for each in inside]
    parts += map(_rows, blocks)
    return "\n\n".join("\n".join(part) for part in parts if part) + "\n"


def _rows(entry: Entry) -> list[str]:
    return [entry.words + entry.comment, *(INDENT + row if row else "" for row in entry.body)]


def _section(entries: Sequence[Entry]) -> list[str]:
    rows = [row for each in entries if not each.luck for row in _rows(each)]
    if luck := next((each.luck for each in entries if each.luck), None):
        return [*(each.words + each.comment for each in entries if each.luck), *luck.rows(rows)]
    return rows


def _with_times(entries: Sequence[Entry]) -> list[Entry]:
    """Instructions that do not say when they happen go with those that do, or else by who rolls."""
    untimed = [each for each in entries if each.kind is Kind.INSTRUCTION and not each.time]
    given = (each.time for each in entries if each.kind is Kind.INSTRUCTION and each.time in _PLAY)
    all_roll = [each for each in untimed if has_everyone_rolling(each.words)]
    if all_roll and _is_all_at_once(untimed):
        time = Time.EACH_ROUND
    else:
        time = Time.ON_YOUR_TURN if all_roll else next(given, None) or Time.ON_YOUR_TURN

    def placed(entry: Entry) -> Entry:
        if entry not in untimed:
            return entry
        is_an_order = time is Time.ON_YOUR_TURN and entry.is_read
        return entry._replace(
            time=time, words=as_an_order(entry.words) if is_an_order else entry.words
        )

    return [placed(each) for each in entries]


def _is_all_at_once(entries: Sequence[Entry]) -> bool:
    """`Each player rolls a die. If you roll a 6…` is about taking turns, unless the rolls are compared."""
    words = " ".join(each.words for each in entries)
    return bool(_CONTEST.search(words)) or not _YOU.search(words)


def _with_the_roll_first(entries: Sequence[Entry]) -> Sequence[Entry]:
    """A page may say what a 6 does before it says to roll."""
    rules = [each for each in entries if each.kind is Kind.INSTRUCTION]
    roll = next(
        (
            each
            for each in rules
            if _THROWS.search(each.words) and not _ABOUT_A_ROLL.match(each.words)
        ),
        None,
    )
    if roll and any(_ABOUT_A_ROLL.match(each.words) for each in rules[: rules.index(roll)]):
        return [roll, *(each for each in entries if each is not roll)]
    return entries
