"""The lesson's steps, large enough for a projector."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from thunderpig.formats.classes import STEPS, Class, plays_the_game_of
from thunderpig.formats.writing import title_of_text
from thunderpig.ui.shell.frame import top_bar
from thunderpig.ui.widgets.buttons import button, icon, remembered, tool_link
from thunderpig.ui.widgets.fields import options


class Card(NamedTuple):
    name: str
    title: str
    prompt: str
    doors: Mapping[
        str, str
    ]  # by address, or "ours/…" for the group's own game. The first is the main one
    points: Sequence[tuple[str, str]] = ()


# Each idea takes the colour of the game that teaches it.
_COLOURS = {"Certainty": "paradise", "Uncertainty": "thunderstorm", "Risk": "pig"}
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
        {"ours/share": "Hand over our game", "open": "Open their link"},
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


def lesson(the_class: Class, key: str, classes: Mapping[str, str], seconds_left: float) -> Node:
    card, steps = CARDS[the_class.step], list(STEPS)
    game, place = (
        title_of_text(the_class.starter) if the_class.starter else "Dice War",
        steps.index(the_class.step),
    )
    doors = (
        _door(address, label.format(game=game), is_main=not n)
        for n, (address, label) in enumerate(card.doors.items())
    )
    return [
        top_bar(
            "Lesson",
            tool_link("open", "Open a link", "import"),
            tool_link("guide", "Guide", "book"),
        ),
        h.main(".lesson", tabindex=-1)[
            _path(the_class.step),
            h.section("#step.paper")[
                h.h2("#step-title", tabindex=-1)[card.title.format(game=game)],
                h.p(".prompt")[card.prompt],
                h.dl(".points")[
                    (
                        h.div(data_game=_COLOURS.get(name, name.lower()))[h.dt[name], h.dd[line]]
                        for name, line in card.points
                    )
                ]
                if card.points
                else _groups(the_class.groups, is_swapping=the_class.step != "invent"),
                h.div(".actions")[
                    doors,
                    button("Share", "share", symbol="share")
                    if the_class.step == "invent"
                    else None,
                ],
            ],
            h.div("#beside-step")[
                _timer(the_class, seconds_left),
                button(
                    f"Next: {CARDS[steps[place + 1]].name}",
                    "step",
                    steps[place + 1],
                    look="big",
                    id="next-step",
                )
                if steps[place + 1 :]
                else None,
                _classes(key, classes),
            ],
        ],
    ]


def _door(address: str, label: str, *, is_main: bool) -> Node:
    if address.startswith("ours/"):
        return button(label, "our-game", address.removeprefix("ours/"), look="primary" * is_main)
    return h.a(class_=["button", {"primary": is_main}], href=f"#/{address}")[label]


@remembered
def _path(step: str) -> Node:
    def stop(number: int, name: str) -> Node:
        is_done = number <= list(STEPS).index(step)
        return h.button(
            type="button", data_do="step", value=name, aria_current="step" if name == step else None
        )[
            h.span(".face", aria_hidden="true")[icon("tick") if is_done else number],
            h.span[CARDS[name].name],
        ]

    return h.nav("#path", aria_label="Steps")[(stop(*each) for each in enumerate(STEPS, 1))]


def _timer(the_class: Class, seconds_left: float) -> Node:
    minutes, seconds = divmod(math.ceil(seconds_left), 60)
    share = min(1, seconds_left / (60 * the_class.minutes[the_class.step]))
    return h.section("#timer.paper", aria_label="Timer", style=f"--share:{share:.3f}")[
        h.div[
            button(
                "A minute less", "minutes", "-1", symbol="minus", look="round", data_repeats=True
            ),
            h.p(role="timer", class_={"up": not seconds_left})[f"{minutes}:{seconds:02}"],
            button("A minute more", "minutes", "1", symbol="plus", look="round", data_repeats=True),
        ],
        h.div[
            button(
                "Start" if the_class.ends_at is None else "Pause",
                "timer",
                look="primary",
                id="start-timer",
            ),
            button("Reset", "reset", look="quiet"),
        ],
    ]


def _classes(key: str, classes: Mapping[str, str]) -> Node:
    return h.section("#classes", aria_label="Class")[
        h.select(data_change="pick-class", aria_label="Class")[options(classes, key)],
        button("Set up", "edit-class", symbol="people", look="quiet"),
        button("New class", "edit-class", "new", symbol="plus", look="quiet"),
    ]


def _groups(groups: Sequence[Sequence[str]], *, is_swapping: bool) -> Node:
    if not groups:
        return h.p(".no-groups")[
            "Work in two groups, or more. ",
            button("Make groups from a class list", "edit-class", look="link"),
        ]

    def card(place: int, names: Sequence[str]) -> Node:
        partner = plays_the_game_of(place, len(groups)) + 1
        return h.li(data_seat=place % 12)[
            h.h3[
                f"Group {place + 1}",
                h.small[
                    f" swaps with {partner}"
                    if plays_the_game_of(partner - 1, len(groups)) == place
                    else f" plays {partner}'s game"
                ]
                if is_swapping
                else None,
            ],
            h.p[([", " if n else "", h.bdi[name]] for n, name in enumerate(names))],
        ]

    return h.div("#groups")[
        h.ol[(card(*each) for each in enumerate(groups))],
        button("Mix the groups again", "shuffle", look="link")
        if any(groups) and not is_swapping
        else None,
    ]
