"""From a game's text to its table."""

from thunderpig.catalog import rules_of_text
from thunderpig.core.game import Over
from thunderpig.games.sheet import players_in
from thunderpig.ui.playing.lineup import as_people, you_against_bots
from thunderpig.ui.playing.reopening import match_in_progress, started
from thunderpig.ui.playing.series import new_match
from thunderpig.ui.playing.sitting import Sitting
from thunderpig.ui.stored.shelf import address_of
from thunderpig.ui.studio import Studio


def play_text(studio: Studio, text: str) -> None:
    """Goes on with its match, or starts one between people. Raises a ThunderpigError."""
    rules = rules_of_text(text)
    if found := match_in_progress(studio, rules.name, text):
        key, (_, match, problem) = found
        if match and (problem or not isinstance(match.prompt, Over)):
            studio.go(address_of(key, match))
            return
    game = started(rules(None if rules.is_refereed else players_in(text)))
    sitting = Sitting(studio.store, new_match(game, as_people(you_against_bots(game))))
    sitting.save()
    studio.go(address_of(sitting.key, sitting.match))
