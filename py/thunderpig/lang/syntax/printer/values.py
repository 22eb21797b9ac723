"""Prints values and questions, with brackets only where the grammar needs them."""

import re
from enum import IntEnum
from typing import NamedTuple

from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.printer import cards, token_kinds
from thunderpig.lang.syntax.printer.rows import row_value
from thunderpig.lang.syntax.tree import Expression, Operator, Person, Relation, Way

_CROWDS = (tree.Known(tree.Fact.EVERYONE), tree.Known(tree.Fact.OTHER_PLAYERS))


class Level(IntEnum):
    """How tightly a phrase holds together. Each is named after its rule in the grammar."""

    VALUE, BOTH, TEST, ITEMS, SUM, PRODUCT, UNARY, PART, ATOM, BRACKETS = range(10)


_DENIALS = {each.affirmed: each for each in Relation if each is not each.affirmed}
_TAKING_THE = frozenset((
    "token", "square", "landing", "origin", "distance", "path", "supply", "start", "finish", "board",
    "card", "deck", "bag", "cup",
))  # fmt: skip
_OFF_THE_BOARD = (tree.Name("supply"), tree.Name("finish"))
_OTHER_WORDS = {Way.FORWARDS: ("forward", "ahead"), Way.BACKWARDS: ("backwards", "backward")}


def _on_or_in(place: Expression) -> str:
    is_an_area = isinstance(place, tree.Owned | tree.RivalArea) or place in _OFF_THE_BOARD
    return "in" if is_an_area else "on"


def _is_of_cards(measure: Expression) -> bool:
    return any(each in (tree.CARD, tree.HAND) for each in measure.walk())


def team_called(name: str, *, is_known: bool = True) -> str:
    """Where a name is first given, it may be any words, so it needs its quotes."""
    if name.startswith("Team ") and (name[5:].isdecimal() or name[5:-1] == ""):
        return f"team {name[5:]}"
    return f"team {name}" if name.isalpha() and is_known else f'team "{name}"'


