"""Opening a stored match, which a correction to the rules language may have cut short."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from thunderpig.catalog import DESIGNED, rules_of_record
from thunderpig.core.errors import BadRecord, BadSetup, IllegalStep, ThunderpigError
from thunderpig.core.game import AnyGame, Over
from thunderpig.core.match import AnyMatch
from thunderpig.core.record import WHOLE_CLASS, Record, parse_record, replay, set_up, write_match
from thunderpig.core.text import decoded
from thunderpig.ui.playing.sitting import Sitting, with_typed
from thunderpig.ui.studio import Studio
from thunderpig.ui.views.frame import link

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

    @property
    def record(self) -> str:
        """What to store. Writing out a match that was cut short would lose its later steps."""
        return write_match(self.match) if self.match and not self.problem else self.source.strip()

    def sitting(self, studio: Studio, key: str) -> Sitting | None:
        """Puts the match that is stored under `key` on a table, and says if it has a problem."""
        if self.problem:
            studio.warn(_KEPT.format(problem=self.problem), link("saves", "Saved matches"))
        if self.match is None:
            return None
        return Sitting(studio.store, self.match, key, is_cut_short=bool(self.problem))


def reopen(source: str | bytes) -> Reopened:
    """As `read_match`, but a match of a rules text is played for as long as its text allows."""
    record, text = parse_record(source), decoded(source)
    if record.game != DESIGNED:
        return Reopened(text, replay(record, rules_of_record(record)))
    try:
        match = set_up(record, rules_of_record(record))
        match.game = started(match.game)
    except (BadRecord, BadSetup):
        raise  # the record is damaged, and no version could have played it
    except ThunderpigError as error:
        from thunderpig.classroom.texts import title_of_text  # and with it the language

        title = title_of_text(str(record.extras["rules"]))
        return Reopened(text, None, _CANNOT_START.format(title=title, reason=error))
    return Reopened(text, *_good_part(match, record))


def _good_part(match: AnyMatch, record: Record) -> tuple[AnyMatch, str]:
    for played, step in enumerate(record.steps):
        try:
            match.play(step)
            match.game.prompt(match.state)  # what comes next can meet a limit too
        except ThunderpigError as error:
            good = with_typed(match.until(played), match)
            if isinstance(good.extras.get(WHOLE_CLASS), list):
                good.extras[WHOLE_CLASS] = []  # they sat down after a later throw
            sentence = _ENDS if isinstance(good.prompt, Over) else _STOPS
            reason = error.reason if isinstance(error, IllegalStep) else error
            return good, sentence.format(step=played + 1, steps=len(record.steps), reason=reason)
    return match, ""


def match_in_progress(studio: Studio, name: str, text: str) -> tuple[str, Reopened] | None:
    """The game's current match and its key, if it is of `text`. No other is worth replaying."""
    key = studio.shelf.current(name) or ""
    stored = studio.store.read(key) or ""
    with suppress(ThunderpigError):  # Saved matches says what is wrong with it
        if parse_record(stored).extras.get("rules" if name == DESIGNED else "sheet") == text:
            return key, reopen(stored)
    return None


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
