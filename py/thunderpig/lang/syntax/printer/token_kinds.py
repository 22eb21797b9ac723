"""Prints the lines and values about kinds of token."""

from typing import TYPE_CHECKING

from thunderpig.core.words import listed
from thunderpig.lang import nouns
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Which, Whose

if TYPE_CHECKING:
    from thunderpig.lang.syntax.printer.values import Style


def tokens_words(whose: Whose, which: Which, kind: str) -> str:
    noun = nouns.plural(kind) if which is Which.EVERY else which.value.replace("token", kind)
    if which is Which.ONE and whose in (Whose.ALL, Whose.RIVAL):
        return nouns.one(kind) if whose is Whose.ALL else f"a rival {kind}"
    return f"{whose.value} {noun}"


def value_words(node: tree.Expression, style: "Style") -> str | None:
    match node:
        case tree.OwnMove():
            return "as its kind does"
        case tree.LineOfSquares(is_a_row, number):
            return f"{'row' if is_a_row else 'column'} {number}"
        case tree.LandedOn(tree.Tokens(whose, kind=kind)):
            owner = "the" if whose is Whose.ALL else whose.value
            return f"{owner} {nouns.plural(kind or 'token')} that were landed on"
        case tree.LandsOn(tree.Tokens(whose, kind=kind)):
            return f"the token lands on {tokens_words(whose, Which.ONE, kind or 'token')}"
    return None


def phrase_words(phrase: tree.Phrase, style: "Style") -> str | None:
    match phrase:
        case tree.Lineup(owner, counts, is_for_the_rest):
            who = "everyone else" if is_for_the_rest else "each player"
            held = listed(_held(each, style) for each in counts)
            return f"{f'player {owner.value}' if owner else who}'s tokens are {held}"
        case tree.KindStarts(kind, owner, where):
            whose = f"player {owner.value}'s " if owner else ""
            return f"{whose}{nouns.plural(kind)} start on {_squares(where, style)}"
        case tree.Gait(kind, _, _, ways, only):
            parts = (_reach(phrase, style), listed((each.value for each in ways), "or"))
            when = f" if {style.value(only)}" if only else ""
            verb = "cannot move" if phrase.distance == tree.Number(0) else "moves"
            return " ".join(filter(None, (nouns.one(kind), verb, *parts))) + when
        case tree.Safe(kind):
            return f"{nouns.plural(kind)} cannot be bumped or captured"
        case tree.WinsIf(tree.AllOf((tree.Compare(tree.Player(), other=tree.Seat(seat)), *rest))):
            question = tree.AllOf(tuple(rest)) if rest[1:] else rest[0]
            return f"player {seat} wins if {style.value(question)}"
        case tree.WinsIf(question):
            return f"you win if {style.value(question)}"
        case tree.Catch(kind, count):
            some = f"{style.bare(count)} {nouns.plural(kind)}" if count else f"every {kind}"
            return f"first to catch {nouns.one(kind) if count == tree.Number(1) else some} wins"
        case tree.SwapTokens(first, second):
            return f"swap {style.bare(first)} with {style.bare(second)}"
    return None


def _held(held: tree.KindCount, style: "Style") -> str:
    if held.count == tree.Number(1):
        return nouns.one(held.kind)
    many = nouns.plural(held.kind)
    return f"some {many}" if held.count == tree.Name(many) else f"{style.bare(held.count)} {many}"


def _squares(where: tree.Name | tuple[tree.Stretch, ...], style: "Style") -> str:
    if isinstance(where, tree.Name):
        return where.text
    return ", ".join(" to ".join(map(style.bare, each.corners)) for each in where)


def _reach(gait: tree.Gait, style: "Style") -> str:
    match gait.distance:
        case None | tree.Number(0):
            return ""
        case tree.Range(tree.Number(1), high):
            return f"up to {style.bare(high)}"
        case tree.Range(low, high):
            return f"from {style.bare(low)} to {style.bare(high)}"
        case tree.ListOf(items):
            return listed(map(style.bare, items), "or")
    return ("one of " if gait.is_one_of else "by ") + style.bare(gait.distance)
