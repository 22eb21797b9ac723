"""Critiques side by side, and how two versions of a game differ."""

from collections.abc import Callable, Iterable, Mapping, Sequence

import htpy as h
from htpy import Attribute, Node

from thunderpig.core.words import counted
from thunderpig.formats import times
from thunderpig.formats.critique import SCALES, STARS, Critique, Question, mean_ratings
from thunderpig.formats.games import SavedGame
from thunderpig.formats.saved_critiques import SavedCritique
from thunderpig.formats.writing import changes, short, version_of
from thunderpig.lang.text import split_lines
from thunderpig.ui.widgets.buttons import Press, button, door, joined, link, sentence
from thunderpig.ui.widgets.fields import select_field

_MARKS = {"+": h.ins, "-": h.del_}
_NONE_YET = "No critique has come yet. Swap seats, or send your game to another group."


def opinions(
    critiques: Sequence[Critique],
    rules_now: Sequence[str] = (),
    go_to: Callable[[int], Press] | None = None,
) -> Node:
    """With `rules_now` and `go_to`, a question leads to its line, if those rules still have it."""
    means, are_several = mean_ratings(critiques), len(critiques) > 1

    def rating(name: str) -> Node:
        given = [
            [h.bdi[each.by] if each.by else "A group", f" {n}"]
            for each in critiques
            if (n := dict(each.ratings).get(name))
        ]
        return h.div[
            h.dt[SCALES[name].label],
            h.dd[
                h.span(".stars", style=f"--share:{means[name] / STARS[-1]:.2f}"),
                h.b[f"{means[name]:.2g}"],
                h.small[joined(given) if len(given) > 1 else f"of {STARS[-1]}"],
            ],
        ]

    def remarks(title: str, said: Sequence[tuple[Node, str]]) -> Node:
        items = (
            h.li[
                h.span(dir="auto")[words] if isinstance(words, str) else words,
                h.small[" – ", h.bdi[by]] if by and are_several else None,
            ]
            for words, by in said
        )
        return [h.p[h.b[title]], h.ul(".remarks")[items]] if said else None

    def asked(question: Question) -> Node:
        same = [n for n, line in enumerate(rules_now, 1) if line.strip() == question.about]
        where: Node = h.small[f"Line {question.line}"]
        if same and go_to:
            nearest = min(same, key=lambda n: abs(n - question.line))
            where = button(f"Line {nearest}", go_to(nearest), look="link")
        return [where, " ", h.code[question.about], h.br, h.span(dir="auto")[question.asks]]

    questions = sorted((question, each.by) for each in critiques for question in each.questions)
    wishes = [(each.change, each.by) for each in critiques if each.change.strip()]
    return h.div(".opinions")[
        h.dl[map(rating, means)] if means else None,
        remarks("Liked", [(each.liked, each.by) for each in critiques if each.liked.strip()]),
        remarks("Would change", wishes),
        remarks("Questions", [(asked(question), by) for question, by in questions]),
    ]


def critics(critiques: Sequence[Critique]) -> Node:
    count = counted(len(critiques), "critique")
    names = [each.by for each in critiques if each.by]
    each = joined(h.bdi[name] for name in names)
    return sentence("{count}, from {names}", count=count, names=each) if names else count


def critique_address(game_id: str, critique: SavedCritique) -> str:
    return f"critique/{game_id}/{critique.said.id}"


def our_critiques(game: SavedGame, critiques: Sequence[SavedCritique]) -> Node:
    """The ways back to those that were written on this device."""

    def way(each: SavedCritique) -> Node:
        is_earlier = each.said.game != version_of(game.playable or game.text)
        about = (
            "Finished: read, correct or send it" if each.is_finished else "Not finished",
            "of an earlier version" if is_earlier else "",
            times.in_words(each.came),
        )
        name = h.bdi[each.said.by.strip() or "A group with no name"]
        return door(critique_address(game.id, each), None, name, " · ".join(filter(None, about)))

    return h.div(".questions.our-critiques")[map(way, reversed(critiques))]


