"""What a designed game's table may show of its values. No view asks the game itself."""

from collections.abc import Sequence
from typing import cast

from htpy import Node

from thunderpig.lang.design import Hidden, Item, Values
from thunderpig.lang.designed import Designed, Position
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.widgets.dice import hidden_dice, small_dice


def shown_values(scene: Scene[Position]) -> Values:
    game, state = cast("Designed", scene.match.game), scene.match.state
    return game.values_seen_by(state, scene.viewer) if scene.hides_secrets else game.values(state)


def secret_roll(scene: Scene[Position], name: str, items: Sequence[Item]) -> Node:
    """A player's roll as dice, face down if it is another's secret. None for any other value."""
    if name != "roll" or not items or not scene.match.game.has_secrets:
        return None
    faces = [each for each in items if isinstance(each, int | str)]
    return hidden_dice(len(items)) if isinstance(items[0], Hidden) else small_dice(*faces)
