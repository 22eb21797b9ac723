"""Where the squares of a track lie, in order."""

import math
from collections.abc import Collection

from thunderpig.lang import limits
from thunderpig.lang.board import Place
from thunderpig.lang.mistakes import Mistake

_LONGEST_ROW = 8
_CLOCKWISE = ((1, 0), (0, 1), (-1, 0), (0, -1))


def winding(length: int) -> list[Place]:
    """To and fro from the bottom left, as in Snakes and Ladders."""
    across = length if length <= _LONGEST_ROW else max(6, math.ceil(math.sqrt(length)))
    return _to_and_fro(across, math.ceil(length / across))[:length]


def _to_and_fro(across: int, down: int) -> list[Place]:
    return [
        (across - 1 - n if row % 2 else n, down - 1 - row)
        for row in range(down)
        for n in range(across)
    ]


def ring(length: int) -> list[Place]:
    """Clockwise from the top left, if a ring of that length fits on a board."""
    sides = math.ceil(length / 2) + 2
    down = max(2, sides * 2 // 5, sides - limits.BOARD_SIDE)
    across = sides - down
    if not 2 <= down <= across:
        return winding(length)
    edge = {
        (x, y)
        for x in range(across)
        for y in range(down)
        if x in (0, across - 1) or y in (0, down - 1)
    }
    if down == 2:
        return [*((x, 0) for x in range(across)), *((x, 1) for x in reversed(range(across)))][
            :length
        ]
    return _followed(edge, (0, 0))[:length]


def traced(places: Collection[Place], start: Place | None) -> tuple[list[Place], bool]:
    """The order of a track's picture, and whether it closes into a loop."""
    reading = sorted(places, key=lambda place: place[::-1])
    neighbours = {place: len(_beside(place, places)) for place in reading}
    if max(neighbours.values()) <= 2:
        ends = [place for place in reading if neighbours[place] < 2] or reading
        order = _followed(places, start if start in ends and start else ends[0])
        if len(order) == len(places):
            return order, min(neighbours.values()) == 2
    across, down = (1 + max(each) for each in zip(*places, strict=True))
    if len(places) != across * down:
        raise Mistake(
            "I cannot follow this track. Draw one unbroken path that never touches itself, "
            "or a full block. For any other shape, draw a `board:` and give it a `route`."
        )
    order = _to_and_fro(across, down)
    flips = (
        [(across - 1 - x if sideways else x, down - 1 - y if upside_down else y) for x, y in order]
        for sideways in (False, True)
        for upside_down in (False, True)
    )
    return next((each for each in flips if each[0] == start), order), False


def _beside(place: Place, places: Collection[Place]) -> list[Place]:
    around = ((place[0] + across, place[1] + down) for across, down in _CLOCKWISE)
    return [each for each in around if each in places]


def _followed(places: Collection[Place], start: Place) -> list[Place]:
    order = [start]
    while onward := [each for each in _beside(order[-1], places) if each not in order]:
        order.append(onward[0])
    return order
