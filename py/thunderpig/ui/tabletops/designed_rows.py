"""A designed game's score cards and lanes. A box or a lane that can be chosen is a button."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import starmap
from typing import NamedTuple, cast

import htpy as h
from htpy import Node

from thunderpig.core.game import Choice, Face
from thunderpig.core.words import counted, listed, whose
from thunderpig.lang.design import Hidden, Item
from thunderpig.lang.designed import Designed, Position
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.rows import EMPTY, Row
from thunderpig.ui.play.players import face
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.table import Table
from thunderpig.ui.tabletops.designed_values import shown_values
from thunderpig.ui.widgets.buttons import remembered

_SHORTEST_OPEN_LANE, _MOST_SPACES_RULED, _MOST_BACKERS_DRAWN, _COLOURS = 10, 40, 4, 12


class _Cell(NamedTuple):
    key: Face
    value: Face
    is_fresh: bool  # the last step changed it
    is_offered: bool
    is_first: bool  # of those offered
    is_best: bool  # says the coach

    @property
    def looks(self) -> dict[str, bool]:
        return {"fresh": self.is_fresh, "best": self.is_best}


def _game(scene: Scene[Position]) -> Designed:
    return cast("Designed", scene.match.game)


def shared_rows(scene: Scene[Position]) -> Node:
    rows = [_lanes(scene, row, None) for row in _game(scene).design.rows if not row.is_each]
    return (
        h.div(".shared-rows", tabindex=0, role="group", aria_label="Lanes")[rows] if rows else None
    )


def own_rows(scene: Scene[Position], seat: int) -> Node:
    rows = (row for row in _game(scene).design.rows if row.is_each)
    return [(_card if row.is_card else _lanes)(scene, row, seat) for row in rows]


def without_rows(
    scene: Scene[Position], values: Mapping[str, Sequence[Item]]
) -> Iterator[tuple[str, Sequence[Item]]]:
    """For the chips. A player's horse is left out until they have chosen one."""
    rows = _game(scene).design.rows
    for name, items in values.items():
        chosen_of = next((row for row in rows if name == row.chosen_in), None)
        if chosen_of is None:
            if all(name != row.name for row in rows):
                yield name, items
        elif all(isinstance(each, Hidden) or each in chosen_of.keys for each in items):
            yield chosen_of.name, items


def _cells(scene: Scene[Position], row: Row, seat: int | None) -> list[_Cell]:
    game, state, prompt = _game(scene), scene.match.state, scene.match.prompt
    now = game.cells(state, row)[seat or 0]
    before = game.cells(scene.last.before, row)[seat or 0] if scene.last else now
    offers: Sequence[str] = ()
    is_theirs = scene.awaits_person and seat in (None, scene.seat)
    if isinstance(prompt, Choice) and is_theirs and game.row_asked(state) == row:
        offers = prompt.options
    best = scene.advice.best if scene.advice and offers else None
    return [
        _Cell(
            key,
            value,
            value != was,
            str(key) in offers,
            (str(key),) == offers[:1],
            str(key) == best,
        )
        for key, value, was in zip((*row.keys, *row.bonuses), now, before, strict=True)
    ]


# The card


def _card(scene: Scene[Position], card: Row, seat: int) -> Node:
    def box(place: int, cell: _Cell) -> Node:
        would_score = _would_score(scene, card, place) if cell.is_offered else None
        return _box(cell, card.worths[place], would_score, cell.key in card.bonuses)

    boxes = starmap(box, enumerate(_cells(scene, card, seat)))
    label = f"{whose(scene.match.players[seat])} score card"
    return h.ul(class_=["score-card", {"numbered": card.is_numbered}], aria_label=label)[boxes]


def _would_score(scene: Scene[Position], card: Row, place: int) -> int | None:
    """None if picking the box does not settle that, or if it might give a secret away."""
    game, state = _game(scene), scene.match.state
    if scene.hides_secrets:
        return None
    try:
        after = game.apply(state, str(card.keys[place]))
    except Mistake:  # it is shown at its line if the player picks this
        return None
    written = game.cells(after, card)[scene.seat or 0][place]
    return written if isinstance(written, int) else None


