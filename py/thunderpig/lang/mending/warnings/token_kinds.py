"""Kinds of token that are only numbers, or whose rules never come into play."""

from collections import Counter
from collections.abc import Iterator

from thunderpig.core.words import listed
from thunderpig.lang import nouns
from thunderpig.lang.mending.warnings.findings import (
    Drop,
    Edit,
    Finding,
    Insert,
    Offer,
    Reword,
    dropping,
    said,
    swapping,
)
from thunderpig.lang.mending.warnings.study import Study
from thunderpig.lang.syntax import tree

_MOVES = (tree.Move, tree.MoveTo, tree.ChooseMover, tree.ChooseLanding)
_OWN_MOVE = tree.Motion(None, False, tree.OwnMove())


def numbers_not_tokens(study: Study) -> Iterator[Finding]:
    """`each player has a hare and a tortoise`, when no other line treats them as tokens."""
    outline = study.outline
    if not outline.board or outline.has_kinds or not _moves(study):
        return
    from thunderpig.lang.syntax.english.kinds.finding import could_be_a_token

    mentions = Counter(each.text for each in study.contents.every(tree.Name))
    rows: dict[int, list[tuple[tree.Line, tree.EachStartsWith]]] = {}
    for line, held in study.every(tree.EachStartsWith):
        rows.setdefault(line.number, []).append((line, held))
    for row in rows.values():
        names = [held.name.text for _, held in row]
        is_unused = all(mentions[name] == 1 and could_be_a_token(name) for name in names)
        if is_unused and (row[1:] or (study.contents.has(tree.ChooseMover) and not outline.supply)):
            counts = tuple(_as_a_kind(held) for _, held in row)
            words = said(tree.Lineup(None, counts))
            edits: list[Edit] = [Reword(row[0][0], words), *(Drop(line) for line, _ in row[1:])]
            message = (
                f"No rule moves {listed((f'`{name}`' for name in names), 'or')}, "
                "so I take this for a score to keep, and not for tokens."
            )
            yield Finding(row[0][0].at, "not-tokens", message, [Offer("Make them tokens", edits)])


def _as_a_kind(held: tree.EachStartsWith) -> tree.KindCount:
    count = held.value if isinstance(held.value, tree.Number | tree.Name) else tree.Number(1)
    return tree.KindCount(count, nouns.singular(held.name.text.removesuffix(" token")))


def _moves(study: Study, kind: str = "") -> list[tree.Line]:
    """The lines that may move a token of that kind."""

    def is_about_it(phrase: tree.Phrase) -> bool:
        named = getattr(getattr(phrase, "token", None), "kind", "")
        return not kind or named in ("", kind)

    return [
        each for each in study.lines if isinstance(each.phrase, _MOVES) and is_about_it(each.phrase)
    ]


def own_move_unused(study: Study) -> Iterator[Finding]:
    for line, gait in study.every(tree.Gait):
        from thunderpig.lang.check.boards.kinds.gaits import is_its_own

        moves = _moves(study, gait.kind)
        motions = [
            (each, it) for each in moves for it in each.phrase.walk() if type(it) is tree.Motion
        ]
        if gait.distance and motions and not any(is_its_own(motion) for _, motion in motions):
            where, motion = motions[0]
            message = (
                f"Line {where.number} says its own distance, "
                f"so {nouns.one(gait.kind)} never moves like this."
            )
            offer = swapping(where, motion, _OWN_MOVE, "Let each kind move in its own way")
            yield Finding(line.at, "own-move-unused", message, [offer])


def kind_never_moves(study: Study) -> Iterator[Finding]:
    board, contents = study.outline.board, study.contents
    if not board or contents.has(tree.Put, tree.Send, tree.SwapTokens, tree.SwapPlaces):
        return
    for line, held in study.every(tree.KindCount):
        is_placed = board.starts or board.kinds[board.kind_number(held.kind)].starts
        has_a_gait = any(each.kind == held.kind for each in contents.every(tree.Gait))
        if (has_a_gait or not is_placed) and not _moves(study, held.kind):
            message = f"No rule ever moves {nouns.one(held.kind)}."
            offers = [
                Offer("Write `choose a token to move`", [Reword(each, "choose a token to move")])
                for each in _moves(study)[:1]
            ]
            offers.append(_adding(study, "choose a token to move"))
            yield Finding(line.at, "kind-never-moves", message, offers)


def _adding(study: Study, words: str) -> Offer:
    after = [each for each in _moves(study) if study.owner_of(each) is study.turn]
    is_followed = after and any(
        type(each.phrase) is tree.IfYouCannot for each in study.after(after[-1], 1)
    )
    line = after[-1] if after and not is_followed else study.turn.body[-1]
    return Offer(f"Add `{words}`", [Insert(line, words)])


def nothing_is_caught(study: Study) -> Iterator[Finding]:
    fates = {each.fate for each in study.contents.every(tree.TakeOff)}
    for line, goal in study.every(tree.Catch):
        if goal.count != tree.Number(1) and tree.Fate.CAPTURE not in fates:
            message = f"No rule ever captures {nouns.one(goal.kind)}, so nobody can win this way."
            offer = _adding(study, f"capture rival {nouns.plural(goal.kind)} on the landing")
            yield Finding(line.at, "nothing-is-captured", message, [offer])
    is_rough = fates or study.contents.has(tree.Send, tree.LandedOn) or any(
        each.on for each in study.contents.every(tree.Tokens)
    )  # fmt: skip
    for line, _ in () if is_rough else study.every(tree.Safe):
        message = "No rule bumps or captures any token, so this makes no difference."
        offers = [_adding(study, "send back the rival tokens on the landing"), dropping(line)]
        yield Finding(line.at, "nothing-is-bumped", message, offers)


CHECKS = (numbers_not_tokens, own_move_unused, kind_never_moves, nothing_is_caught)
