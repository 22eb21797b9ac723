"""Opening a stored match, which a correction to the rules language may have cut short."""

import math
import time
from functools import lru_cache
from typing import NamedTuple

from thunderpig.catalog import DESIGNED, rules_of_record
from thunderpig.core.errors import BadRecord, BadSetup, IllegalStep, ThunderpigError
from thunderpig.core.game import AnyGame, Over
from thunderpig.core.match import AnyMatch
from thunderpig.core.text import decoded
from thunderpig.formats.extras import Extras, first_steps
from thunderpig.formats.record import Record, parse_record, replay, set_up
from thunderpig.ui.play.live_match import LiveMatch
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.matches import Matches, record_to_store
from thunderpig.ui.widgets.buttons import link

_CANNOT_START = "This match of {title} cannot start in this version of Thunderpig. {reason}"
_STOPS = (
    "This match stops before step {step:,} of {steps:,}, "
    "which does not work in this version of Thunderpig. {reason}"
)
_ENDS = (
    "This match stops before step {step:,} of {steps:,}. "
    "In this version of Thunderpig, the game is over by then."
)
_KEPT = "{problem} Your save is kept as it was. If you play, that makes a new one."


class Reopened(NamedTuple):
    source: str
    match: AnyMatch | None  # up to its last good step, or None if it cannot even start
    problem: str = ""  # why that is not the whole match

    def stored(self, matches: Matches) -> str:
        """What to store. Writing out a match that was cut short would lose its later steps."""
        if self.match and not self.problem:
            return record_to_store(self.match)
        matches.note_problem(self.source, self.problem)
        return self.source.strip()

    def live(self, shell: Shell, key: str) -> LiveMatch | None:
        """Puts the match that is stored under `key` on a table, and says if it has a problem."""
        if self.problem:
            shell.matches.note_problem(self.source, self.problem)
            shell.warn(_KEPT.format(problem=self.problem), link("saves", "Saved matches"))
        if self.match is None:
            return None
        return LiveMatch(shell.store, self.match, key, is_cut_short=bool(self.problem))


def reopen(source: str | bytes, deadline: float = math.inf) -> Reopened:
    """As `read_match`, but a match of a rules text is played for as long as its text allows.

    Such a match raises TimeoutError once `time.monotonic()` is past `deadline`.
    """
    record, text = parse_record(source), decoded(source)
    if record.game != DESIGNED:
        return Reopened(text, replay(record, rules_of_record(record)))
    _keep_to(deadline)
    try:
        match = set_up(record, rules_of_record(record))
        match.game = started(match.game)
    except (BadRecord, BadSetup):
        raise  # the record is damaged, and no version could have played it
    except ThunderpigError as error:
        from thunderpig.lang.text import title_in

        title = title_in(str(record.extras["rules"]))
        return Reopened(text, None, _CANNOT_START.format(title=title, reason=error))
    return Reopened(text, *_good_part(match, record, deadline))


def _keep_to(deadline: float) -> None:
    if time.monotonic() > deadline:
        raise TimeoutError


def _good_part(match: AnyMatch, record: Record, deadline: float) -> tuple[AnyMatch, str]:
    for played, step in enumerate(record.steps):
        _keep_to(deadline)
        try:
            match.play(step)
            match.game.prompt(match.state)  # what comes next can meet a limit too
        except ThunderpigError as error:
            good = first_steps(match, played)
            if Extras(good).sitting_down:
                Extras(good).sitting_down = []  # they sat down after a later throw
            sentence = _ENDS if isinstance(good.prompt, Over) else _STOPS
            reason = error.reason if isinstance(error, IllegalStep) else error
            return good, sentence.format(step=played + 1, steps=len(record.steps), reason=reason)
    return match, ""


def started(game: AnyGame) -> AnyGame:
    """An equal game that is known to start. Raises a ThunderpigError.

    A text can work for half a second before it starts or fails, and a game remembers which.
    So equal games share one object.
    """
    game = _shared(game)
    game.prompt(game.start())
    return game


@lru_cache(maxsize=8)
def _shared(game: AnyGame) -> AnyGame:
    return game
