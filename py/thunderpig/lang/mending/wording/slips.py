"""A slip is a pattern, and what to write in its place. Words in quotes are never touched."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

Slip: TypeAlias = tuple[str, str]

# Where an instruction can start: at the start of the row, or after a question.
START = r"(?:^|(?<=: )|(?<=:)|(?<=, )|(?<=then ))"
COUNT = r"(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty)"
_QUOTED = re.compile(r'["“”„«][^"“”»]*["“”»]')


class Wording(NamedTuple):
    words: str  # perhaps several rows
    is_sure: bool = True
    left_out: str = ""  # chatter, to be kept as a comment

    @property
    def with_comment(self) -> str:
        return f"{self.words}  # {self.left_out}" if self.left_out else self.words


def unquoted(words: str) -> str:
    """Of the same length, with what is inside quotes blotted out."""
    return _QUOTED.sub(lambda found: '"' + "\0" * (len(found[0]) - 2) + '"', words).replace(
        "’", "'"
    )


def all_mended(words: str, slips: Sequence[Slip]) -> str:
    for slip in slips:
        words = _mended(words, slip)
    return words


def each_mended(words: str, slips: Sequence[Slip]) -> Iterator[str]:
    """One slip at a time."""
    return (new for slip in slips if (new := _mended(words, slip)) != words)


def in_the_case_of(old: str, new: str) -> str:
    if len(old) > 1 and old.isupper():
        return new.upper()
    return (
        new[:1].upper() + new[1:] if old[:1].isupper() and old[:2] not in ("I", "I ", "I'") else new
    )


def _mended(words: str, slip: Slip) -> str:
    pattern, template = slip
    matches = list(re.finditer(pattern, unquoted(words), re.IGNORECASE))
    for found in reversed(matches):
        new = in_the_case_of(found[0], _filled(template, found, words))
        words = words[: found.start()] + new + words[found.end() :]
    return words.strip() if matches else words


def _filled(template: str, found: re.Match[str], words: str) -> str:
    """As `found.expand`, but from the words as they were before their quotes were blotted out."""
    return re.sub(r"\\(\d)", lambda group: words[slice(*found.span(int(group[1])))], template)
