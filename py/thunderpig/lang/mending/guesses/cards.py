"""A text that draws or plays cards without saying what is in the pile, or dealing any."""

import re
from collections.abc import Iterator

from thunderpig.lang.mending.guess import Guess, Site, shown

_OF_A_PACK = re.compile(
    r"\b(?:aces?|kings?|queens?|jacks?|spades?|clubs?|diamonds?|suits?|picture|a heart)\b", re.I
)
_STANDARD = "use a standard deck"


def guesses(site: Site) -> Iterator[Guess]:
    """Each such mistake ends with the heading that would mend it."""
    if not site.has("no-deck", "no-hands"):
        return
    headings = [site.mistake.quoted[-1]]
    if site.has("no-deck") and "deck" in headings[0]:
        headings.insert(0 if _OF_A_PACK.search(site.text) else 1, _STANDARD)
    for heading in headings:
        yield Guess(f"Add {shown(heading)}", site.with_heading(heading), heading == headings[0])