@remembered
def _box(cell: _Cell, worth: str, would_score: int | None, is_bonus: bool) -> Node:
    name = h.span(".about")[h.bdi[str(cell.key)], h.small[worth] if worth else None]
    if cell.is_offered:
        effect = "" if would_score is None else f", for {counted(would_score, 'point')}"
        return h.li[
            h.button(
                Table.choose(str(cell.key)).attributes,
                class_=["box", cell.looks, {"for-nothing": would_score == 0}],
                data_next=cell.is_first,
                aria_label=f"{cell.key}{effect}",
                title=worth or None,
            )[name, h.b["?" if would_score is None else f"{would_score:,}"]]
        ]
    is_empty = cell.value == EMPTY
    looks = {"filled": not is_empty, "crossed": cell.value == 0, "bonus": is_bonus}
    written = (
        h.span(".unseen")["empty" if is_empty else "0"] if not cell.value else f"{cell.value:,}"
    )
    return h.li[h.div(class_=["box", cell.looks, looks], title=worth or None)[name, h.b[written]]]


# Lanes


def _lanes(scene: Scene[Position], row: Row, seat: int | None) -> Node:
    game, cells = _game(scene), _cells(scene, row, seat)
    ends = row.ends(game.options)
    # With no finish, every player's lanes are drawn to one scale, which grows as they do.
    furthest = max(int(value) for values in game.cells(scene.match.state, row) for value in values)
    longest = max(ends, default=max(furthest, _SHORTEST_OPEN_LANE))

    def lane(place: int, cell: _Cell) -> Node:
        colour, end = place if seat is None else seat, ends[place] if ends else None
        return _lane(row, cell, colour, end, longest, _backers(scene, row, cell.key))

    owner = "The" if seat is None else whose(scene.match.players[seat])
    looks = {"upright": row.holder == "column", "ruled-lanes": longest <= _MOST_SPACES_RULED}
    lanes = h.ol(
        class_=["row-lanes", looks],
        style=f"--longest:{longest}",
        aria_label=f"{owner} {row.plural}",
    )
    heading = h.h4(aria_hidden="true")[row.plural]
    return h.div(".lane-set")[heading, lanes[starmap(lane, enumerate(cells))]]


def _backers(scene: Scene[Position], row: Row, key: Face) -> Node:
    if row.is_each:
        return None
    by_seat, players = shown_values(scene).by_seat, scene.lineup.players
    seats = [seat for seat, own in enumerate(by_seat) if key in own.get(row.chosen_in, ())]
    if not seats:
        return None
    faces = (h.span(data_seat=seat)[face(players[seat])] for seat in seats[:_MOST_BACKERS_DRAWN])
    more = f"+{len(seats) - _MOST_BACKERS_DRAWN}" if seats[_MOST_BACKERS_DRAWN:] else None
    told = f"Chosen by {listed(players[seat].name for seat in seats)}"
    return h.span(".backers", role="img", aria_label=told)[faces, more]


def _lane(row: Row, cell: _Cell, colour: int, end: int | None, longest: int, backers: Node) -> Node:
    at = int(cell.value)
    told = f"{row.label(cell.key)}, at {at:,}" + (f" of {end:,}" if end else "")
    parts = [
        h.span(".unseen")[told],
        h.bdi(".lane-name", aria_hidden="true")[str(cell.key)],
        h.span(".course", aria_hidden="true")[
            h.span(class_=["spaces", {"ends": bool(end)}])[h.b(".lane-marker")[f"{at:,}"]]
        ],
        backers,
    ]
    looks = {"row-lane": True, "finished": at == end} | cell.looks
    press = Table.choose(str(cell.key)).attributes
    lane = h.button(press, class_=looks) if cell.is_offered else h.div(class_=looks)
    style = f"--lane:var(--seat-{colour % _COLOURS});--at:{max(at, 0)};--end:{end or longest}"
    return h.li(style=style)[lane[parts]]
