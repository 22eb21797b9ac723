"""How full this browser's storage is."""

import htpy as h
from htpy import Node

from thunderpig.ui.storage.everything import QUOTA, Usage, size_in_words


def meter(held: Usage) -> Node:
    used = held.sizes.total()
    room = f"{QUOTA // 2**20}\N{NO-BREAK SPACE}MB"
    words = [f"{held.work or 'No saved work'}: {size_in_words(used)} of about {room}."]
    if held.sizes["bin"]:
        words.append(f"The bin holds {size_in_words(held.sizes['bin'])} of that.")
    if held.of_other_pages:
        words.append(f"Other pages on this site use {size_in_words(held.of_other_pages)} of it.")
    gauge = h.meter(value=used, max=QUOTA, low=QUOTA * 7 // 10, high=QUOTA * 9 // 10, optimum=0)
    return h.label(".fullness")[" ".join(words), gauge]
