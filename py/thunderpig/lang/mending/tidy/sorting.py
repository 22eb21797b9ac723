"""Works out what each sentence is: the title, a heading, an instruction, or a note."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from thunderpig.lang.mending.guesses.missing import could_be_a_title, title_called
from thunderpig.lang.mending.reader import Reader
from thunderpig.lang.mending.tidy import race, table_talk
from thunderpig.lang.mending.tidy.labels import Label
from thunderpig.lang.mending.tidy.luck import Luck, luck_in
from thunderpig.lang.mending.tidy.sentences import Sentence
from thunderpig.lang.mending.tidy.times import (
    has_everyone_rolling,
    speaks_of_a_player,
    speaks_of_another,
    they_as_you,
    timed,
)
from thunderpig.lang.mending.wording import rewordings, surely_mended
from thunderpig.lang.mending.wording.chatter import is_chatter
from thunderpig.lang.syntax.prose import title_on
from thunderpig.lang.syntax.tree import Time

_QUESTIONS_EACH, _QUESTIONS_IN_ALL = 10, 70
_WORDINGS = 6
_LONGEST = 300
_ASKS = re.compile(
    r"\b(?:if|when|whenever|unless|otherwise|else|whoever|anyone|on an?)\b", re.IGNORECASE
)
_SOUNDS_LIKE_A_HEADING = re.compile(
    r"^(?!if |when |.*(?:roll|total|number|round\b)).*\b(?:wins|winner|starts? with|has)\b",
    re.IGNORECASE,
)
_JOINT = re.compile(
    r",? (?:and then|and|then|but) |[,;] | \((?=[^()]*\)\W*$)|(?<=wins) (?=you)", re.IGNORECASE
)
_THE_DICE = re.compile(r"\b((?:roll|throw)s?) (?:all (?:of )?)?(?:the|your) dice\b", re.IGNORECASE)
_BOTH_DICE = re.compile(r"\b((?:roll|throw)s?) both (?:of )?(?:the )?dice\b", re.IGNORECASE)


class Kind(Enum):
    TITLE = auto()
    HEADING = auto()
    INSTRUCTION = auto()
    ASIDE = auto()


class Entry(NamedTuple):
    """One row of the game to be, with any that it owns."""

    kind: Kind
    words: str
    time: Time | None = None
    comment: str = ""
    body: Sequence[str] = ()
    is_read: bool = True
    luck: Luck | None = None  # the loop that stands for this sentence


def sorted_out(sentences: Sequence[Sentence]) -> list[Entry]:
    return _Sorter(sentences).entries()


def _note(words: str) -> Entry:
    return Entry(Kind.ASIDE, f"note: {words}")


class _Sorter:
    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self._sentences = sentences
        self._rules = [
            each for each in sentences if not each.is_aside and len(each.words) <= _LONGEST
        ]
        text = "\n".join(
            row for each in self._rules for row in (each.words, *(f" {row}" for row in each.body))
        )
        self._track = race.missing_track(text)
        self._text = f"{self._track or ''}\n{text}"
        self._reader = Reader("\n".join(map(surely_mended, self._text.split("\n"))), 0)
        self._questions_left = _QUESTIONS_IN_ALL
        bits = [each.words for each in self._rules if table_talk.lists_bits(each.words, each.label)]
        self._dice = next(filter(None, map(table_talk.dice_listed, bits)), None)
        self._luck = luck_in(
            [timed(each.words)[1] for each in self._rules if not each.body], self._dice
        )
        self._time: Time | None = None  # the last that was given for play itself
        self._for_now: Time | None = None  # the start or the end, which hold for less long
        self._is_a_section = False  # whether that one was given on a row of its own
        self._is_playing = False
        self._they_are_you = False  # once the page has said that `a player` takes a turn

    def entries(self) -> list[Entry]:
        entries = [Entry(Kind.HEADING, self._track)] if self._track else []
        for sentence in self._sentences:
            if sentence.starts_row and not self._is_a_section:
                self._for_now = None
            # Every sentence gets a fair try, however many came before it.
            self._reader.questions_left = allowed = min(
                _QUESTIONS_EACH, max(self._questions_left, 2)
            )
            found = self._sorted(sentence)
            self._questions_left -= allowed - max(self._reader.questions_left, 0)
            for place, entry in enumerate(found, 1):
                comment = entry.comment + (sentence.comment if place == len(found) else "")
                entries.append(self._in_time(entry._replace(comment=comment), sentence))
        return [each for each in entries if each.words]

    def _in_time(self, entry: Entry, sentence: Sentence) -> Entry:
        if entry.kind is Kind.ASIDE and (self._is_playing or self._is_a_section):
            return entry._replace(time=self._for_now or self._time or Time.ON_YOUR_TURN)
        if entry.kind is not Kind.INSTRUCTION:
            return entry
        if entry.time in (Time.ON_YOUR_TURN, Time.EACH_ROUND):
            self._time, self._for_now, self._is_a_section = entry.time, None, False
        elif entry.time:
            self._for_now, self._is_a_section = entry.time, not entry.words
        sets_up = sentence.label is Label.SET_UP and not entry.time
        time = Time.AT_THE_START if sets_up else self._for_now or self._time
        self._is_playing |= entry.is_read and time is not Time.AT_THE_START
        return entry._replace(time=time)

    def _sorted(self, sentence: Sentence) -> list[Entry]:
        words, label = sentence.words, sentence.label
        if sentence.is_aside:
            return [Entry(Kind.ASIDE, words)]
        if len(words) > _LONGEST:
            return [Entry(Kind.INSTRUCTION, words, body=sentence.body, is_read=False)]
        if sentence.body:
            is_heading = re.match(
                r"(?:the )?(?:rule|strategy|board|track|loop|grid|key)\b", words, re.IGNORECASE
            )
            return [
                Entry(Kind.HEADING if is_heading else Kind.INSTRUCTION, words, body=sentence.body)
            ]
        if title := self._title(sentence):
            return [Entry(Kind.TITLE, title)]
        if label is Label.CREDIT or table_talk.is_table_talk(words):
            return [_note(words)]
        if label is Label.PLAYERS or table_talk.lists_bits(words, label):
            return self._listed(words, label)
        if self._luck and timed(words)[1] in self._luck.said_by:
            return [Entry(Kind.INSTRUCTION, f"# {words}", Time.ON_YOUR_TURN, luck=self._luck)]
        rounds = table_talk.rounds_in(words)
        if rounds and any(has_everyone_rolling(timed(each.words)[1]) for each in self._rules):
            return [Entry(Kind.HEADING, rounds)]
        if self._they_are_you:
            words = they_as_you(words)
        self._they_are_you |= speaks_of_a_player(sentence.words)
        self._they_are_you &= not speaks_of_another(words)
        words = _BOTH_DICE.sub(r"\1 2 dice", words)
        if self._dice and self._dice > 1:
            words = _THE_DICE.sub(rf"\1 {self._dice} dice", words)
        for way in (self._as_written, self._mended, self._in_two):
            if found := way(words, label):
                return found
        if is_chatter(words, self._reader.words) and not timed(words)[0]:
            return [_note(words)]
        time, rest = timed(words)
        return [Entry(Kind.INSTRUCTION, rest, time, is_read=False)]

    def _title(self, sentence: Sentence) -> str | None:
        words = sentence.words
        if title_on(words) is not None:
            return words
        if sentence.label is Label.NAME:
            return f"game {words}"
        if sentence is not self._rules[0] or sentence.label or timed(words)[0]:
            return None
        if called := title_called(words):
            return called
        if not (sentence.ends_row and self._rules[1:] and could_be_a_title(words.rstrip(":"))):
            return None
        if self._reads(words, is_heading=False) and re.search(
            r"\d|\bdi(?:c?e)\W*$", words, re.IGNORECASE
        ):
            return None
        is_a_heading = self._reads(words, is_heading=True) and not re.match(
            r"race\b", words, re.IGNORECASE
        )
        return None if is_a_heading else f"game {words.rstrip(':')}"

    def _listed(self, words: str, label: Label | None) -> list[Entry]:
        if self._reads(words, is_heading=True) and not table_talk.dice_listed(words):
            return [Entry(Kind.HEADING, words)]
        players = table_talk.players_listed(words, label)
        heading = [Entry(Kind.HEADING, players)] if players else []
        if players and label is Label.PLAYERS:
            return heading
        start = {Label.BITS: "You need: ", Label.PLAYERS: "Players: "}.get(label or Label.RULES, "")
        return [*heading, _note(start + words)]

    def _as_written(self, words: str, label: Label | None) -> list[Entry]:
        time, rest = timed(words)
        if time and not rest:
            return [Entry(Kind.INSTRUCTION, "", time)]
        is_play = self._is_likelier_play(rest, time, label)
        for is_heading in (not is_play, is_play):
            if not is_heading and self._reads(rest, is_heading=False):
                return [Entry(Kind.INSTRUCTION, rest, time)]
            if is_heading and (heading := self._heading(words, rest, label)):
                return [Entry(Kind.HEADING, heading)]
        return []

    def _is_likelier_play(self, words: str, time: Time | None, label: Label | None) -> bool:
        """`you get 3 lives` sets the game up if it comes before play, and otherwise is part of it."""
        if time is Time.AT_THE_START or _SOUNDS_LIKE_A_HEADING.search(words):
            return False
        return bool(time) or (self._is_playing and label not in (Label.SET_UP, Label.AIM))

    def _heading(self, words: str, rest: str, label: Label | None) -> str | None:
        def ways() -> Iterator[str]:
            if timed(words)[0] not in (Time.ON_YOUR_TURN, Time.EACH_ROUND, Time.AFTER_EACH_ROUND):
                yield rest
            yield from table_talk.aims_in(words, label)
            yield from race.finishes_in(words, self._text)

        return next((each for each in ways() if self._reads(each, is_heading=True)), None)

    def _mended(self, words: str, label: Label | None) -> list[Entry]:
        sure = (
            each
            for each in rewordings(words, self._reader.words)
            if each.is_sure and "\n" not in each.words
        )
        for wording in islice(sure, _WORDINGS):
            if table_talk.is_table_talk(wording.words):
                return [_note(words)]
            if found := self._as_written(wording.words, label):
                return [found[0]._replace(comment=wording.with_comment.removeprefix(wording.words))]
        return []

    def _in_two(self, words: str, label: Label | None) -> list[Entry]:
        """Two rules in one sentence. After an `if`, the second might belong to it, so that is left alone."""
        self._reader.questions_left += _QUESTIONS_EACH // 2
        for joint in islice(_JOINT.finditer(words), 3):
            first, second = words[: joint.start()], words[joint.end() :]
            second = second.rstrip(").!") if "(" in joint[0] else second
            if _ASKS.search(first):
                break
            halves = [
                [_note(half)] if table_talk.is_table_talk(half) else self._as_written(half, label)
                for half in (first, second)
            ]
            if all(halves):
                return [*halves[0], *halves[1]]
        return []

    def _reads(self, words: str, *, is_heading: bool) -> bool:
        return self._reader.reads(words, is_heading=is_heading)
