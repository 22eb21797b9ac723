"""How each kind of token looks: an outline of its own, and a picture if its name has one, or letters."""

from collections.abc import Sequence
from functools import lru_cache

from thunderpig.lang.board import Board
from thunderpig.ui.widgets.board import Look

# Silhouettes, 24 units square. A part that is drawn anticlockwise is a hole.
_PICTURES = {
    "hare rabbit bunny": (
        "M8.5 11C5.5 7 5.5 1 7.7 1S11 6 11.2 9.8h1.6C13 6 14 1 16.3 1s2.2 6-.8 10a6.8 6.2 0 1 1-7"
        " 0zM9.3 14.5a1.1 1.1 0 1 0 .01 0zM14.7 14.5a1.1 1.1 0 1 0 .01 0z"
        "M10.7 18.3l1.3 1.6 1.3-1.6z"
    ),
    "tortoise turtle": (
        "M1.5 14.5a8 9 0 0 1 16 0z"
        "M0 15.6h18V11a3 3 0 1 1 3.5 3.2L19 17.6h-2.5v3h-4v-3h-6v3h-4v-3z"
        "M9.5 8 7 9.8l1 2.9h3l1-2.9z"
    ),
    "fox wolf": (
        "M2.5 2 9 7h6l6.5-5 .5 9 1.5 3L12 23 .5 14 2 11zM6 11.5l1.5 3h3zM18 11.5l-4.5 3h3z"
        "M10.3 18l1.7 2.2 1.7-2.2z"
    ),
    "goose duck swan bird chicken hen": (
        "M1 11c4 2.5 9 3 12 1.5-1-3-1.5-5-1-7.5a3.4 3.4 0 0 1 6.5-.7L23 6l-5 1.5c-1.5 1 2.5 4 2.5"
        " 8 0 4.5-4 6.5-9 6.5S2 18 1 11zM15.7 3.9a.9.9 0 1 0 .01 0z"
    ),
    "king queen prince princess emperor boss": (
        "M1.5 5.5l5.5 6L12 3l5 8.5 5.5-6L20 17H4zM4 18.5h16V21H4z"
    ),
    "guard soldier knight defender warrior": (
        "M12 1.5l9 3v7c0 5.5-4 9-9 11.5-5-2.5-9-6-9-11.5v-7zM11 6v4H7v2h4v6h2v-6h4v-2h-4V6z"
    ),
    "cat kitten lion tiger": (
        "M3 2.5l6 4.5h6l6-4.5v9c2.5 6-2 10-9 10s-11.5-4-9-10zM8 11a1.1 1.9 0 1 0 .01 0z"
        "M16 11a1.1 1.9 0 1 0 .01 0zM10.5 16l1.5 2 1.5-2z"
    ),
    "mouse rat hamster": (
        "M5.5 12a4.8 4.8 0 1 1 4.7-3.5h3.6A4.8 4.8 0 1 1 18.5 12c0 4-4 8-6.5 10.5C9.5 20 5.5 16 "
        "5.5 12zM9.5 12.5a1.1 1.1 0 1 0 .01 0zM14.5 12.5a1.1 1.1 0 1 0 .01 0z"
    ),
    "dog hound puppy sheepdog": (
        "M7.5 5.5Q12 2 16.5 5.5l1.5 11q-1 5.5-6 5.5t-6-5.5z"
        "M6.3 4.5 4.7 16Q-1 15 1.5 8 3 4 6.3 4.5zM17.7 4.5Q21 4 22.5 8 25 15 19.3 16z"
        "M9.7 10a1.1 1.1 0 1 0 .01 0zM14.3 10a1.1 1.1 0 1 0 .01 0zM9.8 15.5l2.2 3 2.2-3z"
    ),
    "horse pony unicorn donkey": (
        "M6 22c0-5 4-6.5 5-10l-5.5 2L3 11l6-6V1.5L12 4c6 0 9 6 8 18zM10.3 6.5a1 1 0 1 0 .01 0z"
    ),
    "frog toad": (
        "M3.5 10a4 4 0 1 1 7-2.5h3a4 4 0 1 1 7 2.5c6 6-1 10.5-8.5 10.5S-2.5 16 3.5 10z"
        "M6.5 5.5a1.5 1.5 0 1 0 .01 0zM17.5 5.5a1.5 1.5 0 1 0 .01 0zM6 14q6 6.5 12 0-6 2.5-12 0z"
    ),
    "snail slug": (
        "M9 4a6.5 6.5 0 1 1-.01 0zM9 8a2.5 2.5 0 1 0 .01 0z"
        "M0 21l3-3h12l2.5-3V9L16 4.5l1.3-.4L19 8l2-4 1.3.5L21.5 9v8q0 4-4 4z"
    ),
    "fish shark whale dolphin goldfish": (
        "M1 6l5.5 4C10 3.5 19 4 23.5 12 19 20 10 20.5 6.5 14L1 18l1.5-6z"
        "M17.5 9.5a1.2 1.2 0 1 0 .01 0z"
    ),
    "ship boat yacht": (
        "M12.7 1 21 14.5h-8.3zM11.2 4.5v10H4zM1.5 16h21L18.5 22h-13z"
    ),
    "car taxi truck bus van": (
        "M1 12l3.5-1L7 5.5h9l3.5 5.5 3.5 1v5h-2a3 3 0 1 1-6 0H9a3 3 0 1 1-6 0H1z"
        "M8.2 7.2 6.6 11h10.7L15 7.2z"
    ),
    "rocket spaceship": (
        "M12 .5c4.5 3.5 5 9 4.5 13L20.5 18v3.5L15.5 19h-7l-5 2.5V18l4-4.5C7 9.5 7.5 4 12 .5z"
        "M12 7a2 2 0 1 0 .01 0zM10 20h4l-2 3.5z"
    ),
    "ghost zombie monster": (
        "M4 10a8 8 0 0 1 16 0v12.5l-4-3-4 3-4-3-4 3zM9 8a1.5 2 0 1 0 .01 0z"
        "M15 8a1.5 2 0 1 0 .01 0z"
    ),
}  # fmt: skip
_BY_NAME = {name: path for names, path in _PICTURES.items() for name in names.split()}


@lru_cache(maxsize=4)
def looks_of(board: Board) -> Sequence[Look]:
    """By kind. Of two that would have the same picture, the second has letters."""
    names, looks = [kind.name for kind in board.kinds], list[Look]()
    for outline, name in enumerate(names):
        picture = _BY_NAME.get(name.rpartition(" ")[2], "")
        if any(picture == each.picture for each in looks):
            picture = ""
        taken = {each.letters for each in looks}
        looks.append(Look(name, outline, picture, "" if picture else _letters(name, taken)))
    return looks


def _letters(name: str, taken: set[str]) -> str:
    first = name[0].upper()
    pairs = (first + letter for letter in name[1:] if letter != " ")
    return next((each for each in (first, *pairs) if each not in taken), f"{first}{len(taken)}")
