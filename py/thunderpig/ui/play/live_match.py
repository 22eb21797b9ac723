"""A match being played on this device. It throws the dice, and saves each step before it is seen."""

from collections.abc import Sequence
from random import Random
from typing import Any, Literal

from thunderpig.bots.bot import Bot
from thunderpig.catalog import read_match
from thunderpig.core.dice import throw
from thunderpig.core.errors import ThunderpigError
from thunderpig.core.game import Choice, Over, Prompt, Roll, Throw
from thunderpig.core.match import AnyMatch, Move
from thunderpig.core.work import Work, at_once
from thunderpig.formats.extras import Extras, first_steps
from thunderpig.ui.play.lineup import Lineup, lineup_of, seat_lineup
from thunderpig.ui.storage.face_counts import count_faces
from thunderpig.ui.storage.matches import Matches, room_of
from thunderpig.ui.storage.store import Store

News = Literal["none", "followed", "split", "gone"]

_MOST_DEALT_AT_ONCE = 200


class LiveMatch:
    def __init__(
        self, store: Store, match: AnyMatch, key: str | None = None, *, is_cut_short: bool = False
    ) -> None:
        self._store, self._matches = store, Matches(store)
        self.key = key or self._matches.new_key()
        self.is_cut_short = is_cut_short  # then `key` holds more steps, and is never written to
        self._saved = store.read_saved(self.key)
        self._written: str | None = None  # which full storage may accept only later
        self._wrote_last = False
        self._bots_source = Random()  # which has nothing to do with the dice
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
    def has_been_played(self) -> bool:
        """By a person, that is."""
        is_by_people = (not self.lineup.players[move.seat].bot for move in self.match.moves)
        return bool(Extras(self.match).typed_throws) or any(is_by_people)

    @property
    def is_gone(self) -> bool:
        """It has been deleted or erased since it was saved, and is never written back."""
        return self._saved is not None and self._store.read_saved(self.key) is None

    @property
    def can_undo(self) -> bool:
        return self._steps_before_undo() is not None

    def _steps_before_undo(self) -> int | None:
        """A person's choice or real throw can be taken back, until the app has thrown again."""
        moves, typed = self.match.moves, Extras(self.match).typed_throws
        for number in range(len(moves), 0, -1):
            seat, _, step, _ = moves[number - 1]
            if number in typed or (isinstance(step, str) and not self.lineup.players[seat].bot):
                return number - 1
            if not (typed and isinstance(step, str)):  # a bot may have answered a mistyped face
                break
        return None

    def play(self, option: str | None = None, typed: Throw | None = None) -> Sequence[Move[Any]]:
        """Choose `option`, or throw. A choice that leads straight to a throw does both.

        `typed` holds the faces of real dice. If it is empty they are yet to come, and nothing is thrown.
        """
        match, played, has_real_cards = self.match, len(self.match.moves), typed is not None
        asked = match.prompt
        if option is not None:
            match.play(option)
        prompt = match.prompt
        is_throw_wanted = option is None or (
            _leads_straight_on(asked, prompt) and not self._has_just_revealed
        )
        if self.lineup.is_a_bots_secret(prompt):
            typed = None
        if isinstance(prompt, Roll) and is_throw_wanted and typed != ():
            faces = typed or throw(prompt)
            try:
                match.play(faces)
            except ThunderpigError:  # a designed game can fail at the throw; the choice stands
                if option is not None:
                    self.save()
                raise
            if typed:
                extras = Extras(match)
                extras.typed_throws = [*extras.typed_throws, len(match.moves)]
            elif not (prompt.is_secret or prompt.pile):  # the Lab shows these counts at any time
                by_bot = bool(self.lineup.players[prompt.seat].bot)
                count_faces(self._store, prompt, faces, by_bot=by_bot)
        try:
            if played < len(match.moves) and isinstance(prompt, Roll) and prompt.is_dealt:
                self._finish_the_deal(has_real_cards)
        finally:
            self.save()
        return match.moves[played:]

    def _finish_the_deal(self, has_real_cards: bool) -> None:
        """One tap deals to everyone. Real cards are still typed in, but for a bot's secret ones."""
        for _ in range(_MOST_DEALT_AT_ONCE):
            prompt = self.match.prompt
            if not (isinstance(prompt, Roll) and prompt.is_dealt):
                return
            if has_real_cards and not self.lineup.is_a_bots_secret(prompt):
                return
            self.match.play(throw(prompt))

    @property
    def _has_just_revealed(self) -> bool:
        """That is worth seeing before the next throw."""
        if not self.match.game.has_secrets:
            return False
        from thunderpig.ui.play.secrets.reveal import ends_with_a_reveal

        return ends_with_a_reveal(self.match)

    def automatic_choice(self) -> Work[str | None]:
        """A bot's option, or a person's only one; None if the next step is a throw."""
        prompt, bot = self.match.prompt, self.bot_to_play
        if not isinstance(prompt, Choice):
            return at_once(None)
        if bot is None:
            [only] = prompt.options
            return at_once(only)
        return bot.think(self.match.game, self.match.state, self._bots_source)

    def undo(self) -> None:
        self.match = first_steps(self.match, self._steps_before_undo() or 0)
        self.save()

    def amend(self, match: AnyMatch) -> None:
        self._take_up(match)
        self.save()

    def reseat(self, lineup: Lineup) -> None:
        seat_lineup(self.match, lineup)
        self._take_up(self.match)
        self.save()

    def save(self) -> None:
        if self.is_gone:
            return
        if self.is_cut_short:
            self.key, self._saved, self.is_cut_short = self._matches.new_key(), None, False
        Extras(self.match).mark_played()
        record = self._written = self._matches.save(self.key, self.match)
        if not self._store.is_unsaved(self.key):
            self._saved, self._wrote_last = record, True
        self._matches.make_current(room_of(self.match), self.key)
        if game := Extras(self.match).of:
            self._tell_its_game(game)

    def _tell_its_game(self, key: str) -> None:
        from thunderpig.formats.games import Seat  # no built-in game needs these
        from thunderpig.ui.storage.games import Games

        seats = [Seat(name, bot.name if bot else None) for name, bot, _ in self.lineup.players]
        text = self.match.game.written_as
        Games(self._store).note_match(key, self.key, text, seats, is_played=self.has_been_played)

    def catch_up(self) -> News:
        """Follow another tab's moves. If that would lose any of ours, carry on under a new key."""
        stored = self._store.read_saved(self.key)
        if stored is None and self._saved is not None:
            return "gone"
        if stored is not None and stored == self._written:
            self._saved = stored  # there is room for it at last
        if self.is_cut_short or stored in (None, self._saved, self._written):
            return "none"
        theirs = self._to_follow(str(stored))
        if theirs is None:
            self._store.forget_unsaved(self.key)
            self.key, self._saved = self._matches.new_key(), None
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
        if Extras(theirs).corrections > Extras(self.match).corrections:
            return theirs
        crossed = any(a != b for a, b in zip(theirs.steps, self.match.steps, strict=False))
        return None if crossed and self._wrote_last else theirs


def _leads_straight_on(asked: Prompt, then: Prompt) -> bool:
    """A move on a board is worth seeing before the next throw."""
    if not (isinstance(asked, Choice) and isinstance(then, Roll)):
        return False
    return asked.seat == then.seat and asked.kind not in ("square", "token", "card")
