"""A quick way to ask whether one line would read, in a text, without compiling the text."""

from thunderpig.lang.syntax.english.card_groups import with_groups_opened
from thunderpig.lang.syntax.english.line import match_for, words_of
from thunderpig.lang.syntax.english.matching import Outcome
from thunderpig.lang.syntax.english.patterns import every_word
from thunderpig.lang.syntax.english.reading import opening_talk
from thunderpig.lang.syntax.english.wording import SAME_AS, Word
from thunderpig.lang.syntax.grammar import grammar
from thunderpig.lang.syntax.reading import read_plainly
from thunderpig.lang.syntax.words import FILLERS, NUMBER_WORDS, PLURAL_WORDS


class Probe:
    def __init__(self, text: str) -> None:
        self.names = opening_talk(*with_groups_opened(text, read_plainly(text, [])[0])).names

    @property
    def words(self) -> frozenset[str]:
        """All that the language and the text know. A word that ends in `s` may be listed without it."""
        phrases = (each for phrases in grammar().phrases.values() for each in phrases)
        plain = (word for phrase in phrases for word in phrase.split() if word.isalpha())
        own = (word for name in (*self.names.all, *self.names.dice) for word in name.split())
        cards = self.names.cards
        own_cards = (
            (word for name in cards.words | cards.sorts for word in name.lower().split())
            if cards
            else ()
        )
        own_rows = (word for row in self.names.rows for word in row.every_word)
        return every_word(with_cards=bool(cards), with_rows=bool(self.names.rows)).union(
            own_cards, own_rows, SAME_AS, FILLERS, NUMBER_WORDS, PLURAL_WORDS, plain, own
        )

    def reads(self, written: str, is_heading: bool) -> bool:
        """Its words make sense together. It may still have two meanings, or not suit its place."""
        return self._outcome(words_of(written, self.names), is_heading).match is not None

    def stuck_at(self, written: str, is_heading: bool) -> int:
        """The column of the first word that is part of no phrase, or 0 if there is none."""
        words = words_of(written, self.names)
        furthest = self._outcome(words, is_heading).furthest
        return words[furthest].piece.column if furthest < len(words) else 0

    def _outcome(self, words: tuple[Word, ...], is_heading: bool) -> Outcome:
        return match_for(words, self.names, is_at_left=is_heading, opens=False)
