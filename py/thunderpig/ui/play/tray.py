"""The tray under the stage: the dice and the buttons, or the series, or the review's stepper."""

from collections.abc import Sequence
from typing import Any

import htpy as h
from htpy import Node

from thunderpig.core.game import AnyGame, Over
from thunderpig.core.words import counted, listed, whose
from thunderpig.ui.play.lineup import Lineup, Player
from thunderpig.ui.play.real_dice import RealDice
from thunderpig.ui.play.review import Reviewer, step_slider
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.series import keeps_its_teams
from thunderpig.ui.play.table import Table
from thunderpig.ui.play.tabletop import Tabletop
from thunderpig.ui.widgets.buttons import button, joined, sentence, toggle


def tray(tabletop: Tabletop[Any], scene: Scene[Any]) -> Node:
    prompt = scene.match.prompt
    if scene.length is not None:
        return [tabletop.dice(scene), _stepper(len(scene.match.moves), scene.length)]
    press = RealDice.take_face_back() if scene.tapped else tabletop.undo
    can_undo = scene.tapped or scene.can_undo
    undo = button("Undo", press, symbol="undo", look="quiet", key="U", off=not can_undo, id="undo")
    if isinstance(prompt, Over):
        series = (
            None
            if tabletop.is_whole_class
            else _series(scene.match.game, scene.lineup.with_result(prompt))
        )
        tally = h.div("#tally.controls")[series, undo if scene.can_undo else None]
        return [tabletop.result(scene), tally]
    pause = button("Go on" if scene.paused else "Pause", Table.pause(), id="pause")
    may_undo = scene.has_real_dice or (scene.lineup.people and scene.match.game.has_choices)
    is_bot_waiting = scene.paused and not (scene.awaits_person or scene.passing)
    aside = h.div("#asides")[
        undo if may_undo else None,
        pause if is_bot_waiting or not (may_undo or scene.lineup.people) else None,
        toggle(
            tabletop.real_things(scene),
            RealDice.real_dice(),
            is_on="real" in scene.switched_on,
            name="real-dice",
        ),
    ]
    return [tabletop.dice(scene), h.div("#controls.controls")[_buttons(tabletop, scene), aside]]


def _buttons(tabletop: Tabletop[Any], scene: Scene[Any]) -> Node:
    if not scene.passing:
        return tabletop.buttons(scene)
    from thunderpig.ui.play.secrets.views import onward

    return onward(scene, scene.passing)


def _rivals(game: AnyGame, lineup: Lineup) -> Sequence[Player]:
    """A team that stays together through the series counts as one."""
    teams = [[lineup.players[seat] for seat in team] for team in game.teams]
    if len(teams) != 1 and not keeps_its_teams(game):
        return lineup.players

    def name(team: Sequence[Player]) -> str:
        return f"{whose(team[0].name)} team" if team[3:] else listed(each.name for each in team)

    return [Player(name(team), wins=team[0].wins) for team in teams]


def _series(game: AnyGame, lineup: Lineup) -> Node:
    ranked = sorted(_rivals(game, lineup), key=lambda player: -player.wins)
    shown = [player for player in ranked if player.wins or len(ranked) == 2 or len(game.teams) == 1]
    wins = joined([h.bdi[each.name], f" {each.wins}"] for each in shown)
    words = "{wins}, with {draws}" if lineup.draws else "{wins}"
    draws = counted(lineup.draws, "defeat" if len(game.teams) == 1 else "draw")
    return h.p("#series")[h.strong["Series: "], sentence(words, wins=wins, draws=draws)]


def _stepper(shown: int, length: int) -> Node:
    def step(label: str, way: str, to: int) -> Node:
        press, off = Reviewer.look_at(to), not 0 <= to <= length
        return button(label, press, symbol=way, look="round", off=off, id=way, data_repeats=True)

    return h.div("#stepper.controls")[
        step("Back a step", "back", shown - 1),
        step_slider("Step", shown, length),
        step("Next step", "forward", shown + 1),
    ]
