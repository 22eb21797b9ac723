"""A saved game's table: its seats, its match in progress, and the game that a match belongs to."""

import json
import re
from contextlib import suppress
from typing import cast

from thunderpig.bots.roster import bots_for, find_bot
from thunderpig.catalog import rules_of_record
from thunderpig.core.errors import ThunderpigError
from thunderpig.core.game import AnyGame, Over
from thunderpig.core.match import AnyMatch
from thunderpig.formats.extras import OF, Extras
from thunderpig.formats.games import SavedGame
from thunderpig.formats.record import Record, parse_record, replay
from thunderpig.formats.writing import version_of, written
from thunderpig.games.free import FIRST_DICE, Free, free_table
from thunderpig.games.sheet_dice import dice_named
from thunderpig.ui.play.lineup import Lineup, Player, as_people, filled_up, you_against_bots
from thunderpig.ui.play.live_match import LiveMatch
from thunderpig.ui.play.reopening import Reopened, reopen, started
from thunderpig.ui.play.series import new_match
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.games import GIVEN, Games, OwnGames
from thunderpig.ui.storage.matches import address_of, id_of
from thunderpig.ui.storage.store import Store
from thunderpig.ui.widgets.buttons import link


def text_of(record: Record) -> str:
    """The rules or the sheet that it was played under. Empty for a built-in game."""
    texts = map(record.extras.get, ("rules", "sheet"))
    return next((each for each in texts if isinstance(each, str)), "")


def game_of(store: Store, match: AnyMatch) -> SavedGame | None:
    """A match that names no game belongs to one only if no other has had its text."""
    if key := Extras(match).of:
        return Games(store).get(key)
    text = match.game.written_as
    if given := Games(store).get(GIVEN + version_of(text)):
        return given
    sheets = () if match.game.is_refereed else OwnGames(store).having(version_of(text), text)
    found = [each for each in sheets if text in each.texts]
    return found[0] if len(found) == 1 else None


def match_in_progress(shell: Shell, saved: SavedGame, text: str) -> tuple[str, Reopened] | None:
    """The match on its table and that match's key, if it is of `text`."""
    key = _match_key(shell, saved, text)
    with suppress(ThunderpigError):  # Saved matches says what is wrong with it
        if text_of(parse_record(stored := shell.matches.text(key) or "")) == text:
            reopened = reopen(stored)
            if reopened.match:
                Extras(reopened.match).of = saved.key
            return key, reopened
    return None


def _match_key(shell: Shell, saved: SavedGame, text: str) -> str:
    """A game that is older than ids takes the latest match of its text that no game has taken."""
    if saved.match or not saved.is_known_by_text:
        return saved.match
    longest = max(re.findall(r"[\w ,.:]+", text[:2000], re.ASCII), key=len, default="")
    unclaimed = rf'^(?!.*"{OF}":")(?=.*{longest})()'
    for key in sorted(shell.store.search(shell.matches.prefix, unclaimed), reverse=True):
        with suppress(ValueError, AttributeError):
            if text in map(json.loads(shell.matches.text(key) or "").get, ("rules", "sheet")):
                return key
    return ""


def seats_for(rules: type[AnyGame], players: int) -> int | None:
    """Enough for them all, if the game can have that many. Equal teams may need a few more."""
    counts = rules.player_counts
    if counts.step > 1:
        return next((count for count in counts if count >= players), counts[-1])
    return players if players in counts else None


def fresh_match(store: Store, saved: SavedGame, game: AnyGame, usual: Lineup) -> LiveMatch:
    """With its own seats, if they fit. A bot whose strategy has gone gives way to the usual one."""
    players = tuple(
        Player(name, (find_bot(game, bot) or bots_for(game)[0]) if bot else None)
        for name, bot in saved.seats
    )
    is_kept = len(players) == game.players or (players and game.teams)  # teams may need more
    match = new_match(game, filled_up(players, usual) if is_kept else usual)
    Extras(match).of = saved.key
    return LiveMatch(store, match)


def play_game(shell: Shell, saved: SavedGame, text: str) -> None:
    """Goes on with its match, or starts one between people. Raises a ThunderpigError."""
    writing, seats = written(text), len(saved.seats)
    rules = writing.rules()
    if not writing.is_refereed:
        seats = _amend_the_sheet(shell, saved, text) or writing.players or 0
    if found := match_in_progress(shell, saved, text):
        key, (_, match, problem) = found
        if match and (problem or not isinstance(match.prompt, Over)):
            if not problem:
                LiveMatch(shell.store, match, key).save()  # so that each knows of the other
            shell.go(address_of(key, match))
            return
    game = started(rules(seats_for(rules, seats) or writing.players))
    live = fresh_match(shell.store, saved, game, as_people(you_against_bots(game)))
    live.save()
    shell.go(address_of(live.key, live.match))


def _amend_the_sheet(shell: Shell, saved: SavedGame, text: str) -> int | None:
    """Mending a sheet does not end its match, unless the players or the dice have changed.

    Gives the number of seats, if that still holds.
    """
    try:
        record = parse_record(shell.matches.text(saved.match) or "")
    except ThunderpigError:
        return None
    was, now = written(text_of(record)), written(text)
    seats = len(record.players) if was.players == now.players else None
    if was == now:
        return seats
    with suppress(ThunderpigError):
        if seats and dice_named(was.text) == dice_named(text):
            dice = cast("type[Free]", rules_of_record(record)).first_dice
            extras = {key: value for key, value in record.extras.items() if key != FIRST_DICE}
            match = replay(record._replace(extras=extras), free_table(text, dice))
            shell.matches.save(saved.match, match)
            return seats
    if record.steps:
        back = link(f"{record.game}/{id_of(saved.match)}", "Go back to it")
        shell.tell(
            "The players or dice have changed, so this is a new match. The last is kept.", back
        )
    return seats
