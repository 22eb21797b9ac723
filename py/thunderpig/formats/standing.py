"""How a match stands, noted in its record so that a list need not replay it. See docs/records.md."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from thunderpig.core.errors import ThunderpigError
from thunderpig.core.game import Over
from thunderpig.core.match import AnyMatch
from thunderpig.formats.format import is_list_of, is_whole_in
from thunderpig.formats.record import Record

STANDING = "standing"
_HOLDS_SECRETS = "holds_secrets"


class Standing(NamedTuple):
    """It holds nobody's name."""

    after: int  # steps. With any other number of them it is out of date
    to_play: int | None  # None once the match is over
    winners: Sequence[int]
    scores: Sequence[float]
    teams: Sequence[Sequence[int]] = ()  # the seats of each. Several winners may then be no draw


def standing_of(match: AnyMatch) -> Standing:
    """Raises a ThunderpigError if a rules text fails here."""
    prompt, scores = match.prompt, list(match.game.scores(match.state))
    teams = [list(team) for team in match.game.teams] or ()
    if isinstance(prompt, Over):
        return Standing(len(match.moves), None, list(prompt.winners), scores, teams)
    return Standing(len(match.moves), prompt.seat, [], scores, teams)


def note_standing(match: AnyMatch) -> None:
    if match.game.has_secrets:
        match.extras[_HOLDS_SECRETS] = True
    if STANDING not in match.extras or _is_ours(match.extras[STANDING]):
        try:
            noted = match.extras[STANDING] = standing_of(match)._asdict()
            if not noted["teams"]:
                del noted["teams"]
        except ThunderpigError:  # the table says why, and the steps must still be saved
            match.extras.pop(STANDING, None)


def noted_standing(record: Record) -> Standing | None:
    """None if there is none, or it cannot be true of this record."""
    data, seats = record.extras.get(STANDING), range(len(record.players))
    if not (isinstance(data, dict) and _is_ours(data)):
        return None
    noted = Standing(**data)
    is_sound = (
        noted.after == len(record.steps)
        and (noted.to_play is None or is_whole_in(noted.to_play, seats))
        and is_list_of(noted.winners, int)
        and all(seat in seats for seat in noted.winners)
        and isinstance(noted.scores, list)
        and all(type(score) in (int, float) for score in noted.scores)
        and (noted.teams == () or _is_a_split(noted.teams, seats, len(noted.scores)))
    )
    return noted if is_sound else None


def holds_live_secrets(record: Record) -> bool:
    """Whether its steps would give away secrets that are still in play."""
    standing = noted_standing(record)
    is_over = standing is not None and standing.to_play is None
    return record.extras.get(_HOLDS_SECRETS) is True and not is_over


def _is_a_split(teams: object, seats: range, scores: int) -> bool:
    """Whether each seat is on just one of these teams, and has a score."""
    if not (isinstance(teams, list) and all(team and is_list_of(team, int) for team in teams)):
        return False
    return sorted(seat for team in teams for seat in team) == list(seats) and scores == len(seats)


def without_standing(record: Record) -> Record:
    extras = record.extras.items()
    kept = {key: value for key, value in extras if not (key == STANDING and _is_ours(value))}
    if kept.get(_HOLDS_SECRETS) is True:
        del kept[_HOLDS_SECRETS]
    return record._replace(extras=kept)


def fingerprint(record: Record) -> str:
    """The same for two records of one match, however they were written out."""
    return json.dumps(without_standing(record), sort_keys=True)


def _is_ours(value: object) -> bool:
    """A key of this name with another shape is someone else's, and is kept."""
    return isinstance(value, dict) and value.keys() | {"teams"} == set(Standing._fields)
