"""The numbers that are written in a text, each as a dial."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from thunderpig.lang.compiler import tree_of
from thunderpig.lang.dials.dial import Dial, Edit
from thunderpig.lang.mending import edits
from thunderpig.lang.mistakes import Spot
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.made_names import singular_of

_SMALL = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen",
    "nineteen", "twenty",
)  # fmt: skip
_WORDS = {word: value for value, word in enumerate(_SMALL)} | {
    "thirty": 30,
    "forty": 40,
    "fifty": 50,
}
# What is in quotes is matched only so that it can be passed over.
_NUMBER = re.compile(
    rf"""["“][^"”]*["”]|(?:\b|(?<=\bd))(\d{{1,3}}(?:,\d{{3}})+|\d{{1,9}}|{"|".join(_WORDS)})\b""",
    re.IGNORECASE,
)
# After these, a number is only a name: of a player, or of one face that is as likely as any other.
_NAMES_A_THING = re.compile(
    r"(?:\b(?:players?|team|every|no)|\b(?:roll|rolls|rolled|is) an?)\s+$", re.IGNORECASE
)
_IS_A_BOUND = re.compile(r"\s+or (?:more|less|higher|lower|over|under|above|below)", re.IGNORECASE)
_NEXT_WORD = re.compile(r"\s+([a-z]+)")
_PLURALS = ("points", "lives", "spaces", "squares", "rounds", "times", "tokens", "cards", "turns")
_LEFT_ALONE = (tree.Title, tree.Players, tree.Look, tree.Strategy, tree.EqualTeams, tree.Squads)
_SETS_THE_SIZE = (
    tree.FirstTo, tree.Rounds, tree.Setting, tree.PlainTrack, tree.EachStartsWith, tree.YourStarts,
    tree.TeamStarts, tree.Starts,
)  # fmt: skip
_ENDS_IT = re.compile(r"\b(?:wins?|out|game ends|game is over)\b", re.IGNORECASE)
_MOST_ROWS, _MOST_TIMES_AS_BIG, _BIGGEST_FACE = 3, 4, 6


class _Written(NamedTuple):
    value: int
    at: Spot
    length: int
    heading: tree.Phrase  # that it is in, or under


def numbers_in(text: str, *, each_alone: bool) -> list[Dial]:
    """Those most likely to matter come first.

    A goal may be written twice, so equal numbers also turn together. With `each_alone`, they are
    taken to be for different players too.
    """
    equal: dict[int, list[_Written]] = defaultdict(list)
    for each in _written_in(text):
        equal[each.value].append(each)
    groups: list[list[_Written]] = []
    for value, same in equal.items():
        is_one_thing = 1 < len(same) <= _MOST_ROWS and value > _BIGGEST_FACE
        groups += [same] if is_one_thing else []
        groups += [[each] for each in same] if each_alone or not is_one_thing else []

    def rank(group: Sequence[_Written]) -> tuple[bool, bool, int]:
        sets_the_size = any(isinstance(each.heading, _SETS_THE_SIZE) for each in group)
        ends_it = any(_ENDS_IT.search(edits.row_at(text, each.at.line)) for each in group)
        return not group[0].value, not (sets_the_size or ends_it), -group[0].value

    return [_dial(text, group) for group in sorted(groups, key=rank)]


def _written_in(text: str) -> Iterator[_Written]:
    for top in tree_of(text)[0].lines:
        heading = top.phrase
        is_a_map = isinstance(heading, tree.BoardHeading) and type(heading) is not tree.PlainTrack
        if is_a_map or isinstance(heading, _LEFT_ALONE):
            continue
        for number in sorted({line.number for line in tree.all_lines([top])} - {0}):
            found = list(_on_a_row(text, number, heading))
            # The rest of a setting is its range.
            yield from found[:1] if isinstance(heading, tree.Setting) else found


def _on_a_row(text: str, number: int, heading: tree.Phrase) -> Iterator[_Written]:
    row = edits.row_at(text, number)
    start = len(edits.indent_of(row))
    for found in _NUMBER.finditer(row, start, start + len(edits.words_of(row))):
        if not found[1]:
            continue
        is_a_name = _NAMES_A_THING.search(row[: found.start()])
        if not is_a_name or _IS_A_BOUND.match(row, found.end()):
            word = found[1].lower().replace(",", "")
            value = _WORDS[word] if word in _WORDS else int(word)
            yield _Written(value, Spot(number, found.start() + 1), len(found[1]), heading)


def _dial(text: str, group: Sequence[_Written]) -> Dial:
    now, heading = group[0].value, group[0].heading
    allowed = range(min(now, 1), _MOST_TIMES_AS_BIG * max(now, 2) + 1)
    if isinstance(heading, tree.Setting) and heading.low is not None and heading.high is not None:
        allowed = range(heading.low, min(heading.high + 1, allowed.stop), heading.step)

    def at(value: int) -> Edit:
        new = text
        for each in sorted(group, key=lambda each: each.at, reverse=True):
            new = _with_value(new, each, value)
        *first, last = sorted({each.at.line for each in group})
        rows = f"lines {', '.join(map(str, first))} and {last}" if first else f"line {last}"
        return Edit(f"Change {now:,} to {value:,} on {rows}", new)

    return Dial(now, now, allowed, at)


def _with_value(text: str, old: _Written, value: int) -> str:
    """`2 lives` becomes `1 life`, and the other way about."""
    after = _NEXT_WORD.match(edits.row_at(text, old.at.line), old.at.column - 1 + old.length)
    for one, many in (("die", "dice"), *((singular_of(each), each) for each in _PLURALS)):
        if after and after[1] in (one, many):
            words = f"{value} {one if value == 1 else many}"
            return edits.spliced(text, old.at, old.length + len(after[0]), words)
    return edits.spliced(text, old.at, old.length, str(value))
