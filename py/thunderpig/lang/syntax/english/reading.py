"""Goes through a text's tree in order, and reads again as English each row that is not plain."""

import re
from collections.abc import Sequence
from dataclasses import replace

from thunderpig.lang import limits
from thunderpig.lang.mistakes import Mistake, Noting
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.card_groups import with_groups_opened
from thunderpig.lang.syntax.english.exceptions import (
    denials_in,
    in_place_of_the_last,
    unless_denied,
)
from thunderpig.lang.syntax.english.line import (
    match_for,
    meaning_of,
    placed,
    with_any_name,
    words_of,
)
from thunderpig.lang.syntax.english.matching import Match, matched
from thunderpig.lang.syntax.english.rounds import with_ties_settled, with_you_as_each_player
from thunderpig.lang.syntax.english.row_names import with_a_likely_row
from thunderpig.lang.syntax.english.secret_names import with_secrets
from thunderpig.lang.syntax.english.showing import with_secrets_settled
from thunderpig.lang.syntax.english.talk import COIN, SCORE, THEY, ZERO, Lines, Talk
from thunderpig.lang.syntax.english.vocabulary import phrases_that_name, refuse_if_it_needs_a_pile
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames, made_names, stands_well
from thunderpig.lang.syntax.prose import has_board
from thunderpig.lang.syntax.words import comment_in, typed_lines, words_in

_OF_DICE = re.compile(r"(?i)\b(roll\w*|dice|die|d\d+|(flip|toss)\w* \w+ coins?)\b")
_OWNS_NOTHING = (
    "This line is further right than the one above, which is a whole sentence. Line them up."
)


def with_english(text: str, rules: tree.Rules, mistakes: list[Mistake]) -> tree.Rules:
    text, rules = with_groups_opened(text, rules)
    reader = _Reader(typed_lines(text), talk := opening_talk(text, rules), mistakes)
    lines = reader.block(rules.lines, is_at_left=True)
    if talk.names.cards:
        from thunderpig.lang.syntax.english.hands import with_hands_settled  # most texts have none

        lines = with_hands_settled(lines, talk.names.cards)
    return replace(rules, lines=_with_a_coin(with_secrets_settled(lines, talk.names)))


def _with_a_coin(lines: Lines) -> Lines:
    """Everyone knows what is on a coin, so a text that flips one need not say."""
    nodes = [node for line in tree.all_lines(lines) for node in line.phrase.walk()]
    flips = [
        node for node in nodes if isinstance(node, tree.OwnDice) and node.die == COIN.name.text
    ]
    if not flips or any(isinstance(node, tree.Die) and node.name == COIN.name for node in nodes):
        return lines
    return (*lines, *placed([tree.Line(COIN)], flips[0].at))


def opening_talk(text: str, rules: tree.Rules) -> Talk:
    phrases = phrases_that_name(rules, typed_lines(text), has_board(text))
    talk = Talk(with_secrets(made_names(phrases, has_board(text)), rules, typed_lines(text)))
    starts = {}
    for phrase in phrases:
        match phrase:
            case tree.Rounds(count):
                talk.rounds = count
            case tree.Setting(tree.Name("rounds") as name):
                talk.rounds = name
            case tree.PlainGrid() | tree.Picture(tree.Shape.GRID):
                talk.is_on_a_grid = True
            case (
                tree.Starts(name, value)
                | tree.EachStartsWith(value, name)
                | tree.TeamStarts(_, value, name)
            ):
                starts["score" if name.text == "points" else name.text] = value
            case tree.ChooseOne(tree.Name(chosen)) | tree.EachItem(tree.Name(chosen)):
                talk.chosen |= {chosen}
            case tree.BestWins(ranking, unit):
                talk.ranking = _ranking(unit, is_low=ranking is tree.Ranking.LOWEST_WINS)
            case tree.FirstTo(_, unit, is_downwards) if unit or is_downwards:
                talk.ranking = _ranking(unit, is_low=is_downwards)
            case tree.Players(_, 2):
                talk.is_for_two = True
            case tree.Roll(groups) if tree.Roll(groups) not in talk.every_roll:
                talk.every_roll += (tree.Roll(groups),)
    goals = (each for each in phrases if isinstance(each, tree.FirstTo | tree.BestWins))
    if any(each.is_by_team for each in goals):
        talk.ranking = replace(talk.ranking, is_between_teams=True)
    talk.starts = starts
    if talk.names.cards:
        talk.chosen |= {tree.CARD.text}
        talk.has_only_cards = not (talk.every_roll or _OF_DICE.search(text))
    if talk.names.kinds:
        talk.kind_owners = _kind_owners(phrases)
    return talk


