"""The lesson's steps, large enough for a projector."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import htpy as h
from htpy import Node

from thunderpig.formats.classes import STEPS, Class
from thunderpig.formats.writing import written
from thunderpig.ui.lesson.class_set_up import ClassSetUp
from thunderpig.ui.lesson.games import LessonGames
from thunderpig.ui.lesson.groups_view import groups
from thunderpig.ui.lesson.open_class import OpenClass
from thunderpig.ui.lesson.register import Register
from thunderpig.ui.shell.frame import top_bar
from thunderpig.ui.widgets.buttons import button, icon, remembered, tool_link
from thunderpig.ui.widgets.fields import options


class Card(NamedTuple):
    name: str
    title: str
    prompt: str
    # Labels by address, or by "ours/…" for the group's own game. The first is the main one.
    doors: Mapping[str, str]
    points: Sequence[tuple[str, str]] = ()


# Each idea takes the colour of the game that teaches it.
_COLOURS = {"Certainty": "paradise", "Uncertainty": "thunderstorm", "Risk": "pig"}
_FEW_GROUPS, _FEW_PUPILS = 3, 15
CARDS = {
    "idea": Card(
        "Big idea",
        "What makes a game good?",
        "Name a game that you love. Where is each of these in it?",
        {"lab": "Test a guess in the Lab"},
        (
            ("Certainty", "What you can count on, and plan around."),
            ("Uncertainty", "What nobody knows until the dice land."),
            ("Risk", "What you choose to put at stake."),
        ),
    ),
    "play": Card(
        "Play",
        "Play the classics",
        "As you play, ask: when did you decide something, "
        "and when did you only hope? Any table takes real dice.",
        {
            "pig": "Pig",
            "thunderstorm": "Thunderstorm",
            "paradise": "Paradise",
            "together/class-pig": "Whole-class Pig",
            "together/skunk": "SKUNK",
            "paper/score-pad": "On paper",
        },
        (
            ("Pig", "One more roll, or keep what you have?"),
            ("Thunderstorm", "No choices at all. Is it still exciting?"),
            ("Paradise", "The dice say how far. You say where."),
        ),
    ),
    "invent": Card(
        "Invent",
        "Invent a better {game}",
        "Change one rule. Play it. Keep the change only if the game got better. Then change another.",
        {
            "workshop/start": "Start from {game}",
            "ours/": "Back to our game",
            "sheet/new": "Use our own words",
            "paper/worksheet": "On paper",
        },
    ),
    "write": Card(
        "Write",
        "Write all the rules",
        "The other group cannot ask you anything. Give your game a name, and make every rule clear.",
        {"ours/": "Open our game", "sheet/new": "New rule sheet", "paper/worksheet": "On paper"},
        (
            ("The start", "Who goes first, and with what?"),
            ("A turn", "What must you do? What may you do?"),
            ("The end", "Who wins? What if it is a tie?"),
        ),
    ),
    "swap": Card(
        "Swap",
        "Swap games",
        "Hand over your game. Play theirs from its rules alone.",
        {"ours/share": "Hand over our game", "scan": "Scan their code", "open": "Open their link"},
    ),
    "critique": Card(
        "Critique",
        "Give your verdict",
        "Be kind, and be exact. Say what you liked, what you would change, and which lines were unclear.",
        {"open": "Find their game", "paper/critique": "On paper"},
    ),
    "revise": Card(
        "Revise",
        "Make it better",
        "Read your critiques. Make the one change that helps most, and be ready to say why.",
        {"ours/critiques": "Read our critiques", "gallery": "See the gallery"},
    ),
}


def lesson(the_class: Class, key: str, classes: Mapping[str, str], now: float) -> Node:
    tools = tool_link("open", "Open a link", "import"), tool_link("guide", "Guide", "book")
    beside = h.div("#beside-step")[
        _timer(the_class, now),
        _next_step(the_class.step),
        h.section("#classes", aria_label="Class")[
            h.select(OpenClass.pick_class.on_change, aria_label="Class", translate="no")[
                options(classes, key)
            ],
            _register(len(the_class.names), len(the_class.who_is_here(now))),
            button("Set up", ClassSetUp.edit_class(False), symbol="people", look="quiet"),
            button("New class", ClassSetUp.edit_class(True), symbol="plus", look="quiet"),
        ],
    ]
    main = h.main(".lesson", tabindex=-1)[_path(the_class.step), _card(the_class, now), beside]
    return [top_bar("Lesson", *tools), main]


def _register(pupils: int, here: int) -> Node:
    count = h.small[f" {here} of {pupils}"] if pupils else None
    return h.button("#open-register.button", Register.take_register().attributes)[
        icon("tick"), h.span(".label")["Who is here?"], count
    ]


def _card(the_class: Class, now: float) -> Node:
    card, is_inventing = CARDS[the_class.step], the_class.step == "invent"
    game = written(the_class.starter).title if the_class.starter else "Dice War"
    points = [
        h.div(data_game=_COLOURS.get(name, name.lower()))[h.dt[name], h.dd[line]]
        for name, line in card.points
    ]
    doors = (
        _door(address, label.format(game=game), "primary" if place == 0 else "")
        for place, (address, label) in enumerate(card.doors.items())
    )
    share = button("Share", LessonGames.share(), symbol="share")
    is_crowded = not points and (the_class.groups[_FEW_GROUPS:] or the_class.names[_FEW_PUPILS:])
    return h.section(id="step", class_=["paper", {"crowded": bool(is_crowded)}])[
        h.h2("#step-title", tabindex=-1)[card.title.format(game=game)],
        h.p(".prompt")[card.prompt],
        h.dl(".points")[points] if points else groups(the_class, now),
        h.div(".actions")[doors, share if is_inventing else None],
    ]


def _door(address: str, label: str, look: str) -> Node:
    if address.startswith("ours/"):
        return button(label, LessonGames.our_game(address.removeprefix("ours/")), look=look)
    return h.a(class_=["button", look], href=f"#/{address}")[label]


@remembered
def _path(step: str) -> Node:
    def stop(number: int, name: str) -> Node:
        is_done, current = number <= list(STEPS).index(step), "step" if name == step else None
        return h.button(OpenClass.step(name).attributes, aria_current=current)[
            h.span(".face", aria_hidden="true")[icon("tick") if is_done else number],
            h.span[CARDS[name].name],
        ]

    return h.nav("#path", aria_label="Steps")[(stop(*each) for each in enumerate(STEPS, 1))]


def _next_step(step: str) -> Node:
    if not (name := dict(pairwise(STEPS)).get(step)):
        return None
    return button(f"Next: {CARDS[name].name}", OpenClass.step(name), look="big", id="next-step")


def _clock(seconds_left: float) -> str:
    minutes, seconds = divmod(math.ceil(seconds_left), 60)
    return f"{minutes}:{seconds:02}"


def _timer(the_class: Class, now: float) -> Node:
    def add(label: str, more: int, symbol: str) -> Node:
        press = OpenClass.minutes(more)
        return button(label, press, symbol=symbol, look="round", data_repeats=True)

    seconds_left = the_class.seconds_left(now)
    share = min(1, seconds_left / (60 * the_class.minutes[the_class.step]))
    clock = h.p(role="timer", class_={"up": not seconds_left})[_clock(seconds_left)]
    start = "Start" if the_class.ends_at is None else "Pause"
    return h.section("#timer.paper", aria_label="Timer", style=f"--share:{share:.3f}")[
        h.div[add("A minute less", -1, "minus"), clock, add("A minute more", 1, "plus")],
        h.div[
            button(start, OpenClass.timer(), look="primary", id="start-timer"),
            _reset_or_go_back(the_class, now),
        ],
    ]


def _reset_or_go_back(the_class: Class, now: float) -> Node:
    """There is nothing to reset for as long as there is a timer to go back to."""
    if not (left := the_class.timer_to_go_back_to(now)):
        return button("Reset", OpenClass.reset(), look="quiet", id="reset")
    is_this_steps = left.step == the_class.step
    label = "Undo reset" if is_this_steps else f"Back to {CARDS[left.step].name}"
    return button(label, OpenClass.go_back_to_timer(), symbol="undo", look="quiet", id="reset")
