"""Builds syntax trees directly, from the types of their fields. Most make no sense as games.

They are those of the plain grammar. english/test_lines.py prints the nodes that only English makes.
"""

from dataclasses import fields, replace
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import get_args, get_origin, get_type_hints

from thunderpig.lang.syntax import tree


def _is_about_cards(kind):
    return isinstance(kind, type) and kind.__module__.endswith(".cards")


ONLY_IN_ENGLISH = {
    tree.Seat, tree.Contest, tree.Leaders, tree.Those, tree.Tie, tree.Anybody, tree.ForThose,
    tree.AsThose, tree.Transfer, tree.Swap, tree.SwapPlaces, tree.LastOneWins, tree.Limit,
    tree.Lanes, tree.LaneLengths, tree.Boxes, tree.ScoreCard, tree.Box, tree.EndsWhen, tree.FirstWho,
    tree.Race, tree.Whole, tree.Cell, tree.Keys, tree.FirstKey, tree.CellCount, tree.CellTotal,
    tree.CellIs, tree.MoveLane, tree.SetLane, tree.ResetRow, tree.FillBox,
    tree.EqualTeams, tree.Squad, tree.Squads, tree.TeamStarts, tree.TeamsShare, tree.TeamOf,
    tree.OtherTeam, tree.NamedTeam, tree.EachTeam, tree.Members, tree.Teammates, tree.Partner, tree.TeamsLeft,
    tree.Lineup, tree.KindCount, tree.KindStarts, tree.Gait, tree.Safe, tree.WinsIf, tree.Catch, tree.OwnMove,
    tree.LineOfSquares, tree.LandedOn, tree.LandsOn, tree.SwapTokens, tree.AnotherChooses, tree.Reverse,
}  # fmt: skip
ONLY_IN_ENGLISH |= {each for each in vars(tree).values() if _is_about_cards(each)}
ONLY_IN_ENGLISH |= {
    tree.InSecret, tree.AtOnce, tree.MakePick, tree.Show, tree.Beats, tree.ThePick, tree.Pooled,
    tree.BeatenBy, tree.Unique, tree.Votes, tree.VotedFor, tree.CellsThat,
}  # fmt: skip
PLAINLY_WHO = tree.Name | tree.Player | tree.PlayerWith


def concrete(base):
    below = [each for each in base.__subclasses__() if each not in (*ONLY_IN_ENGLISH, tree.Team)]
    return [*dict.fromkeys(leaf for each in below for leaf in concrete(each))] if below else [base]


EXPRESSIONS = concrete(tree.Expression)
LEAVES = (tree.Number, tree.Plural, tree.Word, tree.Name, tree.Known, tree.Player, tree.Square)
PHRASES = [
    each
    for each in concrete(tree.Phrase)
    if any("Expression" in str(hint) for hint in get_type_hints(each).values())
    or each in (tree.Roll, tree.Move, tree.TakeOff, tree.Win, tree.GoOut, tree.Skip)
]
WORDS = {tree.Name: ("pot", "hand"), tree.Square: ("a1", "c3"), tree.Word: ("heads", "if # or:")}
hints_of = cache(get_type_hints)


def random_node(kind, source, depth):
    while True:
        parts = {
            each.name: _part(_hint_for(kind, each.name), kind, source, depth - 1)
            for each in fields(kind)
            if each.compare and each.name != "kind"  # of token, which only English names
        }
        if node := _as_the_reader_would(kind(**parts)):
            return node


def _hint_for(kind, name):
    hint = hints_of(kind)[name]
    return PLAINLY_WHO if name in ("who", "owner") and hint is tree.Expression else hint


def _part(hint, owner, source, depth):
    if isinstance(hint, UnionType):
        plain = [each for each in get_args(hint) if each not in ONLY_IN_ENGLISH]
        return _part(source.choice(plain), owner, source, depth)
    if get_origin(hint) is tuple:
        return tuple(_part(get_args(hint)[0], owner, source, depth) for _ in range(2))
    if hint is tree.Expression:
        return random_node(source.choice(EXPRESSIONS if depth > 0 else LEAVES), source, depth)
    if issubclass(hint, tree.Node):
        return random_node(hint, source, depth)
    if issubclass(hint, Enum):
        return source.choice(list(hint))
    plain = {
        NoneType: [None],
        bool: [False, True],
        int: [1, 2, 6, 8],
        str: WORDS.get(owner, ["coin"]),
    }
    return source.choice(plain[hint])


def _as_the_reader_would(node):
    """None for the few trees that no text gives, although their types allow them."""
    match node:
        case tree.Player(tree.Person.OPPONENT):
            return None
        case tree.FirstTo(goal):
            return tree.FirstTo(goal)
        case tree.Compare(relation=relation) if relation is not relation.affirmed:
            return None
        case tree.Compare(is_denied=True, relation=relation):
            can_be_denied = any(each.affirmed is relation is not each for each in tree.Relation)
            return node if can_be_denied else None
        case tree.Owned(owner) if owner != tree.Player(tree.Person.YOU):
            return replace(node, is_roundabout=False)
        case tree.AllOf((first, *_)) | tree.AnyOf((first, *_)) if type(first) is type(node):
            return None  # these are joined into one
        case tree.Tokens(tree.Whose.ALL, which) if which is not tree.Which.EVERY:
            return None
        case tree.Tokens(tree.Whose.RIVAL, tree.Which.FRONT | tree.Which.BACK):
            return None
        case tree.Gain(_, amount, tree.Name()) | tree.Lose(_, amount, tree.Name()):
            return node if isinstance(amount, tree.Number) else None
        case tree.Supply(count) | tree.EachStartsWith(count):
            return node if isinstance(count, tree.Number | tree.Name) else None
    return node
