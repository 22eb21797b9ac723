"""The lines of a text that may be lit, while its secrets are kept."""

from typing import Any, cast

from thunderpig.core.match import Move
from thunderpig.lang.causes import lines_behind
from thunderpig.lang.designed import Designed
from thunderpig.lang.secrets import is_on_a_secret_way, secret_lines
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.secrets.seen_match import SeenMatch


def line_seen(game: Designed, scene: Scene[Any]) -> int:
    """The line that is being played, or 0 if another's secret led to it."""
    state = scene.match.state
    is_hidden = scene.seat != scene.viewer and is_on_a_secret_way(game, state)
    return 0 if is_hidden else game.line(state)


def causes_seen(game: Designed, scene: Scene[Any], move: Move[Any]) -> list[int]:
    """Of a run of secret steps: the line that began it, and what followed its end."""
    run = cast("SeenMatch", scene.match).behind(move)
    seen_by = () if scene.viewer is None else (scene.viewer,)
    lines = set(lines_behind(game, run[-1].before, run[-1].step, seen_by))
    if move.step:
        return sorted(lines)
    lines -= secret_lines(game)
    is_known = not is_on_a_secret_way(game, move.before)
    return sorted(lines | {game.line(move.before)} if is_known else lines)
