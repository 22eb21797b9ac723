"""Turns what the parser matched into typed nodes. This is the last stage that knows the wording."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import Enum
from functools import partial

from thunderpig.lang.mistakes import Mistake, Spot
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.parser import Branch, Leaf, Part
from thunderpig.lang.syntax.tree import Expression, Relation, Which, Whose


def build(branch: Branch, line: int) -> tree.Phrase:
    phrase = _built(branch, line)
    assert isinstance(phrase, tree.Phrase)
    return phrase


def _built(part: Part, line: int) -> object:
    if part is None:
        return None
    at = Spot(line, part.column)
    if isinstance(part, Branch):
        return _RULES[part.name](*[_built(each, line) for each in part.parts], at=at)
    if meanings := _MEANINGS.get(part.terminal):
        return meanings[part.meaning]
    return _from_words(part, at)


def _from_words(leaf: Leaf, at: Spot) -> object:
    match leaf.terminal:
        case "NAME":
            return tree.Name(leaf.text, at=at)
        case "NUMBER" | "SIZE":
            return tree.Number(int(leaf.text), at=at)
        case "KNOWN":
            return tree.Known(tree.Fact[leaf.meaning], at=at)
        case "PLAYER" | "OWNER":
            return tree.Player(_PEOPLE[leaf.meaning], at=at)
        case "TEXT":
            return tree.Word(leaf.text, at=at)
        case "PLURAL":
            return tree.Plural(int(leaf.text), at=at)
        case "B_SQUARE":
            return tree.Square(leaf.text, at=at)
        case "B_NEW":
            return tree.NewToken(leaf.kind, at=at)
        case "B_TOKENS":
            return tree.Tokens(*_TOKENS[leaf.meaning], kind=leaf.kind, at=at)
    return leaf.text


_PEOPLE = {**tree.Person.__members__, "YOUR": tree.Person.YOU, "THEIR": tree.Person.THEY}
_TOKENS = {
    "YOUR_TOKENS": (Whose.YOUR, Which.EVERY),
    "THEIR_TOKENS": (Whose.THEIR, Which.EVERY),
    "RIVAL_TOKENS": (Whose.RIVAL, Which.EVERY),
    "ALL_TOKENS": (Whose.ALL, Which.EVERY),
    "A_TOKEN": (Whose.ALL, Which.ONE),
    "YOUR_TOKEN": (Whose.YOUR, Which.ONE),
    "THEIR_TOKEN": (Whose.THEIR, Which.ONE),
    "RIVAL_TOKEN": (Whose.RIVAL, Which.ONE),
    "YOUR_FRONT": (Whose.YOUR, Which.FRONT),
    "YOUR_BACK": (Whose.YOUR, Which.BACK),
    "THEIR_FRONT": (Whose.THEIR, Which.FRONT),
    "THEIR_BACK": (Whose.THEIR, Which.BACK),
}
_ENUMS: Mapping[str, type[Enum]] = {
    "SECTION": tree.Time,
    "ORDER": tree.Command,
    "BEST_WINS": tree.Ranking,
    "LOOK": tree.Aspect,
    "BOUND": tree.Bound,
    "IS": Relation,
    "IS_NOT": Relation,
    "COMPARES": Relation,
    "QUALITY": tree.Quality,
    "ADDS": tree.Operator,
    "MULTIPLIES": tree.Operator,
    "SHARE": tree.Gauge,
    "MEASURE": tree.Gauge,
    "PAIRWISE": tree.Pairing,
    "EXTREME": tree.Extreme,
    "CROWD": tree.Crowd,
    "B_TRACK": tree.Shape,
    "B_LINK": tree.Passage,
    "B_TOKEN_RULE": tree.Overshoot,
    "B_TOKENS_START": tree.Arrival,
    "B_CANNOT_THERE": tree.Reach,
    "B_CHOOSE": tree.Piece,
    "B_TAKE_OFF": tree.Fate,
    "B_IS_ON": Relation,
    "B_WAY": tree.Way,
    "B_AWAY": tree.Side,
    "B_MEASURE": tree.Survey,
}
# For each terminal, what its meanings stand for in the tree.
_MEANINGS: Mapping[str, Mapping[str, object]] = {
    **{terminal: enum.__members__ for terminal, enum in _ENUMS.items()},
    "B_CANNOT": {"LAND_IF": tree.Reach.LAND_ON, "PASS_IF": tree.Reach.PASS},
    "B_CAN_MOVE": {"CAN_MOVE": False, "CANNOT_MOVE": True},
}


def _or_one(count: Expression | None, at: Spot) -> Expression:
    return count or tree.Number(1, at=at)


def _dice(count: Expression | None, sides: Expression | None = None, *, at: Spot) -> tree.Dice:
    return tree.Dice(_or_one(count, at), sides or tree.Number(6, at=at), at=at)


def _amount(
    node: type[tree.Gain | tree.Lose],
    who: tree.Who,
    amount: Expression | None = None,
    unit: tree.Name | None = None,
    *,
    at: Spot,
) -> tree.Phrase:
    return node(who, _or_one(amount, at), unit, at=at)


def _choose_one(
    name: tree.Name | str, pool: Expression, only: Expression | None, *, at: Spot
) -> tree.ChooseOne:
    if isinstance(name, str):
        return tree.ChooseOne(None, pool, only, name, at=at)
    return tree.ChooseOne(name, pool, only, at=at)


def _choose_some(
    how_many: tree.HowMany | None,
    name: tree.Name | str,
    pool: Expression,
    only: Expression | None,
    *,
    at: Spot,
) -> tree.ChooseSome:
    if isinstance(name, str):
        return tree.ChooseSome(how_many, None, pool, only, name, at=at)
    return tree.ChooseSome(how_many, name, pool, only, at=at)


def _joined(
    node: type[tree.AllOf | tree.AnyOf], left: Expression, right: Expression, *, at: Spot
) -> Expression:
    return node((*left.parts, right) if isinstance(left, node) else (left, right), at=at)


def _compare(left: Expression, relation: Relation, right: Expression, *, at: Spot) -> tree.Compare:
    return tree.Compare(left, relation is not relation.affirmed, relation.affirmed, right, at=at)


def _claim(
    node: Callable[..., tree.Claim], subject: Expression, verb: Relation, *rest: object, at: Spot
) -> tree.Claim:
    return node(subject, verb is Relation.NOT_SAME, *rest, at=at)


def _owned_by(owner: tree.Who, name: tree.Name, *, at: Spot) -> tree.Owned:
    return tree.Owned(owner, name, owner == tree.Player(tree.Person.YOU), at=at)


def _dash(left: Expression, right: Expression, *, at: Spot) -> Expression:
    if isinstance(left, tree.Number) and isinstance(right, tree.Number):
        return tree.Dash(left, right, at=at)
    return tree.Arithmetic(left, tree.Operator.LESS, right, at=at)


def _motion(
    before: tree.Way | None,
    one_of: str | None,
    distance: Expression,
    after: tree.Way | None,
    *,
    at: Spot,
) -> tree.Motion:
    if before and after:
        raise Mistake("A move goes one way. Keep one of these.", at)
    return tree.Motion(before or after, one_of is not None, distance, at=at)


def _several_tokens(count: tree.Number, tokens: tree.Tokens | str, *, at: Spot) -> Expression:
    if isinstance(tokens, str):
        return tree.SeveralTokens(count.value, Whose.ALL, at=at)
    return tree.SeveralTokens(count.value, tokens.whose, tokens.kind, at=at)


def _values(*numbers: tree.Number | tree.Plural) -> tuple[int, ...]:
    return tuple(each.value for each in numbers)


# For each `-> name` in the grammar. Each is called with the rule's parts, and with `at`.
_RULES: Mapping[str, Callable[..., object]] = {
    # Headings
    "players": lambda fewest, most, at: tree.Players(*_values(fewest, most or fewest), at=at),
    "players_or_more": lambda fewest, at: tree.Players(fewest.value, at=at),
    "setting": lambda name, *numbers, at: tree.Setting(name, *_values(*numbers), at=at),
    "below_zero": lambda number, at: tree.Number(-number.value, at=at),
    "die": tree.Die,
    "starts": tree.Starts,
    "your_starts": tree.YourStarts,
    "each_starts_with": tree.EachStartsWith,
    "rounds": tree.Rounds,
    "first_to": tree.FirstTo,
    "best_wins": tree.BestWins,
    "look": tree.Look,
    "section": tree.Section,
    "strategy": lambda name, at: tree.Strategy(name.text, at=at),
    # Blocks
    "if": tree.If,
    "otherwise": tree.Otherwise,
    "if_you_cannot": tree.IfYouCannot,
    "repeat": tree.Repeat,
    "repeat_times": tree.RepeatTimes,
    "repeat_until": tree.RepeatUntil,
    "repeat_while": tree.RepeatWhile,
    "each_player": tree.EachPlayer,
    "each_other_player": tree.EachOtherPlayer,
    "each_item": tree.EachItem,
    "choose_option": tree.ChooseOption,
    "option": tree.Option,
    # Instructions
    "roll": lambda *groups, at: tree.Roll(groups, at=at),
    "dice": _dice,
    # Version 1 takes a stray size in place of the word `sides`, and saved texts must still run.
    "dice_with_a_size": lambda count, sides, _, at: _dice(count, sides, at=at),
    "own_dice": lambda count, die, at: tree.OwnDice(_or_one(count, at), die, at=at),
    "roll_the_rest": tree.RollTheRest,
    "reroll": lambda *dice, at: tree.Reroll(dice, at=at),
    "keep": lambda *dice, at: tree.Keep(dice, at=at),
    "set": tree.Set,
    "add": tree.Add,
    "take": tree.Take,
    "gain": partial(_amount, tree.Gain),
    "lose": partial(_amount, tree.Lose),
    "choose_one": _choose_one,
    "choose_some": _choose_some,
    "any_number": lambda at: None,
    "how_many": lambda bound, count, at: tree.HowMany(bound or tree.Bound.EXACTLY, count, at=at),
    "choose_player": tree.ChoosePlayer,
    "win": tree.Win,
    "go_out": tree.GoOut,
    "skip": tree.Skip,
    "skip_your_turn": lambda at: tree.Skip(tree.Player(tree.Person.YOU, at=at), at=at),
    "say": lambda pieces, at: tree.Say(tree.items_of(pieces), at=at),
    "pick": tree.Pick,
    "order": tree.Order,
    # Questions
    "or": partial(_joined, tree.AnyOf),
    "and": partial(_joined, tree.AllOf),
    "not": tree.Not,
    "compare": _compare,
    "quality": partial(_claim, tree.HasQuality),
    "between": partial(_claim, tree.Between),
    "pair": tree.Pair,
    "of_a_kind": lambda count, at: tree.OfAKind(count.value, at=at),
    "run": tree.Run,
    "several": lambda count, face, at: tree.Several(count.value, face.value, at=at),
    "pair_of": lambda face, at: tree.Several(2, face.value, at=at),
    "pairs": lambda count, at: tree.Pairs(count.value, at=at),
    "full_house": tree.FullHouse,
    # Values
    "list": lambda *items, at: tree.ListOf(items, at=at),
    "range": tree.Range,
    "arithmetic": tree.Arithmetic,
    "dash": _dash,
    "negative": tree.Negative,
    "measure": tree.Measure,
    "of_two": tree.OfTwo,
    "remainder": tree.Remainder,
    "extremes": tree.Extremes,
    "count": tree.Count,
    "every": tree.Every,
    "item": tree.Item,
    "without": tree.Without,
    "owned": tree.Owned,
    "owned_by": lambda name, owner, at: _owned_by(owner, name, at=at),
    "owned_with_s": _owned_by,
    "crowd_owned": tree.CrowdOwned,
    "player_with": tree.PlayerWith,
    # Boards
    "plain_track": tree.PlainTrack,
    "plain_grid": lambda across, down, at: tree.PlainGrid(across.value, down.value, at=at),
    "area": tree.Area,
    "route": tree.Route,
    "links": tree.Links,
    "stretches": lambda *stretches, at: stretches,
    "stretch": lambda *corners, at: tree.Stretch(corners, at=at),
    "supply": lambda count, at: tree.Supply(_or_one(count, at), at=at),
    "token_rule": tree.TokenRule,
    "tokens_start": tree.TokensStart,
    "entry_throws": lambda *throws, at: tree.EntryThrows(_values(*throws), at=at),
    "ban": tree.Ban,
    "ban_on": tree.BanOn,
    "move": tree.Move,
    "move_to": tree.MoveTo,
    "choose_mover": tree.ChooseMover,
    "choose_landing": tree.ChooseLanding,
    "choose_piece": tree.ChoosePiece,
    "take_off": tree.TakeOff,
    "send_back": partial(tree.TakeOff, tree.Fate.SEND_BACK),
    "send": tree.Send,
    "place": lambda tokens, _, square, at: tree.Send(tokens, square, at=at),
    "put": lambda count, new, _, squares, at: tree.Put(
        _or_one(count, at), squares, new.kind, at=at
    ),
    "motion": _motion,
    "can_move": tree.CanMove,
    "tokens": lambda tokens, _, on, at: replace(tokens, on=on),
    "token_count": tree.TokenCount,
    "several_tokens": _several_tokens,
    "board_measure": tree.BoardMeasure,
    "steps_between": tree.StepsBetween,
    "away": tree.Away,
    "rival_area": tree.RivalArea,
}