def by_version(critiques: Iterable[SavedCritique]) -> dict[str, list[Critique]]:
    """The finished ones."""
    found: dict[str, list[Critique]] = {}
    for each in critiques:
        if each.is_finished:
            found.setdefault(each.said.game, []).append(each.said.without_blank_questions())
    return found


def unfinished(critique: SavedCritique) -> Node:
    said = critique.said.without_blank_questions()
    return [h.h3["Not finished ", h.small[h.bdi[said.by]]], opinions([said])]


def critiques_pane(
    game: SavedGame,
    critiques: Sequence[SavedCritique],
    compared: Sequence[int],
    *,
    compare: Mapping[str, Attribute],
    restore: Callable[[int], Press],
    go_to: Callable[[int], Press],
) -> Node:
    """`compared` is empty, or two places among the game's versions and then its present text.

    They come from the fields "old" and "new" of a form that has the attributes `compare`.
    `restore` takes a place too, and `go_to` a line's number.
    """
    texts = [*(each.text for each in game.versions), game.playable or game.text]
    names, now, finished = _version_names(texts), len(texts) - 1, by_version(critiques)
    about = {place: finished.pop(version_of(texts[place]), []) for place in names}
    judged = [place for place in reversed(names) if about[place]]
    sections = [(names[place], about[place]) for place in judged]
    sections += [(f"A version from elsewhere ({short(v)})", said) for v, said in finished.items()]
    ours = [each for each in critiques if each.is_ours]

    def comparison() -> Node:
        earlier = [place for place in (*judged, *reversed(names)) if place != now]
        old, new = compared if compared and {*compared} <= names.keys() else (earlier[0], now)
        labels = {str(place): name for place, name in names.items()}
        go_back = button(f"Go back to {names[old]}", restore(old), symbol="undo")
        return h.section("#compare.paper.padded")[
            h.h2["Compare versions"],
            h.form(".fields", compare)[
                select_field("old", "From", labels, str(old)),
                select_field("new", "To", labels, str(new)),
            ],
            _changed_ratings(mean_ratings(about[old]), mean_ratings(about[new])),
            changed_lines(texts[old], texts[new]),
            h.div(".actions")[go_back] if old != now else None,
        ]

    return h.div("#critiques")[
        h.div(".actions")[
            h.p(".soft")["" if critiques else _NONE_YET],
            link("scan", "Scan"),
            link("open", "Open a link"),
        ],
        (
            h.section(".paper.padded")[
                h.h2[name, " ", h.small[critics(said)]],
                opinions(said, split_lines(texts[now]), go_to),
            ]
            for name, said in sections
        ),
        (
            h.section(".paper.padded")[unfinished(each)]
            for each in critiques
            if not each.is_finished
        ),
        comparison() if len(names) > 1 else None,
        h.section("#written-here")[
            h.h3["For the critics: finish, correct or send yours"],
            our_critiques(game, ours),
        ]
        if ours
        else None,
    ]


def _version_names(texts: Sequence[str]) -> dict[int, str]:
    """By place. A text that came twice has its last place and its first number."""
    versions = [version_of(text) for text in texts]
    names = {}
    for place in sorted({version: place for place, version in enumerate(versions)}.values()):
        number, code = versions.index(versions[place]) + 1, short(versions[place])
        names[place] = f"Now ({code})" if place == len(texts) - 1 else f"Version {number} ({code})"
    return names


def _changed_ratings(was: Mapping[str, float], now: Mapping[str, float]) -> Node:
    both = [
        f"{SCALES[name].label} {was[name]:.2g} → {now[name]:.2g}" for name in was if name in now
    ]
    return h.p[", ".join(both)] if both else None


def changed_lines(old: str, new: str) -> Node:
    lines = [
        _MARKS.get(mark, h.span)["…" if mark == "@" else f"{mark} {line}"]
        for mark, line in changes(old, new)
    ]
    return h.div(".changes")[lines or "These are the same."]
