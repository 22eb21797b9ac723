"""A designed game's blank score card and lanes, to play on paper."""

from collections.abc import Iterator, Mapping

import htpy as h
from htpy import Node

from thunderpig.formats.writing import RuleSheet, written
from thunderpig.lang.compiler import compile_rules
from thunderpig.lang.mistakes import BadRules
from thunderpig.lang.rows import Row

_PLAYERS_ON_A_CARD, _SPACES_WITH_NO_FINISH, _MOST_SPACES = 6, 15, 100


def blank_rows(text: str) -> Iterator[tuple[str, Node]]:
    """A page for each, with a line that says what it is. Rules that have a mistake give none."""
    if isinstance(written(text), RuleSheet):
        return
    try:
        rules = compile_rules(text)
    except BadRules:
        return
    settings = {each.name: each.default for each in rules.settings}
    for row in rules.design.rows:
        if row.is_card:
            players = min(rules.player_counts[-1], _PLAYERS_ON_A_CARD)
            yield "Score card. Fill each box only once.", _card(row, players)
        else:
            whose = "Print one for each player." if row.is_each else "Everyone shares them."
            yield f"The {row.plural}. {whose}", _lanes(row, settings)


def _card(card: Row, players: int) -> Node:
    blanks = [h.td] * players
    boxes = (
        h.tr[h.th(scope="row")[h.bdi[str(key)], h.small[worth]], blanks]
        for key, worth in zip((*card.keys, *card.bonuses), card.worths, strict=True)
    )
    return h.table(".ruled.blank-card")[
        h.thead[h.tr[h.th["Box"], [h.th(".blank")["Name"]] * players]],
        h.tbody[boxes, h.tr[h.th(scope="row")["Total"], blanks]],
    ]


def _lanes(row: Row, settings: Mapping[str, int]) -> Node:
    ends = row.ends(settings)

    def spaces(place: int) -> Iterator[Node]:
        end = ends[place] if ends else _SPACES_WITH_NO_FINISH
        if end > _MOST_SPACES:
            yield h.span(".tally")[f"Keep count here, up to {end:,}"]
            return
        yield from (h.span(class_={"finish": ends and n == end})[n] for n in range(1, end + 1))

    lanes = (h.li[h.bdi[str(key)], h.div[spaces(place)]] for place, key in enumerate(row.keys))
    across = min(max(ends, default=_SPACES_WITH_NO_FINISH), 20)
    return h.ol(".blank-lanes", style=f"--across:{max(across, 10)}")[lanes]
