"""Which match a table opens with: a saved one, or else a new one."""

from thunderpig.catalog import FREE, GAMES, compile_rules
from thunderpig.core.errors import ThunderpigError
from thunderpig.core.game import AnyGame, Over
from thunderpig.examples import example
from thunderpig.ui.play.lineup import title_of, you_against_bots
from thunderpig.ui.play.live_match import LiveMatch
from thunderpig.ui.play.reopening import reopen
from thunderpig.ui.play.series import new_match
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.matches import address_of, key_of, room_of
from thunderpig.ui.widgets.buttons import link


def match_for(shell: Shell, name: str, match_id: str, *, roll_off: bool) -> LiveMatch:
    if live := saved_match(shell, name, match_id):
        return live
    game = _usual_rules(name)()
    live = LiveMatch(shell.store, new_match(game, you_against_bots(game), roll_off=roll_off))
    if roll_off:
        live.save()  # the roll-off is a throw too, and a reload must not repeat it
    return live


def _usual_rules(name: str) -> type[AnyGame]:
    if name == FREE:
        from thunderpig.formats.writing import RuleSheet

        return RuleSheet.of({}).rules()
    return GAMES.get(name) or compile_rules(example("dice-war"))


def saved_match(shell: Shell, room: str, match_id: str) -> LiveMatch | None:
    """The match that the address names, or else the room's match in progress."""
    key = key_of(match_id) if match_id else shell.matches.current(room)
    record = shell.matches.text(key) if key else None
    if key is None or record is None:
        if match_id:
            shell.warn("That match is not saved on this device, so here is a new one.")
        return None
    try:
        reopened = reopen(record)
    except ThunderpigError as error:
        shell.warn(
            f"Your saved match could not be opened. {error} "
            "It has been left as it was, and this is a new one.",
            link("saves", "Saved matches"),
        )
        return None
    if (match := reopened.match) is None:
        return reopened.live(shell, key)
    is_over = isinstance(match.prompt, Over)
    if room not in (room_of(match), match.game.name):
        return None
    if is_over and not (match_id or reopened.problem):
        back = link(address_of(key, match), "Go back to it")
        shell.tell(f"This is a new match. The last one, {title_of(match)}, is kept.", back)
        return None
    if not is_over:
        shell.matches.make_current(room, key)
    return reopened.live(shell, key)
