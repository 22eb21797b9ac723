"""Whole lines, of one sentence or several."""

from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import phrase, same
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
def _opened(talk: Talk, opener: tree.Phrase, sentences: Later[Lines]) -> Lines:
    with talk.inside(opener):
        return block(opener, sentences.read() or NOTHING)


same("sentences", "<sentence>")


def _ends_in_an_if(sentences: Lines) -> bool:
    return bool(sentences) and isinstance(sentences[-1].phrase, tree.If | tree.Otherwise)


def _under_the_last(sentences: Lines, more: Lines) -> Lines:
    *others, last = sentences
    return (*others, *block(last.phrase, last.body + more))


@phrase("sentences", "<sentences> (.|;|!|,|and|but|, and|, but|then|, then|and then) <conditional>")
@phrase(
    "sentences", "<sentences> <otherwise_part:conditional>", "<sentences> <if_part:conditional>"
)
def _and_if(talk: Talk, sentences: Lines, conditional: Lines) -> Lines:
    """In `if you roll a 6 roll again, and if it is a 6 you win`, the second roll is the one meant."""
    has_rolled = any(isinstance(each.phrase, tree.Roll) for each in tree.all_lines(sentences[-1:]))
    if _ends_in_an_if(sentences) and has_rolled and isinstance(conditional[0].phrase, tree.If):
        return _under_the_last(sentences, conditional)
    return sentences + conditional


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
