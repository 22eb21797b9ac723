"""Critiques side by side, and how two versions of a game differ."""

from collections.abc import Mapping, Sequence

import htpy as h
from htpy import Node

from thunderpig.core.words import counted
from thunderpig.formats.critique import SCALES, STARS, Critique, Question, mean_ratings
from thunderpig.formats.writing import changes, short, version_of
from thunderpig.lang.text import split_lines
from thunderpig.ui.widgets.buttons import button, link
from thunderpig.ui.widgets.fields import select_field

_MARKS = {"+": h.ins, "-": h.del_}


def opinions(critiques: Sequence[Critique], rules_now: Sequence[str] = ()) -> Node:
    """With `rules_now`, a question leads to its line, if those rules still have it."""
    means = mean_ratings(critiques)

    def rating(name: str) -> Node:
        given = [
            f"{each.by or 'A group'} {n}"
            for each in critiques
            for key, n in each.ratings
            if key == name
        ]
        return h.div[
            h.dt[SCALES[name].label],
            h.dd[
                h.span(".stars", style=f"--share:{means[name] / STARS[-1]:.2f}"),
                h.b[f"{means[name]:.2g}"],
                h.small[", ".join(given) if given[1:] else f"of {STARS[-1]}"],
            ],
        ]

    def remarks(title: str, said: Sequence[tuple[Node, str]]) -> Node:
        items = (
            h.li[words, h.small[" – ", h.bdi[by]] if by and critiques[1:] else None]
            for words, by in said
        )
        return [h.p[h.b[title]], h.ul(".remarks")[items]] if said else None

    questions = sorted((question, each.by) for each in critiques for question in each.questions)
    return h.div(".opinions")[
        h.dl[map(rating, means)],
        remarks("Liked", [(each.liked, each.by) for each in critiques if each.liked.strip()]),
        remarks(
            "Would change", [(each.change, each.by) for each in critiques if each.change.strip()]
        ),
        remarks("Questions", [(_question(question, rules_now), by) for question, by in questions]),
    ]


def _question(question: Question, rules_now: Sequence[str]) -> Node:
    same = [n for n, line in enumerate(rules_now, 1) if line.strip() == question.about]
    now = min(same, key=lambda n: abs(n - question.line), default=None)
    where = (
        button(f"Line {now}", "go-to", str(now), look="link")
        if now
        else h.small[f"Line {question.line}"]
    )
    return [where, " ", h.code[question.about], h.br, question.asks]


def critics(critiques: Sequence[Critique]) -> str:
    names = ", ".join(each.by for each in critiques if each.by)
    return counted(len(critiques), "critique") + (f", from {names}" if names else "")


def critiques_pane(
    texts: Sequence[str], critiques: Mapping[str, Sequence[Critique]], compared: Sequence[int]
) -> Node:
    """`texts` are a game's versions, oldest first, ending with the game as it is now."""
    places = {version_of(text): place for place, text in enumerate(texts)}
    numbers = {version: n for n, version in reversed(list(enumerate(map(version_of, texts), 1)))}
    names = {
        place: ("Now" if place == len(texts) - 1 else f"Version {numbers[version]}")
        + f" ({short(version)})"
        for version, place in sorted(places.items(), key=lambda each: each[1])
    }
    judged = sorted(
        ((place, critiques[version]) for version, place in places.items() if version in critiques),
        key=lambda each: -each[0],
    )
    usual = (
        next((place for place, _ in judged if place != len(texts) - 1), list(names)[-2:][0]),
        len(texts) - 1,
    )
    old, new = compared if compared and {*compared} <= names.keys() else usual
    return h.div("#critiques")[
        h.div(".actions")[
            h.p(".soft")[
                ""
                if judged
                else "No critique has come yet. Swap seats, or send your game to another group."
            ],
            link("open", "Open a link"),
        ],
        (
            h.section(".paper.padded")[
                h.h2[names[place], " ", h.small[critics(given)]],
                opinions(given, split_lines(texts[-1])),
            ]
            for place, given in judged
        ),
        _comparison(names, old, new, texts, critiques) if len(names) > 1 else None,
    ]


def _comparison(
    names: Mapping[int, str],
    old: int,
    new: int,
    texts: Sequence[str],
    critiques: Mapping[str, Sequence[Critique]],
) -> Node:
    labels = {str(place): name for place, name in names.items()}
    was, now = (mean_ratings(critiques.get(version_of(texts[place]), ())) for place in (old, new))
    lines = (
        _MARKS.get(mark, h.span)["…" if mark == "@" else f"{mark} {line}"]
        for mark, line in changes(texts[old], texts[new])
    )
    ratings = ", ".join(
        f"{SCALES[name].label} {was[name]:.2g} → {now[name]:.2g}" for name in was if name in now
    )
    return h.section("#compare.paper.padded")[
        h.h2["Compare versions"],
        h.form(".fields", data_change="compare")[
            select_field("old", "From", labels, str(old)),
            select_field("new", "To", labels, str(new)),
        ],
        h.p[ratings] if ratings else None,
        h.div(".changes")[list(lines) or "These are the same."],
        h.div(".actions")[
            button(f"Go back to {names[old]}", "restore-version", str(old), symbol="undo")
        ]
        if old < len(texts) - 1
        else None,
    ]
