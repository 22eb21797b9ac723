"""A text that speaks of teams without saying who is on them, or what they share."""

import re
from collections.abc import Iterator

from thunderpig.lang.mending import edits
from thunderpig.lang.mending.guess import Guess, Site, shown

_A_COUNT = re.compile(
    r"(?!.*\b(?:teams?|against|vs?)\b).*\b(?:\d+|two|three|five)\W+players?\b.*", re.IGNORECASE
)
_FOR_TWO = re.compile(r"\D*\b(?:[123]|two|three)(?: (?:to|or) [23])? players?\W*", re.IGNORECASE)
_RIVALS = re.compile(r"(\w+(?: \w+)?) (?:against|versus|vs?\.?) (\w+(?: \w+)?)\W*", re.IGNORECASE)
_A_TEAM = re.compile(r"\b((?:your|their|the other|each) team)\b(?!')", re.IGNORECASE)


def guesses(site: Site) -> Iterator[Guess]:
    """Each such mistake ends with the heading that would mend it."""
    rivals = _RIVALS.fullmatch(site.row.words) if site.has("unreadable", "unknown-word") else None
    if rivals and not site.row.depth and _are_teams(site, rivals[1]):
        words = f"the teams are {rivals[1]} and {rivals[2]}"
        yield Guess(f"Write {shown(words)}", site.with_words(words))
    if not site.has("teams"):
        return
    heading = site.mistake.quoted[-1]
    count = next(
        (row for row in site.page.rows if not row.depth and _A_COUNT.fullmatch(row.words)), None
    )
    if heading.startswith("for ") and count:
        yield Guess(
            f"Write {shown(heading)}", edits.replaced(site.text, count.number, heading), True
        )
    elif heading.startswith("everyone else"):
        yield Guess(
            f"Add {shown(heading)}", edits.inserted_after(site.text, site.row.number, heading)
        )
    elif heading.startswith("play in") and count and _FOR_TWO.fullmatch(count.words):
        words = f"for 4 players\n{heading}"
        yield Guess(f"Write {shown(words)}", edits.replaced(site.text, count.number, words), True)
    else:
        yield Guess(
            f"Add {shown(heading)}", site.with_heading(heading), heading.startswith("play in")
        )
    if heading.startswith("teammates") and _A_TEAM.search(site.row.words):
        words = _A_TEAM.sub(r"everyone on \1", site.row.words, count=1)
        yield Guess(f"Write {shown(words)}", site.with_words(words))


def _are_teams(site: Site, name: str) -> bool:
    """At the very top, `Cats vs Dogs` is likelier to be a title, unless the rules go on about them."""
    text = site.text.lower()
    return site.row != site.page.rows[0] or "team" in text or text.count(name.lower()) > 1