def _kind_owners(phrases: Sequence[tree.Phrase]) -> dict[str, int]:
    lineups = [each for each in phrases if isinstance(each, tree.Lineup)]
    named = {each.owner.value for each in lineups if each.owner} - {0}
    is_for_two = tree.Players(2, 2) in phrases and len(named) == 1
    owners: dict[str, set[int]] = {}
    for lineup in (each for each in lineups if each.owner != ZERO):
        other = 3 - min(named) if lineup.is_for_the_rest and is_for_two else 0
        for each in lineup.counts:
            owners.setdefault(each.kind, set()).add(lineup.owner.value if lineup.owner else other)
    return {kind: max(seats) for kind, seats in owners.items() if len(seats) == 1 and max(seats)}


def _ranking(unit: tree.Name | None, *, is_low: bool) -> tree.Contest:
    extreme = tree.Extreme.LOWEST if is_low else tree.Extreme.HIGHEST
    return tree.Contest(extreme, tree.Owned(THEY, tree.Name((unit or SCORE).text)))


def _is_about_the_roll(node: tree.Node) -> bool:
    facts = (tree.Fact.THE_ROLL, tree.Fact.HIGHEST_DIE, tree.Fact.LOWEST_DIE)
    is_named = isinstance(node, tree.Known) and node.fact in facts
    return is_named or isinstance(node, tree.Keep | tree.Reroll | tree.RollTheRest)


def _is_about_teams(word: Word) -> bool:
    return not word.forms.isdisjoint(("team", "teammate", "partner"))


def _clauses(line: tree.Line) -> list[tree.Line]:
    """All that stands on its row."""
    return [line, *_clauses(line.body[0])] if line.is_inline else [line]


def _is_a_short_rule(line: tree.Line) -> bool:
    """`Rule 3:` only numbers a line."""
    is_named = isinstance(line.phrase, tree.Rule) and not line.phrase.name.isdecimal()
    return is_named and line.is_inline


