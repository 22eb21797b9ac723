"""Games whose codes are of a wanted length, and what their QR codes hold."""

import random
import string

from tests.lang.texts import turn
from thunderpig.formats.code_parts import parts_of
from thunderpig.formats.links import code_for
from thunderpig.formats.shared_games import SharedGame

OPEN = "https://school.example/thunderpig/#/open/"


def game(title, group="Owls", padding=0):
    """The padding is a comment that does not compress: about one letter of code for each."""
    letters = "".join(random.Random(title).choices(string.ascii_lowercase, k=padding))
    text = turn("roll 1 die\nyou score the roll", f"game {title}\n# {letters}\nfirst to 9 wins")
    return SharedGame(text, title.lower(), group, "2030-01-01T10:00:00Z")


def links_of(shared):
    return [OPEN + part for part in parts_of(code_for(shared.as_json()))]
