"""The page of a game that another group has made."""

import htpy as h
from htpy import Node

from thunderpig.formats.writing import short, title_of_text
from thunderpig.ui.shell.frame import top_bar
from thunderpig.ui.storage.critiques import Given
from thunderpig.ui.widgets.buttons import button
from thunderpig.ui.widgets.written_rules import written_rules


def given_game(given: Given, *, is_guest: bool) -> Node:
    after_playing = [
        h.a(".button.big", href=f"#/critique/{given.version}")["Critique"],
        None if is_guest else button("Remix", "remix", symbol="pencil"),
    ]
    advice = (
        "Play it, and then give your verdict."
        if given.is_played
        else "Read the rules, then play. After that you can critique it."
    )
    return [
        top_bar(
            "", None if is_guest else button("Share", "share", symbol="share", look="quiet tool")
        ),
        h.main(".sheet.classroom", tabindex=-1)[
            h.header[
                h.div[
                    h.h1[h.bdi[title_of_text(given.text)]],
                    h.p(".soft")[f"Version {short(given.version)}. {advice}"],
                ],
                h.div(".actions")[
                    button("Play", "play", look="primary big"),
                    after_playing if given.is_played else None,
                ],
            ],
            h.section(".paper.padded", aria_label="Rule sheet")[written_rules(given.text)],
        ],
    ]
