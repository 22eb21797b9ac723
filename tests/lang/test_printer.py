"""Printing a tree and reading it again gives the same tree, whatever the text."""

import re
from random import Random

import pytest

from tests.fuzz.generated import generated
from tests.lang.corpus import EXAMPLES, FIRST_WORDINGS, FROM_THE_REFERENCE, damaged, generated_text
from tests.lang.random_trees import EXPRESSIONS, PHRASES, random_node
from tests.matches import played, random_match
from thunderpig import compile_rules
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.grammar import grammar
from thunderpig.lang.syntax.printer import printed
from thunderpig.lang.syntax.printer.phrases import phrase_text
from thunderpig.lang.syntax.printer.values import Style
from thunderpig.lang.syntax.reading import read
from thunderpig.lang.syntax.words import RESERVED

ASIDES = ("", "   ", "# as we said", "// if pot: 1", "note: mind the # and the : here", "Note")
COMMENTS = ("  # as agreed", " // or not", '   # say "no": twice')
KEYWORDS = sorted(each for each in grammar().by_first_word.keys() - RESERVED if each.isalpha())


def numbered(rules):
    """Equal trees may stand anywhere, so this says where."""
    kinds = tree.Line | tree.Note | tree.Comment | tree.Blank
    return [(type(each), each.at.line) for each in rules.walk() if isinstance(each, kinds)]


def check_round_trip(text):
    rules = read(text, [])
    again = read(plain := printed(rules), [])
    pairs = zip(tree.all_lines(rules.lines), tree.all_lines(again.lines), strict=False)
    for old, new in pairs:  # for a short report
        assert new.phrase == old.phrase, [
            each.split("\n")[old.number - 1] for each in (text, plain)
        ]
    assert again == rules, text
    assert numbered(again) == numbered(rules), text
    assert printed(again) == plain
    return plain


def sprinkled(text, source):
    rows = []
    for row in [*text.splitlines(), ""]:
        while source.random() < 0.4:
            rows.append(" " * source.choice([0, 2, 4, 9]) + source.choice(ASIDES))
        rows.append(row + source.choice(COMMENTS) if source.random() < 0.3 else row)
    return "\n".join(rows)


def with_keywords_for_names(text, source):
    names = ("pot", "bet", "hand", "gems", "lives", "cards", "target", "tiles")
    new = dict(zip(names, source.sample(KEYWORDS, len(names)), strict=True))
    return re.sub(rf"\b({'|'.join(names)})\b", lambda found: new[found[0]], text)


def some_texts(count):
    return [*FIRST_WORDINGS, *map(generated_text, range(count))]


def test_plain_texts_read_back_the_same():
    for text in some_texts(40):
        check_round_trip(text)


def test_the_examples_and_the_reference_read_back_the_same():
    """A sentence of English may be printed as several lines, so the lines may move."""
    for text in [*EXAMPLES, *FROM_THE_REFERENCE]:
        rules = read(text, [])
        assert read(printed(rules), []) == rules, text


def test_notes_comments_and_empty_lines_stay_on_their_lines():
    for seed, text in enumerate(some_texts(15)):
        text = sprinkled(text, Random(seed))
        rows = zip(text.rstrip().split("\n"), check_round_trip(text).splitlines(), strict=True)
        for old, new in rows:
            for words in filter(str.strip, (*ASIDES[:-1], *COMMENTS)):
                assert old.count(words.strip()) == new.count(words.strip()), (old, new)


def test_a_line_that_cannot_be_read_is_printed_as_it_was_written():
    text = "on your turn:\n    Juggle 3   dice  # badly\n    if the moon is made of: you win\n"
    assert check_round_trip(text) == text
    for seed, text in enumerate(some_texts(10)):
        rules = read(text := damaged(text, Random(seed), share=0.15), [])
        rows = {row.strip() for row in printed(rules).splitlines()}
        for line in tree.all_lines(rules.lines):
            if isinstance(line.phrase, tree.Unread):
                assert line.phrase.text in text.split("\n")[line.number - 1]
                assert any(line.phrase.text in row for row in rows), line


def test_a_name_may_be_a_keyword():
    for seed in range(30):
        check_round_trip(with_keywords_for_names(generated_text(seed), Random(seed)))


def check_built(phrase):
    body = (tree.Line(tree.Order(tree.Command.GO_ON)),) if isinstance(phrase, tree.Opener) else ()
    headings = read("grid of 3 by 3\ndie coin has faces 1, 2", []).lines
    rules = tree.Rules((*headings, tree.Line(phrase, body)))
    text = printed(rules)
    assert read(text, []) == rules, text
    return text


@pytest.mark.parametrize("kind", EXPRESSIONS, ids=lambda kind: kind.__name__)
def test_an_expression_has_the_brackets_that_it_needs(kind):
    for seed in range(15):
        phrase = tree.If(random_node(kind, Random(seed), depth=2 + seed % 4))
        # Bracketing everything is the last resort, and would hide a bracket that was missed.
        assert phrase_text(phrase, Style()) in check_built(phrase)


@pytest.mark.parametrize("kind", PHRASES, ids=lambda kind: kind.__name__)
def test_a_phrase_holds_any_expression(kind):
    for seed in range(15):
        check_built(random_node(kind, Random(seed), depth=2 + seed % 3))


@pytest.mark.parametrize("seed", range(10))
def test_a_printed_text_plays_the_same(seed):
    text, players, options, _ = generated(Random(seed))
    old, new = (compile_rules(each)(players, **options) for each in (text, printed(read(text, []))))
    match = random_match(old, seed, most_steps=30)
    again = played(new, *match.steps)
    assert (again.log(), again.summary(), again.prompt) == (
        match.log(),
        match.summary(),
        match.prompt,
    )


@pytest.mark.parametrize(
    "line",
    [
        "you score (pot + 1) * 2 - 6 / 3",
        "set pot to 1 - (pot - 2)",
        "roll 1 die with 20 sides",
        "you lose 1 point",
        "choose bet from 1 to your score",
        "if the roll has two 1s or the roll has a 6: they are out",
        "if the roll has no 1s and pot is between 3 and 7: end the turn",
        "move your token by the roll",
        "send back rival tokens on the landing",
        "if the landing has a rival token: skip your next turn",
        "if all your tokens are in the finish: you win",
        "you score the number of your tokens in rival home",
    ],
)
def test_plain_rules_are_printed_as_they_are(line):
    text = f"track of 9 squares\non your turn:\n    {line}\n"
    assert printed(read(text, [])) == text
