"""The parts of a table that are the same for every game."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any, TypeAlias

import htpy as h
from htpy import Node

from thunderpig.core.game import Over
from thunderpig.examples import NAMES
from thunderpig.ui.play.advice_panel import advice_panel
from thunderpig.ui.play.new_matches import NewMatches
from thunderpig.ui.play.reading import Reading
from thunderpig.ui.play.review import Reviewer
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.tabletop import Tabletop, verdict
from thunderpig.ui.play.tray import tray
from thunderpig.ui.widgets.buttons import button, link, remembered

# The log beside the table is a window, so that the last step costs no more than the first.
_STEPS_IN_LOG = 24
# Shows one step in the log, given its place in the match and the words for it.
StepView: TypeAlias = Callable[[int, str], Node]


def table_view(
    tabletop: Tabletop[Any],
    scene: Scene[Any],
    *,
    is_the_room: bool = False,
    step_view: StepView | None = None,
    tools: Node = None,
) -> Node:
    element = h.main if is_the_room else h.div
    game = scene.match.game
    looks = {
        "data-game": game.name,
        "data-colour": tabletop.colour(game),
        "data-names": "\n".join(scene.match.players),
        "data-from-the-top": not scene.match.moves or isinstance(scene.match.prompt, Over),
        "style": f"--players:{game.players}",
    }
    table = element(looks, class_=["table", {"whole-class": tabletop.is_whole_class}], tabindex=-1)
    if scene.passing and scene.passing.stage == "covered":
        from thunderpig.ui.play.secrets.views import cover

        return table[cover(scene, scene.passing.seat), tools]
    in_view = h.div("#in-view")[
        _status(tabletop, scene),
        h.section("#stage.play", aria_label="Table")[tabletop.stage(scene)],
        h.section("#tray.play", aria_label="Your move")[tray(tabletop, scene)],
    ]
    if tabletop.is_whole_class:
        return table[h.div(".arranged")[in_view]]
    hands = None if scene.review else tabletop.hands(scene)
    held = h.div("#hands-and-values")[hands] if hands else None
    side = h.div("#side")[tools, _side(tabletop, scene, step_view)]
    return table[h.div(".arranged")[in_view, held, side]]


def _side(tabletop: Tabletop[Any], scene: Scene[Any], step_view: StepView | None) -> Node:
    if scene.review:
        from thunderpig.ui.play.review_panel import review_panel

        return review_panel(tabletop, scene, scene.review)
    is_advised = scene.seat is not None and scene.match.game.is_refereed
    advice = advice_panel(tabletop, scene) if is_advised else None
    return [_secrecy(scene), advice, tabletop.panel(scene), _log(tabletop, scene, step_view)]


def _secrecy(scene: Scene[Any]) -> Node:
    if not scene.hides_secrets:
        return None
    from thunderpig.ui.play.secrets.views import strip

    return strip(scene)


def _under_the_headline(scene: Scene[Any], detail: str) -> Node:
    latest = h.p(id="refusal")[scene.refusal] if scene.refusal else h.p(id="latest")[detail]
    if not scene.match.game.has_secrets:
        return latest
    from thunderpig.ui.play.secrets.views import reveal_in

    return reveal_in(scene, latest)


def _status(tabletop: Tabletop[Any], scene: Scene[Any]) -> Node:
    prompt = scene.match.prompt
    if isinstance(prompt, Over):
        headline, detail = verdict(scene.match), prompt.reason
    else:
        headline, detail = tabletop.status(scene), tabletop.latest(scene)
    if scene.length is not None and scene.last:
        detail = scene.match.narrate(scene.last)
    is_result = isinstance(prompt, Over) and scene.length is None
    seat = None if tabletop.is_whole_class else scene.seat
    if scene.passing:
        seat = scene.passing.seat
    return h.div(id="status", class_=["play", {"result": is_result}], data_seat=seat)[
        h.div[
            # The keyboard rests here after a win, where a stray key does nothing.
            h.h2("#headline", tabindex=-1, data_next=is_result)[headline],
            _under_the_headline(scene, detail),
        ],
        _offers(tabletop, scene, is_result=is_result),
    ]


def _offers(tabletop: Tabletop[Any], scene: Scene[Any], *, is_result: bool) -> Iterator[Node]:
    is_refereed = scene.match.game.is_refereed
    if is_result:
        # These are far from Roll, so that one click too many does not sweep the ending away.
        again = button("Play again", tabletop.play_again, look="primary", id="again")
        review = button("Review", Reviewer.look_at(0), id="look-back")
        yield h.div("#ending")[
            again, review if is_refereed and not tabletop.is_whole_class else None
        ]
    if scene.given:
        yield link(f"critique/{scene.given}", "Critique")
    elif scene.our_sheet:
        yield link(f"sheet/{scene.our_sheet}", "Our rule sheet")
    if scene.length is not None:
        retry = button("Try from here", NewMatches.try_from_here(len(scene.match.moves)), id="try")
        done = button("Done", Reviewer.stop_looking(), look="primary", id="done")
        yield h.div("#ending")[None if scene.seat is None else retry, done]
    elif _is_about_to_face_a_bot(scene):
        yield button(
            "Make it two people", NewMatches.two_people(), symbol="people", id="two-people"
        )


def _is_about_to_face_a_bot(scene: Scene[Any]) -> bool:
    lineup = scene.lineup
    if (len(lineup.players), lineup.people, lineup.matches_played) != (2, 1, 0):
        return False
    return all(lineup.players[move.seat].bot for move in scene.match.moves)


def _log(tabletop: Tabletop[Any], scene: Scene[Any], step_view: StepView | None) -> Node:
    match = scene.match
    moves, turns = match.moves[-_STEPS_IN_LOG:], list[Node]()
    steps_told = len(match.moves) - len(moves)
    for seat, group in groupby(moves, key=lambda move: move.seat):
        run = list(group)
        if step_view:
            steps = [step_view(*each) for each in enumerate(map(match.narrate, run), steps_told)]
            turns.append(h.li(id=f"told-{steps_told}", data_seat=seat)[steps])
        else:
            turns.append(_turn(steps_told, seat, " ".join(tabletop.told(scene, run))))
        steps_told += len(run)
    empty = "Every step will be written here."
    if step_view:
        empty = "Every step will be written here. Tap one to light the rules that caused it."
    return h.section("#log.paper", aria_label="Log")[
        _log_heading(match.game.name, scene.given),
        h.div(".scroller", tabindex=0, role="group", aria_label="Latest turns")[
            h.ol[turns] if turns else h.p(".empty")[empty]
        ],
    ]


@remembered
def _log_heading(game: str, given: str) -> Node:
    copy = f"workshop/remix/{game}" if game in NAMES else given and f"game/{given}/remix"
    remix = h.a(".button.link", href=f"#/{copy}")["Remix this game"]
    return h.header[
        h.h2["Log"], button("Whole log", Reading.history(), look="link"), copy and remix
    ]


@remembered
def _turn(steps_before: int, seat: int, text: str) -> Node:
    # The id lets the page keep a line as it scrolls up, and not rewrite every line below it.
    return h.li(id=f"told-{steps_before}", data_seat=seat)[text]
