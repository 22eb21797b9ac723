"""From a game's text to its table."""

import re
from contextlib import suppress

from thunderpig.catalog import read_match, rules_of_text
from thunderpig.core.errors import ThunderpigError
from thunderpig.core.game import Over
from thunderpig.ui.playing.lineup import as_people, you_against_bots
from thunderpig.ui.playing.series import new_match
from thunderpig.ui.playing.sitting import Sitting
from thunderpig.ui.stored.shelf import address_of
from thunderpig.ui.studio import Studio


def play_text(studio: Studio, text: str) -> None:
    """Goes on with its match, or starts one between people. Raises a ThunderpigError."""
    rules = rules_of_text(text)
    key = studio.shelf.current(rules.name) or ""
    with suppress(ThunderpigError):
        match = read_match(studio.store.read(key) or "")
        if match.game.definition == rules.definition and not isinstance(match.prompt, Over):
            studio.go(address_of(key, match))
            return
    wanted = None if rules.is_refereed else re.search(r"^Players:\D*([1-9]\d?)", text, re.MULTILINE)
    game = rules(min(int(wanted[1]), rules.player_counts[-1]) if wanted else None)
    game.prompt(game.start())
    sitting = Sitting(studio.store, new_match(game, as_people(you_against_bots(game))))
    sitting.save()
    studio.go(address_of(sitting.key, sitting.match))
