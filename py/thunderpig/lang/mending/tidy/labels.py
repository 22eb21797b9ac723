"""The labels on a page of rules, such as `How to play:`. They include those of the app's rule sheet."""

import re
from enum import Enum


class Label(Enum):
    """Each value is the ways to write it."""

    NAME = r"name|title|(?:game|game's) name|name of (?:the|my|our) game"
    PLAYERS = r"players|(?:number|no\.?) of players|how many players\??"
    BITS = (
        r"bits|equipment|materials|contents|pieces|"
        r"(?:what |things |stuff )?you(?: will|'ll)? need(?: to play)?"
    )
    BOARD = r"(?:the )?board(?= *: *\S| *: *$)"
    SET_UP = r"set[- ]?up|setting up|preparations?|getting (?:ready|started)|before you (?:start|play|begin)"
    AIM = (
        r"(?:the )?(?:aim|goal|object|objective)(?: of the game)?|"
        r"how (?:to|you|do you) win\??|to win|winning|who wins\??|(?:the )?winner(?= *:| *$)"
    )
    RULES = (
        r"(?:the |my |our |game |special |extra |other )?rules|how (?:to|you|do you) play\??|instructions|"
        r"to play|playing|game ?play|scoring|steps|method|what (?:to|you) do"
    )
    ENDING = r"(?:the )?ending|how it ends"
    CREDIT = (
        r"credits?|(?:made |invented |written |created )?by|authors?|ages?|tips?|hints?|example"
    )


_LABELS = {
    label: re.compile(rf"(?:{label.value}) *(?:[:=]-? *|[-–—] +|[.!]?$)", re.IGNORECASE)
    for label in Label
}


def labelled(words: str) -> tuple[Label | None, str]:
    """The label that a row starts with, if it has one, and the rest of the row."""
    for label, pattern in _LABELS.items():
        if found := pattern.match(words.replace("’", "'")):
            return label, words[found.end() :]
    return None, words