class Style(NamedTuple):
    """The careful style brackets every value, and avoids the keywords that `names` hide."""

    names: frozenset[str] = frozenset()
    is_careful: bool = False

    def keyword(self, *wordings: str) -> str:
        free = (each for each in wordings if each.removeprefix("a ") not in self.names)
        return next(free, wordings[0])

    def value(self, node: Expression, level: Level = Level.VALUE) -> str:
        """For a place in the grammar that takes `level`, or anything tighter."""
        words, own_level = self._words(node)
        if isinstance(node, tree.Number):
            return words
        return f"({words})" if own_level < level or self.is_careful else words

    def bare(self, node: Expression) -> str:
        """For a place that takes no brackets."""
        return self._words(node)[0]

    def items(self, items: tuple[Expression, ...]) -> str:
        return ", ".join(self.value(each, Level.SUM) for each in items)

    def motion(self, motion: tree.Motion) -> str:
        distance = self.value(motion.distance, Level.SUM)
        if isinstance(motion.distance, tree.OwnMove):
            return f"{motion.way.value} {distance}" if motion.way else distance
        distance = f"one of {distance}" if motion.is_one_of else distance
        by = self.keyword("by", "on by")
        if motion.way is None:
            return f"{by} {distance}"
        way = self.keyword(motion.way.value, *_OTHER_WORDS.get(motion.way, ()))
        if self.is_careful or motion.way in (Way.STRAIGHT, Way.DIAGONALLY, Way.ANY_DIRECTION):
            return f"{by} {distance} {way}"
        return (
            f"{way} {distance}"
            if isinstance(motion.distance, tree.Number)
            else f"{way} {by} {distance}"
        )

    def _words(self, node: Expression) -> tuple[str, Level]:
        if words := row_value(node, self):
            return words, Level.TEST if isinstance(node, tree.Question) else Level.UNARY
        if words := self._team(node) or cards.value(node, self):
            return words, Level.TEST if isinstance(node, tree.Question) else Level.ATOM
        if isinstance(node, tree.Question):
            return self._question(node)
        if isinstance(node, tree.Pattern):
            return self._pattern(node), Level.UNARY
        if words := self._atom(node) or self._group(node):
            return words, Level.ATOM
        return self._on_a_board(node) or self._compound(node)

    def _atom(self, node: Expression) -> str | None:
        match node:
            case tree.Number(value):
                return str(value)
            case tree.Plural(value):
                return f"{value}s"
            case tree.Word(text):
                return f'"{text}"'
            case tree.Name(text) if text in _TAKING_THE:
                return f"the {text}"
            case tree.Name(text) | tree.Square(text):
                return text
            case tree.Known(meaning) | tree.Player(meaning):
                return str(meaning.value)
            case tree.PlayerWith(extreme, name):
                return f"the player with the {extreme.value} {name.text}"
            case tree.Owned():
                return self._owned(node)
            case tree.CrowdOwned(crowd, name):
                return f"{crowd.value} {name.text}"
            case tree.ThePick(name):
                return "the guess" if name == tree.A_GUESS else f"the secret {name.text}"
            case tree.Pooled(name):
                return "all the dice" if name == tree.OWN_ROLL else f"all the {name.text}s"
            case tree.RivalArea(name):
                return f"rival's {name.text}" if self.is_careful else f"rival {name.text}"
        return None

    def _team(self, node: Expression) -> str | None:
        whose: dict[Expression, str] = {
            tree.Player(Person.YOU): "your",
            tree.Player(Person.THEY): "their",
        }
        match node:
            case tree.TeamOf(who):
                return f"{whose[who]} team" if who in whose else f"the team of {self.bare(who)}"
            case tree.Partner(who):
                return (
                    f"{whose[who]} partner" if who in whose else f"the partner of {self.bare(who)}"
                )
            case tree.OtherTeam():
                return "the other team"
            case tree.NamedTeam(name):
                return team_called(name)
            case tree.EachTeam(but_yours):
                return "each other team" if but_yours else "each team"
            case tree.Members(team):
                return f"everyone on {self.bare(team)}"
            case tree.Teammates():
                return "each teammate"
            case tree.TeamsLeft():
                return "the number of teams left"
            case tree.Contest(extreme, tree.Arithmetic() as total):
                return f"the {extreme.value} total of ({self.value(total)})"
            case tree.Contest(_, tree.OfTwo(_, tree.Owned(_, name), target), _, is_barred):
                noun = "cards" if name == tree.CARD else name.text
                return (
                    f"the closest {noun} to {self._tight(target)}"
                    + " without going over" * is_barred
                )
            case tree.Contest(extreme, measure, True) if not _is_of_cards(measure):
                return f"the {extreme.value} team {self._team_measure(measure)}"
            case tree.Leaders(tree.Contest(is_between_teams=True) as contest, False):
                return f"the team with {self.bare(contest)}"
        return None

    def _team_measure(self, measure: Expression) -> str:
        match measure:
            case tree.Owned(_, name):
                return name.text
            case tree.Count(faces):
                return self.bare(faces)
        return "die" if isinstance(measure, tree.Measure) else "progress"

    def _group(self, node: Expression) -> str | None:
        match node:
            case tree.Seat(number):
                return f"player {number}"
            case tree.Leaders(contest, True):
                return f"everyone with {self.bare(contest)}"
            case tree.Leaders(tree.Contest(extreme, tree.BoardMeasure())):
                return f"whoever is furthest {'ahead' if extreme is tree.Extreme.HIGHEST else 'behind'}"
            case tree.Leaders(tree.Contest(extreme, tree.Owned(_, tree.OWN_ROLL))):
                return f"whoever rolled {extreme.value}"
            case tree.Leaders(contest):
                return f"whoever has {self.bare(contest)}"
            case tree.Contest(extreme, measure):
                return f"the {self._contested(extreme, measure)}"
            case tree.Those(group, question) if group not in _CROWDS:
                return f"any of {self.bare(group)} where ({self.value(question)})"
            case tree.Those(group, question):
                whom = "anyone else" if group == tree.Known(tree.Fact.OTHER_PLAYERS) else "anyone"
                match question:
                    case (
                        tree.Compare(relation=Relation.HOLDS)
                        | tree.HasQuality(quality=tree.Quality.ALL_THE_SAME | tree.Quality.EMPTY)
                    ):
                        pass
                    case tree.Claim(tree.Owned(tree.Player(Person.THEY), name)):
                        return f"{whom} whose {name.text} {self.claimed(question)}"
                return f"{whom} where ({self.value(question)})"
        return None

    def _contested(self, extreme: tree.Extreme, measure: Expression) -> str:
        most = "most" if extreme is tree.Extreme.HIGHEST else "least"
        match measure:
            case tree.Owned(_, tree.Name("roll" | "score" | "pick" | "bid" as name)):
                return f"{extreme.value} {name}"
            case tree.Owned(_, name):
                return f"{most} {name.text}"
            case tree.Votes():
                return f"{most} votes"
            case tree.Count(tree.BeatenBy(), tree.Pooled(name)):
                return f"{'best' if extreme is tree.Extreme.HIGHEST else 'worst'} {name.text}"
            case tree.Count(faces):
                return f"{most} {self.bare(faces)}"
            case tree.CellCount(whole, state):
                return f"{most} {self.bare(tree.Keys(tree.Whole(whole.row), state)).removeprefix('the ')}"
        return f"{most} progress"

    def _owned(self, node: tree.Owned) -> str:
        owner, name = node.owner, node.name.text
        person = owner.person if isinstance(owner, tree.Player) else None
        is_a_team = isinstance(owner, tree.Team | tree.Partner) and not re.search(
            '"| of ', self.bare(owner)
        )
        if person is Person.YOU and not node.is_roundabout:
            return f"your {name}"
        if (
            self.is_careful
            or isinstance(owner, tree.Name | tree.Seat)
            or is_a_team
            or person is Person.OPPONENT
        ):
            return f"{self.bare(owner)}'s {name}"
        if person is Person.THEY:
            return f"their {name}"
        return f"the {name} of {self.bare(owner)}"

    def _compound(self, node: Expression) -> tuple[str, Level]:
        match node:
            case tree.ListOf(items):
                return self.items(items), Level.ITEMS
            case tree.Dash(left, right):
                return f"{left.value} - {right.value}", Level.SUM
            case tree.Arithmetic(tree.Number(first), Operator.LESS, tree.Number(second)):
                return f"{first} minus {second}", Level.SUM
            case tree.Arithmetic(left, operator, right):
                level = (
                    Level.SUM if operator in (Operator.ADDED_TO, Operator.LESS) else Level.PRODUCT
                )
                tighter = Level(level + 1)
                return (
                    f"{self.value(left, level)} {operator.value} {self.value(right, tighter)}",
                    level,
                )
            case tree.Without(of, unwanted):
                return f"{self.value(of, Level.PART)} without {self._tight(unwanted)}", Level.PART
        return self._prefixed(node), Level.UNARY

    def _prefixed(self, node: Expression) -> str:
        loose, tight = self._loose, self._tight
        match node:
            case tree.Range(low, high):
                return f"the numbers from {loose(low)} to {loose(high)}"
            case tree.Negative(value):
                return f"-{loose(value)}"
            case tree.Remainder(left, right):
                return f"the remainder of {loose(left)} / {loose(right)}"
            case tree.OfTwo(pairing, left, right):
                return f"{pairing.value} {loose(left)} and {loose(right)}"
            case tree.Measure(gauge, of):
                return f"{gauge.value} {loose(of)}"
            case tree.Extremes(extreme, count, of):
                return f"the {extreme.value} {self.value(count, Level.BRACKETS)} of {loose(of)}"
            case tree.Count(wanted, of):
                return f"the number of {tight(wanted)} in {loose(of)}"
            case tree.Every(wanted, of):
                return f"every {tight(wanted)} in {loose(of)}"
            case tree.Votes(who):
                return f"the number of votes for {cards.whom(who, self)}"
            case tree.BeatenBy(pick):
                return f"whatever loses to {tight(pick)}"
            case tree.Unique(of):
                return f"the unique ones among {tight(of)}"
            case tree.Item(position, of):
                return f"item {tight(position)} in {loose(of)}"
        raise NotImplementedError(node)

    def _on_a_board(self, node: Expression) -> tuple[str, Level] | None:
        loose = self._loose
        match node:
            case tree.NewToken(kind):
                return f"a new {kind or 'token'}", Level.PART
            case tree.OwnMove() | tree.LineOfSquares() | tree.LandedOn():
                return str(token_kinds.value_words(node, self)), Level.ATOM
            case tree.Tokens(whose, which, on, kind):
                where = f" {_on_or_in(on)} {self._tight(on)}" if on else ""
                if kind or (whose, which) == (tree.Whose.ALL, tree.Which.ONE):
                    return token_kinds.tokens_words(
                        whose, which, kind or "token"
                    ) + where, Level.PART
                article = "a " if (whose, which) == (tree.Whose.RIVAL, tree.Which.ONE) else ""
                return f"{article}{whose.value} {which.value}{where}", Level.PART
            case tree.TokenCount(tokens):
                return f"the number of {self.bare(tokens)}", Level.UNARY
            case tree.BoardMeasure(survey, of):
                return f"{survey.value} {loose(of)}", Level.UNARY
            case tree.StepsBetween(start, end):
                return f"the steps between {loose(start)} and {loose(end)}", Level.UNARY
            case tree.Away(distance, side, start):
                return (
                    f"{self.value(distance, Level.PART)} {side.value} {loose(start)}",
                    Level.UNARY,
                )
        return None

    def _loose(self, node: Expression) -> str:
        return self.value(node, Level.UNARY)

    def _tight(self, node: Expression) -> str:
        return self.value(node, Level.ATOM)

    def _pattern(self, node: tree.Pattern) -> str:
        match node:
            case tree.Pair():
                return self.keyword("a pair", "doubles", "a double")
            case tree.OfAKind(count):
                return f"{count} of a kind"
            case tree.Pairs(count):
                return f"{count} pairs"
            case tree.FullHouse():
                return "a full house"
            case tree.Run(length):
                return f"a run of {self._loose(length)}"
            case tree.Several(count, face):
                return f"two {face}s" if count == 2 and not self.is_careful else f"{count} {face}s"
            case tree.SeveralTokens(count, whose, kind) if kind:
                words = token_kinds.tokens_words(whose, tree.Which.EVERY, kind)
                is_owned = whose in (tree.Whose.YOUR, tree.Whose.THEIR)
                return f"{count} {'of ' if is_owned else ''}{words.removeprefix('all ')}"
            case tree.SeveralTokens(1, tree.Whose.ALL) if not self.is_careful:
                return "1 token"
            case tree.SeveralTokens(count, tree.Whose.ALL):
                return f"{count} all tokens" if self.is_careful else f"{count} tokens"
            case tree.SeveralTokens(count, tree.Whose.RIVAL):
                return f"{count} rival tokens"
            case tree.SeveralTokens(count, whose):
                return f"{count} of {whose.value} tokens"
        raise NotImplementedError(node)

    def _question(self, node: tree.Question) -> tuple[str, Level]:
        match node:
            case tree.AnyOf(parts):
                return " or ".join(self.value(each, Level.BOTH) for each in parts), Level.VALUE
            case tree.AllOf(parts):
                return " and ".join(self.value(each, Level.TEST) for each in parts), Level.BOTH
            case tree.Tie(contest):
                return f"there is a tie for {self.bare(contest)}", Level.TEST
            case tree.VotedFor(voter, who):
                return f"{self.bare(voter)} voted for {cards.whom(who, self)}", Level.TEST
            case tree.LandsOn():
                return str(token_kinds.value_words(node, self)), Level.TEST
            case tree.Anybody(group):
                return f"there is {self.bare(group)}", Level.TEST
            case tree.Compare(who, is_denied, Relation.INSIDE, tree.Leaders() as leaders):
                return f"{self.bare(who)} {self._leading(who, is_denied, leaders)}", Level.TEST
            case tree.Compare(who, is_denied, Relation.INSIDE, tree.Members(team)):
                be = "are" if who in (tree.Player(Person.YOU), tree.Player(Person.THEY)) else "is"
                where = f"{'not on' if is_denied else 'on'} {self.bare(team)}"
                return f"{self.bare(who)} {be} {where}", Level.TEST
            case tree.Compare(tree.Player(Person.YOU), False, Relation.SAME, tree.Seat(seat)):
                return f"you are player {seat}", Level.TEST
            case tree.Not(question):
                return f"not {self.value(question, Level.ITEMS)}", Level.TEST
            case tree.Compare(tree.Tokens(tree.Whose.YOUR, tree.Which.EVERY), False, Relation.UPON):
                return f"all {self.bare(node.subject)} {self.claimed(node)}", Level.TEST
            case tree.Claim(subject):
                return f"{self.value(subject, Level.ITEMS)} {self.claimed(node)}", Level.TEST
        raise NotImplementedError(node)

    def _leading(self, who: Expression, is_denied: bool, leaders: tree.Leaders) -> str:
        is_plural = who in (tree.Player(Person.YOU), tree.Player(Person.THEY))
        if leaders.is_shared:
            be = "are" if is_plural else "is"
            return (
                f"{be} not among {self.bare(leaders)}"
                if is_denied
                else f"{be} among {self.bare(leaders)}"
            )
        verbs = ("have", "do not have") if is_plural else ("has", "does not have")
        return f"{verbs[1] if is_denied else verbs[0]} {self.bare(leaders.contest)}"

    def claimed(self, node: tree.Claim) -> str:
        be = "is not" if node.is_denied else "is"
        match node:
            case tree.Compare(_, False, Relation.HOLDS, tree.Number(face)):
                return f"has {'an' if face in (8, 11, 18) else 'a'} {face}"
            case tree.Compare(tree.Tokens(which=tree.Which.EVERY), _, Relation.UPON, other):
                are = "are not" if node.is_denied else "are"
                return f"{are} {_on_or_in(other)} {self.value(other, Level.ITEMS)}"
            case tree.Compare(_, is_denied, relation, other):
                verb = _DENIALS[relation] if is_denied else relation
                return f"{verb.value} {self.value(other, Level.ITEMS)}"
            case tree.HasQuality(quality=tree.Quality.ALL_THE_SAME):
                return f"{be} {self.keyword('a double', 'all the same')}"
            case tree.HasQuality(quality=quality):
                return f"{be} {quality.value}"
            case tree.Between(low=low, high=high):
                return (
                    f"{be} between {self.value(low, Level.SUM)} and {self.value(high, Level.SUM)}"
                )
            case tree.CanMove(_, is_denied, motion):
                return f"{'cannot' if is_denied else 'can'} move {self.motion(motion)}"
        raise NotImplementedError(node)