class _Reader:
    def __init__(self, written: Sequence[str], talk: Talk, mistakes: list[Mistake]) -> None:
        self._written, self._talk, self._mistakes = list(written), talk, mistakes
        self._failures = 0
        self._said: dict[int, frozenset[str]] = {}  # from each line to the end of its section

    def block(self, lines: Sequence[tree.Line], *, is_at_left: bool = False) -> Lines:
        read: list[tree.Line] = []
        denied: set[str] = set()
        for line in lines:
            if is_at_left:
                self._look_through(line)
            have_all_played = self._talk.is_a_contest or self._talk.everyone_drew
            is_each_players = have_all_played and not self._talk.has_you
            row = self._row(line, is_at_left)
            is_english = not is_at_left and self._talk.line >= line.number  # it, or a line under it
            if is_english:
                with Noting(self._mistakes, line.at):
                    row = in_place_of_the_last(
                        row, read, self._talk, self._written[line.number - 1]
                    )
            self._talk.is_instead = False
            row = unless_denied(row, denied, self._talk)
            denied = denials_in(row, self._talk) if is_english else set()
            if is_each_players:
                row = with_you_as_each_player(
                    row, read, have_teams_rolled=self._talk.have_teams_rolled
                )
            read += row
        return with_ties_settled(read)

    def _look_through(self, section: tree.Line) -> None:
        said = frozenset[str]()
        for line in reversed(tree.all_lines([section])):
            self._said.setdefault(line.number, said)
            words = words_of(self._written[line.number - 1], self._talk.names)
            said = said.union(*(word.forms for word in words))
        self._talk.said = said

    def _row(self, line: tree.Line, is_at_left: bool) -> Lines:
        clauses = _clauses(line)
        if self._is_plain(clauses, is_at_left):
            return (self._plainly(line),)
        if is_at_left and _is_a_short_rule(line):
            return (self._rule_in_a_row(line),)
        if self._failures < limits.LINES_EXPLAINED:
            with Noting(self._mistakes, line.at):
                if (read := self._in_english(line, clauses[-1].body, is_at_left)) is not None:
                    return read
            self._failures += 1
        return (self._plainly(line),)

    def _rule_in_a_row(self, line: tree.Line) -> tree.Line:
        """Its name is any words at all, so only what follows the colon is read."""
        written = self._written[line.number - 1]
        colon = next(each.column for each in words_in(written) if each[:2] == ("word", ":"))
        self._written[line.number - 1] = " " * colon + written[colon:]
        with self._talk.inside(line.phrase):
            body = self.block(line.body)
        is_inline = len(body) == 1 and not isinstance(body[0].phrase, tree.Opener)
        return replace(line, body=body, is_inline=is_inline)

    def _is_plain(self, clauses: Sequence[tree.Line], is_at_left: bool) -> bool:
        talk, nodes = self._talk, [node for each in clauses for node in each.phrase.walk()]
        if isinstance(clauses[0].phrase, tree.Row | tree.Meaning | tree.KeyInside):
            return True
        if talk.in_score_card:
            return False
        # Only an English line above can have changed what these words mean.
        is_the_chosen_one = talk.has_chosen_a_player and talk.they is not talk.they_of_the_block
        if talk.they and THEY in nodes and not is_the_chosen_one:
            return False
        if (talk.each_has_a_roll or talk.has_dropped) and any(map(_is_about_the_roll, nodes)):
            return False
        names = talk.names
        for clause in clauses:
            if not stands_well(clause.phrase, names, is_at_left=is_at_left):
                return False
            names, is_at_left = names.under(clause.phrase), False
        return True

    def _plainly(self, line: tree.Line) -> tree.Line:
        self._talk.hear(line.phrase)
        if line.is_inline:
            with self._talk.inside(line.phrase):
                return replace(line, body=(self._plainly(line.body[0]),))
        if not line.body:
            return line
        with self._talk.inside(line.phrase):
            return replace(line, body=self.block(line.body))

    def _match(
        self, words: tuple[Word, ...], names: MadeNames, is_at_left: bool, opens: bool
    ) -> Match | None:
        # Elsewhere, `"heads": get a point` is about a face of a die.
        if self._talk.in_menu and (option := matched("option_line", words, names).match):
            return option
        if self._talk.in_score_card:
            return matched("box_line", words, names).match
        return match_for(words, names, is_at_left=is_at_left, opens=opens).match

    def _in_english(
        self, line: tree.Line, body: Sequence[tree.Line], is_at_left: bool
    ) -> Lines | None:
        talk, written = self._talk, self._written[line.number - 1]
        words = words_of(written, talk.names)
        opens = bool(body) or (bool(words) and words[-1].text == ":")
        match = self._match(words, talk.names, is_at_left, opens)
        # The plain grammar's own message would blame `points`, which is not the trouble.
        is_unread = any(isinstance(each.phrase, tree.Unread) for each in _clauses(line))
        if match is None and talk.names.teams is None and any(map(_is_about_teams, words)):
            # The check can then say that what is missing is the teams.
            match = self._match(words, talk.names._replace(teams=()), is_at_left, opens)
        if match is None and (is_unread or any(word.text == "points" for word in words)):
            match = self._match(words, with_any_name(talk.names), is_at_left, opens)
        if match is None and (names := with_a_likely_row(words, talk.names)):
            match = self._match(words, names, is_at_left, opens)  # the check then says what to add
        if match is None:
            if not talk.names.cards:
                refuse_if_it_needs_a_pile(words, talk.names)
            return None
        talk.written = written
        talk.begin_line(words)
        talk.said_later, it, dice = self._said[line.number], talk.it, talk.dice
        *others, last = meaning_of(match, talk, line.at) or (
            tree.Line(tree.Order(tree.Command.GO_ON, at=line.at), at=line.at),
        )
        if (
            body
            and isinstance(last.phrase, tree.Opener)
            and (not last.body or isinstance(last.phrase, tree.Section | tree.EventCard))
        ):
            with talk.inside(last.phrase):
                last = replace(last, body=(*last.body, *self.block(body)), is_inline=False)
            talk.it = it if talk.dice is dice else None
        elif body:
            self._mistakes.append(body[0].mistake(_OWNS_NOTHING, "bad-indent"))
        first, *rest = (*others, last)
        return (replace(first, above=line.above, comment=comment_in(written)), *rest)
