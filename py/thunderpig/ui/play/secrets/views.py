"""The cover, the strip that says who may look, and a reveal."""

from typing import Any

import htpy as h
from htpy import Node

from thunderpig.core.words import YOU, listed
from thunderpig.ui.play.players import face
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.secrets.cover import Cover, Passing, called
from thunderpig.ui.play.secrets.reveal import Hand, Reveal, latest_reveal
from thunderpig.ui.widgets.buttons import art, button, sentence
from thunderpig.ui.widgets.dice import small_dice

_MOST_RECALLED, _MOST_ITEMS_SHOWN = 4, 30


def _name(scene: Scene[Any], seat: int) -> str:
    return called(scene.match.players[seat])


def cover(scene: Scene[Any], seat: int) -> Node:
    """It takes the place of the whole table."""
    player = scene.lineup.players[seat]
    claim = "That's me" if player.name == YOU else f"I'm {player.name}"
    return h.section("#cover.play", data_seat=seat, aria_labelledby="headline")[
        h.div(".passing")[
            h.div(".picture")[art("cover"), face(player)],
            h.h2("#headline", tabindex=-1)[
                sentence("Pass to {name}", name=h.bdi[_name(scene, seat)])
            ],
            h.p(".soft")["Everyone else, look away."],
            button(claim, Cover.lift_cover(seat), look="primary big", id="lift", data_next=True),
            _recap(scene),
            h.footer[
                button("See the table", Cover.see_table(), look="link"), _way_back(scene, seat)
            ],
        ]
    ]


def _recap(scene: Scene[Any]) -> Node:
    told = [scene.match.narrate(move) for move in scene.last_turn()[-_MOST_RECALLED:]]
    return h.p("#recap", data_seat=scene.last.seat)[" ".join(told)] if scene.last else None


def _way_back(scene: Scene[Any], seat: int) -> Node:
    """For a player who wants to check their secret step, or take it back."""
    last = scene.last
    if not last or last.step or last.seat == seat or scene.lineup.players[last.seat].bot:
        return None
    return button(f"Back to {_name(scene, last.seat)}", Cover.pass_to(last.seat), look="link")


def onward(scene: Scene[Any], passing: Passing) -> Node:
    """What takes the place of the buttons of play."""
    if passing.stage == "looking":
        label, press = "Hide and pass on", Cover.hide_secrets()
    else:
        label, press = f"Pass to {_name(scene, passing.seat)}", Cover.pass_to(passing.seat)
    return button(
        label, press, look="primary big", id="pass-on", data_next=True, aria_describedby="status"
    )


def strip(scene: Scene[Any]) -> Node:
    """Says whose secrets are showing. If nobody's are, each person can ask for a look."""
    if not scene.hides_secrets or scene.lineup.people < 2:
        return None
    if scene.viewer is not None:
        words = sentence("Secrets showing for {name}", name=h.bdi[_name(scene, scene.viewer)])
        hide = button("Hide", Cover.hide_secrets(), symbol="hide", look="quiet", id="hide")
        return h.div("#secrecy.private", data_seat=scene.viewer)[h.span[words], hide]
    looks = (
        button(name, Cover.pass_to(seat), look="link", aria_label=f"Show secrets to {name}")
        for seat, (name, bot, _) in enumerate(scene.lineup.players)
        if not bot
    )
    return h.div("#secrecy")[h.span["Show secrets to"], h.div[looks]]


def reveal_in(scene: Scene[Any], latest: Node) -> Node:
    """`latest` tells of the last step. A reveal goes above it, or takes its place."""
    reveal = None if scene.length is not None else latest_reveal(scene.match, scene.lineup)
    if reveal is None:
        return latest
    is_private = scene.viewer is not None and scene.lineup.people > 1
    is_all_said = reveal.is_the_latest and not (is_private or scene.refusal or scene.seat is None)
    return [_reveal(scene, reveal), None if is_all_said else latest]


def _reveal(scene: Scene[Any], reveal: Reveal) -> Node:
    hands = [_hand(scene, each) for each in reveal.hands]
    return h.div("#reveal", role="group", aria_label="What was shown", tabindex=0)[
        h.p[reveal.cause] if reveal.cause else None,
        h.ul[hands] if hands else None,
        h.p(".outcome")[reveal.outcome] if reveal.outcome else None,
    ]


def _hand(scene: Scene[Any], hand: Hand) -> Node:
    items = hand.items[:_MOST_ITEMS_SHOWN]
    shown = small_dice(*items) if hand.is_dice else h.strong[listed(items) or "nothing"]
    return h.li(data_seat=hand.seat)[h.bdi[scene.match.players[hand.seat]], " ", shown]
