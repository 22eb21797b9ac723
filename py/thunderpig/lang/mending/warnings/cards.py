"""Piles that nobody draws from, cards that do nothing, and hands that run out."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from thunderpig.lang.mending.warnings.findings import (
    Finding,
    Insert,
    Offer,
    dropping,
    said,
    writing,
)
from thunderpig.lang.mending.warnings.study import Study
from thunderpig.lang.syntax import tree

if TYPE_CHECKING:
    from thunderpig.lang.check.cards.plan import CardPlan


def _added(after: tree.Line, words: str) -> Offer:
    return Offer(f"Add `{words}`", [Insert(after, words)])


def _takers(study: Study) -> list[tree.Draw | tree.Deal]:
    return [*study.contents.every(tree.Draw), *study.contents.every(tree.Deal)]


def _plays(study: Study) -> list[tuple[tree.Line, tree.MoveCards]]:
    return [(line, move) for line, move in study.every(tree.MoveCards) if move.is_played]


def _never_drawn(study: Study, plan: "CardPlan") -> Iterator[Finding]:
    drawn_from = {each.pile for each in _takers(study)}
    for name in plan.piles.keys() - drawn_from:
        words = f"draw from the {name}"
        message = f"No rule ever draws from the {name}, so it makes no difference to the game."
        offers = [_added(study.turn.body[-1], words), dropping(plan.lines[name])]
        yield Finding(plan.lines[name].at, "never-drawn", message, offers)


def _never_played(study: Study, plan: "CardPlan") -> Iterator[Finding]:
    turned_up = {each.pile for each in study.contents.every(tree.Draw) if not each.is_kept}
    for line, draw in study.every(tree.Draw):
        if plan.events_in(draw.pile) and draw.pile not in turned_up and not _plays(study):
            message = (
                "This goes into your hand. A card's rules happen when it is turned up or played."
            )
            offers = [
                _added(line, "play a card"),
                writing(line, tree.Draw(draw.count, draw.pile, False)),
            ]
            yield Finding(line.at, "never-played", message, offers)


def _never_shown(study: Study, plan: "CardPlan") -> Iterator[Finding]:
    moves = study.contents.every(tree.MoveCards)
    is_picked_up = any(isinstance(each.cards, tree.Discards) for each in moves)
    for line, _ in [] if is_picked_up or study.contents.has(tree.ShowCards) else _plays(study):
        if study.is_in(line, tree.InSecret):
            owners = [each for each in study.around(line) if study.starts_its_row(each)]
            whole = next((each for each in owners if each.number == line.number), owners[0])
            message = "This card stays face down for ever, so it never joins the discards."
            yield Finding(line.at, "never-shown", message, [_added(whole, "show the cards")])


def _worth_nothing(study: Study, plan: "CardPlan") -> Iterator[Finding]:
    cards = [card for name in plan.piles for card in plan.usual_cards(name)]
    if plan.worths or any(isinstance(each, int) for each in cards):
        return
    for change in study.holdings.changes["score"]:
        if change.amount in (tree.CARD, tree.DrawnCards()) and change.sign:
            message = "These cards are words, and a word is worth 0 unless a line says otherwise."
            worth = said(tree.Worth(tree.Word(str(cards[0])), 1))
            offer = Offer(f"Add `{worth}`", [Insert(study.turn, worth, is_after=False)])
            yield Finding(change.line.at, "worth-nothing", message, [offer])


def _may_have_none(study: Study, plan: "CardPlan") -> Iterator[Finding]:
    """A play that cannot be made stops the game with a mistake."""
    contents = study.contents
    is_watched = contents.has(tree.EmptyHandWins) or any(
        each.quality is tree.Quality.EMPTY for each in contents.every(tree.HasQuality)
    )
    refills = [line for line, each in study.every(tree.Draw) if each.is_kept]
    refills += [line for line, _ in study.every(tree.Deal)]
    is_refilled = any(
        study.time_of(line) is not tree.Time.AT_THE_START
        for line in refills
        if line not in study.rules.lines
    )
    dealt = sum(
        study.number(each.count) or 0
        for each in _takers(study)
        if isinstance(each, tree.Deal) or each.is_kept
    )
    is_short = not (is_watched or is_refilled) and dealt and not 0 < (study.rounds or 0) <= dealt
    for line, play in _plays(study):
        if not isinstance(chosen := play.cards, tree.Chosen) or any(
            isinstance(each.phrase, tree.IfYouCannot) for each in study.after(line, 1)
        ):
            continue
        if chosen.only and not study.is_in(line, tree.If, tree.Otherwise, tree.Option):
            message = "You may have no such card. Say what happens then."
            ways = ("if you cannot: draw a card", "if you cannot: end the turn")
            yield Finding(line.at, "may-have-no-card", message, [_added(line, it) for it in ways])
        elif is_short:
            ending = said(tree.EmptyHandWins())
            offers = [
                _added(line, "draw a card"),
                _added(line, "if you cannot: the game ends"),
                Offer(f"Add `{ending}`", [Insert(study.turn, ending, is_after=False)]),
            ]
            message = "The hands will run out, since nobody gets new cards. Say what happens then."
            yield Finding(line.at, "may-have-no-card", message, offers)


def _too_few_to_deal(study: Study, plan: "CardPlan") -> Iterator[Finding]:
    fewest, most = study.outline.player_counts[0], study.outline.player_counts[-1]
    stated = [line for line, _ in study.every(tree.Players)]
    for line, deal in study.every(tree.Deal):
        each, size = study.number(deal.count) or 0, len(plan.usual_cards(deal.pile))
        if deal.to != tree.Known(tree.Fact.EVERYONE) or each * (most if stated else fewest) <= size:
            continue
        enough = size // each
        offers = [writing(it, tree.Players(fewest, enough)) for it in stated if enough >= fewest]
        message = (
            f"The {deal.pile} has only {size}, so with {max(fewest, enough + 1)} players "
            "somebody is dealt too few."
        )
        yield Finding(line.at, "too-few-to-deal", message, offers)


def about_cards(study: Study) -> Iterator[Finding]:
    checks = (
        _never_drawn, _never_played, _never_shown, _worth_nothing, _may_have_none, _too_few_to_deal,
    )  # fmt: skip
    if plan := study.outline.cards:
        for check in checks:
            yield from check(study, plan)


CHECKS = (about_cards,)
