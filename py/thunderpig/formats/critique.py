"""One group's verdict on one version of another's game. See docs/records.md."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from thunderpig.formats.edits import Edits, edits_from
from thunderpig.formats.format import Format, is_whole_in
from thunderpig.formats.writing import version_of

# The ids and the edits are optional keys, so every release can open a critique that is sent.
FORMAT = Format("thunderpig-critique", 1, "critique")
STARS = range(1, 6)
LONGEST_NAME, LONGEST_REMARK, MOST_QUESTIONS = 60, 2000, 50


class Scale(NamedTuple):
    label: str
    asks: str
    low: str
    high: str


SCALES = {
    "certainty": Scale("Certainty", "Could you plan, and did skill help?", "All luck", "All skill"),
    "uncertainty": Scale(
        "Uncertainty", "Could anyone win, right to the end?", "No surprise", "Wide open"
    ),
    "risk": Scale("Risk", "Did you have to gamble something?", "Never", "All the time"),
    "clarity": Scale("Clear rules", "Could you play without asking?", "We were lost", "Very clear"),
    "fun": Scale("Fun", "Would you play again?", "Not yet", "Yes, now!"),
}


class Question(NamedTuple):
    line: int
    about: str  # what that line says, for a reader who has another version
    asks: str


class Critique(NamedTuple):
    game: str  # the version that was played
    title: str
    by: str = ""
    ratings: tuple[tuple[str, int], ...] = ()
    liked: str = ""
    change: str = ""
    questions: tuple[Question, ...] = ()
    id: str = ""
    of: str = ""  # the game's id, if it came with one
    edits: Edits = Edits()

    def as_data(self) -> dict[str, object]:
        ratings, questions = dict(self.ratings), [each._asdict() for each in self.questions]
        more = {"ratings": ratings, "questions": questions, "edits": self.edits.as_data()}
        data = self._asdict() | more
        return {key: data[key] for key in data if data[key] or key not in ("id", "of", "edits")}

    def as_json(self) -> str:
        return FORMAT.write(self.as_data())

    def with_an_id(self) -> "Critique":
        """One that came without is known by what it says, so the same link twice is one critique."""
        return self if self.id else self._replace(id=version_of(self.as_json()))

    def without_blank_questions(self) -> "Critique":
        return self._replace(questions=tuple(each for each in self.questions if each.asks.strip()))

    @property
    def unrated(self) -> list[str]:
        return [name for name in SCALES if name not in dict(self.ratings)]


def critique_from(data: Mapping[str, object], expected: Format = FORMAT) -> Critique:
    """Raises BadRecord."""
    expected.check(data)
    game, ratings, questions = data.get("game"), data.get("ratings"), data.get("questions", [])
    if not isinstance(game, str) or not re.fullmatch("[0-9a-f]{12}", game):
        raise FORMAT.damaged("game", "the name of a version")
    if not isinstance(ratings, dict) or not all(is_whole_in(n, STARS) for n in ratings.values()):
        raise FORMAT.damaged("ratings", "numbers from 1 to 5")
    if not isinstance(questions, list) or len(questions) > MOST_QUESTIONS:
        raise FORMAT.damaged("questions", f"a list of up to {MOST_QUESTIONS}")
    return Critique(
        game,
        FORMAT.text(data, "title", LONGEST_NAME),
        FORMAT.text(data, "by", LONGEST_NAME),
        tuple((name, ratings[name]) for name in SCALES if name in ratings),
        FORMAT.text(data, "liked", LONGEST_REMARK),
        FORMAT.text(data, "change", LONGEST_REMARK),
        tuple(map(_question_from, questions)),
        FORMAT.id(data, "id"),
        FORMAT.id(data, "of"),
        edits_from(data.get("edits", {}), FORMAT),
    )


def _question_from(data: object) -> Question:
    if not isinstance(data, dict) or not is_whole_in(data.get("line"), range(1, 10**6)):
        raise FORMAT.damaged("questions", "pinned to lines")
    about, asks = (FORMAT.text(data, key, LONGEST_REMARK) for key in ("about", "asks"))
    return Question(data["line"], about, asks)


def both_remarks(ours: str, theirs: str) -> str:
    """Ours, and then whatever lines of theirs it lacks."""
    if ours in theirs:
        return theirs
    return "\n".join((ours, *(line for line in theirs.split("\n") if line not in ours)))


def joined_critiques(ours: Critique, theirs: Critique) -> Critique | None:
    """For two corrections of one critique. None if their words would not fit in one."""
    asked = {each.line: each for each in theirs.questions}
    for each in ours.questions:
        asks = both_remarks(each.asks, asked.get(each.line, each).asks)
        asked[each.line] = each._replace(asks=asks.replace("\n", " "))
    rated = dict((*theirs.ratings, *ours.ratings))
    both = ours._replace(
        by=ours.by or theirs.by,
        ratings=tuple((name, rated[name]) for name in SCALES if name in rated),
        liked=both_remarks(ours.liked, theirs.liked),
        change=both_remarks(ours.change, theirs.change),
        questions=tuple(sorted(asked.values())),
        edits=ours.edits.joined(theirs.edits),
    )
    remarks = (both.liked, both.change, *(each.asks for each in both.questions))
    fits = len(asked) <= MOST_QUESTIONS and max(map(len, remarks)) <= LONGEST_REMARK
    return both if fits and ours.game == theirs.game else None


def mean_ratings(critiques: Sequence[Critique]) -> dict[str, float]:
    given = {
        name: [n for each in critiques for key, n in each.ratings if key == name] for name in SCALES
    }
    return {name: sum(stars) / len(stars) for name, stars in given.items() if stars}
