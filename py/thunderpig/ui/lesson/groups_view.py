"""The groups as the class sees them: who is in each, and whose game it plays."""

import math

import htpy as h
from htpy import Node

from thunderpig.formats.classes import Class
from thunderpig.ui.lesson.class_set_up import ClassSetUp
from thunderpig.ui.lesson.open_class import OpenClass
from thunderpig.ui.lesson.register import Register, group_title
from thunderpig.ui.widgets.buttons import button, sentence

_MOST_ACROSS = 5


def groups(the_class: Class, now: float) -> Node:
    if not the_class.groups:
        make = button("Make groups from a class list", ClassSetUp.edit_class(False), look="link")
        return h.p(".no-groups")["Work in two groups, or more. ", make]
    day, is_inventing = the_class.today(now), the_class.step == "invent"
    swaps = {} if is_inventing else the_class.swaps(now)

    def card(place: int) -> Node:
        here = [name for name in the_class.groups[place] if name not in day.absent]
        names: Node = [
            [h.span[h.bdi[name], "," if name != here[-1] else None], " "] for name in here
        ]
        return h.li(data_seat=place % 12)[
            h.h3[group_title(the_class, place), _swap(the_class, place, swaps)],
            h.p[names or (h.small["Nobody is here."] if the_class.names else None)],
        ]

    count = len(the_class.groups)
    rows = math.ceil(count / (3 if count < 7 else 4 if count < 13 else _MOST_ACROSS))
    cards = h.ol(tabindex=0, aria_label="Groups", style=f"--across:{math.ceil(count / rows)}")
    mix = button("Mix the groups again", OpenClass.shuffle(), look="link", id="mix")
    undo = button("Undo mixing", OpenClass.undo_mixing(), look="link", id="undo-mixing")
    return h.div("#groups")[
        cards[map(card, range(count))],
        h.footer[
            button("Move people, or name a group", Register.take_register(), look="link"),
            mix if the_class.names and is_inventing else None,
            undo if day.before_mixing and is_inventing else None,
        ],
    ]


def _swap(the_class: Class, place: int, swaps: dict[int, int]) -> Node:
    if (other := swaps.get(place)) is None:
        return None
    name = the_class.group_name(other).strip()
    words = " swaps with {other}" if swaps[other] == place else " plays {other}'s game"
    return h.small[sentence(words, other=h.bdi[name] if name else other + 1)]
