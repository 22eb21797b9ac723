"""Whole lines, of one sentence or several."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.exceptions import (
    AS_WELL_OR_INSTEAD,
    are_changes,
    cancels,
    last_changes,
)
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import phrase, same
from thunderpig.lang.syntax.english.phrases.rolls import faces_passing
from thunderpig.lang.syntax.english.phrases.shorthand import roll_means
from thunderpig.lang.syntax.english.phrases.turns import NOTHING
from thunderpig.lang.syntax.english.talk import (
    Lines,
    Talk,
    block,
    lines,
)


@phrase("sentence", "<conditional> instead", "[but] instead [,] <conditional>")
def _instead(talk: Talk, conditional: Lines) -> Lines:
    talk.is_instead = True
    return conditional


same("sentence", "<conditional>", "<repeated>")


phrase("sentence", "<shorthand:outcome> <repeated:then…>")(roll_means)


@phrase("sentence", "<opener> : <sentences…>")
@phrase("option_line", "<option:opener> : <sentences…>")
def _opened(talk: Talk, opener: tree.Phrase, sentences: Later[Lines]) -> Lines:
    with talk.inside(opener):
        return block(opener, sentences.read() or NOTHING)


same("sentences", "<sentence>")


def _ends_in_an_if(sentences: Lines) -> bool:
    return bool(sentences) and isinstance(sentences[-1].phrase, tree.If | tree.Otherwise)


def _under_the_last(sentences: Lines, more: Lines) -> Lines:
    *others, last = sentences
    return (*others, *block(last.phrase, last.body + more))


@phrase(
    "sentences", "<sentences> (.|;|!|,|and|but|, and|, but|then|, then|and then) <conditional…>"
)
@phrase(
    "sentences", "<sentences> <otherwise_part:conditional…>", "<sentences> <if_part:conditional…>"
)
def _and_if(talk: Talk, sentences: Lines, conditional: Later[Lines]) -> Lines:
    """In `if you roll a 6 roll again, and if it is a 6 you win`, the second roll is the one meant."""
    has_rolled = any(isinstance(each.phrase, tree.Roll) for each in tree.all_lines(sentences[-1:]))
    is_nested = _ends_in_an_if(sentences) and has_rolled
    if is_nested:
        talk.other_dice = ()
    more, word = conditional.read(), conditional.words[0]
    if not (sentences and more):
        return sentences + more
    if more[0].phrase == tree.Otherwise():
        return _chained(talk, sentences) + more
    if not isinstance(more[0].phrase, tree.If):
        return sentences + more
    if is_nested:
        return _under_the_last(sentences, more)
    rule, says_but = last_changes(sentences), "but" in (word.text, talk.word_before(word))
    if (
        rule
        and not more[1:]
        and (cancels(more[0], rule, talk) or (says_but and _is_instead(talk, more)))
    ):
        return (*sentences[: -len(rule)], *more, tree.Line(tree.Otherwise(), rule))
    last = sentences[-1]
    if (
        says_but
        and isinstance(last.phrase, tree.If)
        and not more[1:]
        and _overlap(talk, [last, more[0]])
        and _is_instead(talk, more)
    ):
        return (*sentences[:-1], *more, _as_otherwise(last))
    return sentences + more


def _is_instead(talk: Talk, exception: Lines) -> bool:
    return are_changes(exception[0].body) and talk.either(AS_WELL_OR_INSTEAD, True, False)


def _as_otherwise(line: tree.Line) -> tree.Line:
    assert isinstance(line.phrase, tree.If)
    return replace(line, phrase=tree.Otherwise(line.phrase.question))


def _overlap(talk: Talk, ifs: Sequence[tree.Line]) -> bool:
    """Whether two of them might both be true."""
    seen, highest = set[int](), (talk.sides or 0) * (talk.dice_count or 0)
    for line in ifs:
        assert isinstance(line.phrase, tree.If)
        question = line.phrase.question
        subjects = {each.subject for each in question.walk() if isinstance(each, tree.Claim)}
        try:
            totals = faces_passing(question, highest) if subjects == {talk.the_roll()} else None
        except Mistake:
            totals = None
        if totals is None or seen.intersection(totals):
            return True
        seen.update(totals)
    return False


def _chained(talk: Talk, sentences: Lines) -> Lines:
    """After `if it is 6 get 2, if it is 5 get 1`, an `otherwise` is for neither."""
    ifs = list(takewhile(lambda line: isinstance(line.phrase, tree.If), reversed(sentences)))[::-1]
    if not ifs[1:]:
        return sentences
    chain = (*sentences[: -len(ifs)], ifs[0], *map(_as_otherwise, ifs[1:]))
    if not _overlap(talk, ifs):
        return chain
    return talk.either("Is `otherwise` for when none is true, or just the last?", chain, sentences)


@phrase("sentences", "<sentences> (.|;|!) <sentence>")
def _next_sentence(talk: Talk, sentences: Lines, sentence: Lines) -> Lines:
    if not _ends_in_an_if(sentences):
        return sentences + sentence
    doubt = "Is the last sentence part of the `if`, or does it always happen?"
    return talk.either(doubt, _under_the_last(sentences, sentence), sentences + sentence)


same("line", "<sentences>")


@phrase("open_line", "<opener> [then|,] [:]")
def _opens(talk: Talk, opener: tree.Phrase) -> Lines:
    return lines(opener)
