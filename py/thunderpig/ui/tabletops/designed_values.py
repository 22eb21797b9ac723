"""What a designed game's table may show of its values. No view asks the game itself."""

from typing import cast

from thunderpig.lang.design import Values
from thunderpig.lang.designed import Designed, Position
from thunderpig.ui.play.scene import Scene


def shown_values(scene: Scene[Position]) -> Values:
    game, state = cast("Designed", scene.match.game), scene.match.state
    return game.values_seen_by(state, scene.viewer) if scene.hides_secrets else game.values(state)
