"""A match being played on this device. It throws the dice, and saves each step before it is seen."""

from collections.abc import Sequence
from random import Random
from typing import Any, Literal

from thunderpig.bots.bot import Bot
from thunderpig.catalog import read_match
from thunderpig.core.dice import throw
from thunderpig.core.errors import ThunderpigError
from thunderpig.core.game import Choice, Over, Roll
from thunderpig.core.match import AnyMatch, Move
from thunderpig.core.work import Work, at_once
from thunderpig.ui.face_counts import count_faces
from thunderpig.ui.lineup import Lineup, lineup_of, seat_lineup
from thunderpig.ui.shelf import Shelf, new_key, stamped
from thunderpig.ui.store import Store

News = Literal["none", "followed", "split"]


class Sitting:
    def __init__(self, store: Store, match: AnyMatch, key: str | None = None) -> None:
        self._store = store
        self.key = key or new_key()
        self._saved = store.read_saved(self.key)
        self._written: str | None = None  # which full storage may accept only later
        self._wrote_last = False
        self._whims = Random()  # the bots' own source, which has nothing to do with the dice
        self._take_up(match)

    def _take_up(self, match: AnyMatch) -> None:
        self.match = match
        self.lineup = lineup_of(match)
        match.players = tuple(player.name for player in self.lineup.players)

    @property
    def bot_to_play(self) -> Bot | None:
        prompt = self.match.prompt
        return None if isinstance(prompt, Over) else self.lineup.players[prompt.seat].bot

    @property
    def can_undo(self) -> bool:
        """Only a person's choice can be taken back, and only until the app has thrown again."""
        last = self.match.moves[-1] if self.match.moves else None
        return bool(last and isinstance(last.step, str) and not self.lineup.players[last.seat].bot)

    def play(self, option: str | None = None) -> Sequence[Move[Any]]:
        """Choose `option`, or throw. A choice that leads straight to a throw does both."""
        match, played = self.match, len(self.match.moves)
        asked = match.prompt
        if option is not None:
            match.play(option)
        prompt = match.prompt
        if isinstance(prompt, Roll) and (option is None or _leads_straight_to(asked, prompt)):
            faces = throw(prompt)
            try:
                match.play(faces)
            except ThunderpigError:  # a designed game can fail at the throw; the choice stands
                if option is not None:
                    self.save()
                raise
            count_faces(
                self._store, prompt, faces, by_bot=bool(self.lineup.players[prompt.seat].bot)
            )
        self.save()
        return match.moves[played:]

    def automatic_choice(self) -> Work[str | None]:
        """A bot's option, or a person's only one; None if the next step is a throw."""
        prompt, bot = self.match.prompt, self.bot_to_play
        if not isinstance(prompt, Choice):
            return at_once(None)
        if bot is None:
            [only] = prompt.options
            return at_once(only)
        return bot.think(self.match.game, self.match.state, self._whims)

    def undo(self) -> None:
        self.match = self.match.until(-1)
        self.save()

    def reseat(self, lineup: Lineup) -> None:
        seat_lineup(self.match, lineup)
        self._take_up(self.match)
        self.save()

    def save(self) -> None:
        record = self._written = stamped(self.match)
        self._store.write(self.key, record)
        if not self._store.is_unsaved(self.key):
            self._saved, self._wrote_last = record, True
        Shelf(self._store).make_current(self.match.game.name, self.key)

    def catch_up(self) -> News:
        """Follow another tab's moves. If that would lose any of ours, carry on under a new key."""
        stored = self._store.read_saved(self.key)
        if stored in (None, self._saved, self._written):
            return "none"
        theirs = self._to_follow(str(stored))
        if theirs is None:
            self._store.forget_unsaved(self.key)
            self.key, self._saved = new_key(), None
            self.save()
            return "split"
        self._saved, self._written, self._wrote_last = stored, None, False
        self._take_up(theirs)
        return "followed"

    def _to_follow(self, stored: str) -> AnyMatch | None:
        try:
            theirs = read_match(stored)
        except ThunderpigError:
            return None
        if theirs.game.name != self.match.game.name or self._store.is_unsaved(self.key):
            return None
        crossed = any(a != b for a, b in zip(theirs.steps, self.match.steps, strict=False))
        return None if crossed and self._wrote_last else theirs


def _leads_straight_to(asked: Roll | Choice | Over, roll: Roll) -> bool:
    """A move on a board is worth seeing before the next throw."""
    return (
        isinstance(asked, Choice)
        and asked.kind not in ("square", "token")
        and asked.seat == roll.seat
    )
