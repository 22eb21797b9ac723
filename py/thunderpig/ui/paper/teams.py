"""Who is on which team, to fill in on a printed game."""

import htpy as h
from htpy import Node

from thunderpig.core.errors import ThunderpigError
from thunderpig.core.words import listed
from thunderpig.formats.writing import RulesText, written
from thunderpig.lang.compiler import compile_rules


def team_sheet(text: str) -> Node:
    """For the fewest who can play. Nothing, unless the text is of a game with teams."""
    try:
        rules = compile_rules(text) if isinstance(written(text), RulesText) else None
    except ThunderpigError:
        return None
    if rules is None or (teams := rules.design.teams) is None:
        return None
    fewest = rules.player_counts[0]
    kept = ["score"] if rules.design.keeps_score else []
    kept += sorted(teams.shared - {"score", "roll", rules.design.scored_in[1]})
    rows = (
        h.tr[
            h.th(scope="row")[h.bdi[name]],
            h.td[listed(seat + 1 for seat in seats)],
            [h.td] * (1 + len(kept)),
        ]
        for seats, name in zip(teams.seats(fewest), teams.names, strict=False)
    )
    titles = ("Team", "Players", "Names", *(each.capitalize() for each in kept))
    return h.section(".team-sheet")[
        h.h3["Teams", h.small[f" with {fewest} players, who take turns by their numbers"]],
        h.table(".ruled")[h.thead[h.tr[(h.th[each] for each in titles)]], h.tbody[rows]],
    ]
