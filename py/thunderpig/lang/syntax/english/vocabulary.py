"""A first look for the names that a text's English lines make, since any line may use them."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from thunderpig.lang.mistakes import Mistake, Spot
from thunderpig.lang.piles import HOLDERS
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.line import match_for, meaning_of, words_of
from thunderpig.lang.syntax.english.matching import matched
from thunderpig.lang.syntax.english.patterns import phrase
from thunderpig.lang.syntax.english.row_names import rows_made_by
from thunderpig.lang.syntax.english.talk import YOU, ZERO, Talk
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames, made_names, stands_well

_OF_PILES = frozenset(("card", *HOLDERS))
_WITH_A_PILE = {
    "draw",
    "deal",
    "discard",
    "shuffle",
    "flip",
    "turn",
    "play",
    "pick",
    "take",
    "pull",
}
_FIRST_PILES = {
    "bag": "a bag has 5 gold and 2 bombs",
    "deck": "the deck has 4 copies of 1 to 10",
    "card": "the deck has 4 copies of 1 to 10",
}


@phrase("setting_a_name", "set <new> to")
def _sets_the_tables(talk: Talk, new: tree.Name) -> tree.Phrase:
    return tree.Set(new, ZERO)


@phrase("setting_a_name", "set (your|their|everyone 's) <new> to")
def _sets_a_players(talk: Talk, new: tree.Name) -> tree.Phrase:
    return tree.Set(tree.Owned(YOU, new), ZERO)


def phrases_that_name(
    rules: tree.Rules, written: Sequence[str], has_board: bool
) -> list[tree.Phrase]:
    """The plain phrases of the text, and those of its English headings and `set`s."""
    found, is_all_read = _phrases(rules, written, has_board, ())
    if has_board and (not is_all_read or any(type(each) is tree.EachStartsWith for each in found)):
        from thunderpig.lang.syntax.english.kinds.finding import kinds_in

        if kinds := kinds_in(rules, written, made_names(found, has_board)):
            return _phrases(rules, written, has_board, kinds)[0]
    return found


def _phrases(
    rules: tree.Rules, written: Sequence[str], has_board: bool, kinds: Collection[str]
) -> tuple[list[tree.Phrase], bool]:
    """With whether every heading could be read."""
    lines = tree.all_lines(rules.lines)
    found = [line.phrase for line in lines]
    names = made_names(found, has_board).with_kinds(kinds)
    at_left, is_all_read = {id(line) for line in rules.lines}, True
    about_piles: list[str] = []
    for line in lines:
        if stands_well(line.phrase, names, is_at_left=id(line) in at_left):
            continue
        words = words_of(written[line.number - 1], names)
        found += _sets_in(words, names)
        if id(line) in at_left:
            match = match_for(words, names, is_at_left=True, opens=False).match
            rows = [] if match else rows_made_by(line, written, names)
            found += rows
            is_all_read &= bool(match or rows or (line.body and not line.is_inline))
            with suppress(Mistake):
                meant = meaning_of(match, Talk(names), Spot(line.number, 1)) if match else ()
                found += [each.phrase for each in meant]
                names = _with_any_teams(
                    names, made_names((each.phrase for each in meant), has_board)
                )
            if not (match or rows) and any(word.forms & _OF_PILES for word in words):
                about_piles.append(written[line.number - 1])
    if about_piles:
        found += _piles_in(about_piles, made_names(found, has_board).with_kinds(kinds))
    # A kind is known even if the line that gives it has a mistake, so that it is the only one.
    counts = tuple(tree.KindCount(ZERO, each) for each in sorted(kinds))
    return [*found, *([tree.Lineup(ZERO, counts)] if kinds else [])], is_all_read


def _piles_in(rows: Sequence[str], names: MadeNames) -> Iterator[tree.Phrase]:
    """A row that can be read without any, now that all the other names are known, makes none."""
    from thunderpig.lang.syntax.english.phrases.cards.piles import piles_made

    for words in (words_of(row, names) for row in rows):
        if not match_for(words, names, is_at_left=True, opens=False).match:
            yield from piles_made(words, names)


def _with_any_teams(names: MadeNames, more: MadeNames) -> MadeNames:
    """Later headings may speak of the teams, and of what they have."""
    if names.teams is None and more.teams is None:
        return names
    return names._replace(
        teams=(*(names.teams or ()), *(more.teams or ())), own=names.own | more.own
    )


def refuse_if_it_needs_a_pile(words: Sequence[Word], names: MadeNames) -> None:
    """For a line that cannot be read, in a text that has none."""
    said = frozenset[str]().union(*(word.forms for word in words if word.text not in names.all))
    holder = next((each for each in _FIRST_PILES if each in said), None)
    if holder and said & _WITH_A_PILE and not any(word.piece.kind == "TEXT" for word in words):
        heading, pile = _FIRST_PILES[holder], "deck" if holder == "card" else holder
        advice = f"There is no {pile} yet. Say at the top what is in it, as in `{heading}`."
        raise Mistake(advice, code="no-deck")


def _sets_in(words: tuple[Word, ...], names: MadeNames) -> Iterator[tree.Phrase]:
    starts = (place for place, word in enumerate(words) if word.text == "set")
    for start in starts:
        end = next(
            (place for place in range(start, len(words)) if words[place].text == "to"), start
        )
        if match := matched("setting_a_name", words[start : end + 1], names.among(())).match:
            made = match.read(Talk(names))
            assert isinstance(made, tree.Set)
            if tree.name_in(made.place).text not in names.all:
                yield made
