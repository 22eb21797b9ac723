"""Rules that are taken for the game's name or for a note, and so are never played."""

import re
from collections.abc import Iterator

from thunderpig.lang.check.game import check
from thunderpig.lang.mending import edits
from thunderpig.lang.mending.warnings.findings import Finding, Offer, Splice
from thunderpig.lang.mending.warnings.study import Study
from thunderpig.lang.mistakes import BadRules, Mistake, Spot
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.reading import read
from thunderpig.lang.syntax.words import NUMBER_WORDS, folded

_TENS = {
    "fifteen": "15",
    "twenty": "20",
    "thirty": "30",
    "forty": "40",
    "fifty": "50",
    "hundred": "100",
}
_GOES_ON = re.compile(
    r"(?:is|ends?|over|finish(?:es)?|stops?|has|for|goes|starts?|continues|runs|will|needs|must"
    r"|should|takes|length|lasts?|ending|won|winner|begins)\b"
)
_WHEN = re.compile(r"\d|\b(?:when|if|after|until|once)\b")
_ROUNDS = re.compile(r"(\d+) (?:rounds?|turns?|goes|go)\b|\bround (\d+)")
_PLAYERS = re.compile(r"(\d+)(?: (?:to |or )?(\d+))? (?:players?|people)\b")
_GOAL = re.compile(
    r"\b(?:first (?:\w+ )?to|to|reach(?:es)?|gets?|has|hits?|scores?|at) (?:\w+ ){0,2}?(\d+)|(\d+) points"
)
_A_HEADING = re.compile(
    r"(?:the )?(?:first (?:\w+ )?to (?:\w+ ){0,2}\d+(?: points)?(?: wins| is the winner)?"
    r"|(?:play|we play|there are|(?:the )?game (?:lasts|ends after|is)) \d+ (?:rounds?|turns?))"
)
_A_LENGTH = re.compile(r"(?:of )?\d+ (?:rounds?|turns|players)|(?:up )?to \d+(?: points)?")
_START = re.compile(r"\b(?:start|begin)s? (?:\w+ ){0,4}?(\d+)(?: (?!each)(\w+))?")
_AN_INSTRUCTION = re.compile(r"(?:if|when|you|everyone|each player|lowest score)\b")
_MOST_NOTES_TRIED = 2  # each try reads the whole text again


def title_is_a_rule(study: Study) -> Iterator[Finding]:
    for line, title in study.every(tree.Title):
        words = _simplified(title.text)
        is_late = line is not study.lines[0]
        is_a_sentence = _GOES_ON.match(words) and (is_late or _WHEN.search(words))
        is_a_heading = _A_HEADING.fullmatch(words) or _A_LENGTH.fullmatch(words)
        if not (is_a_sentence or (is_a_heading and _is_new(study, words))):
            continue
        offers = [
            Offer(f"Write `{each}`", [_whole_row(study, line.number, each)])
            for each in _headings_in(words)
        ]
        note = _whole_row(study, line.number, f"note: {study.written(line)}")
        message = (
            "A line that starts with `game` only gives the game its name, "
            f"so this game is called “{title.text[:60]}”. It is not a rule."
        )
        offers.append(Offer("Make it a note", [note]))
        yield Finding(line.at, "title-is-a-rule", message, offers)


def note_is_a_rule(study: Study) -> Iterator[Finding]:
    message = "A note is only for people to read. The game does not follow this rule."
    notes = [(each, line) for line in study.lines for each in line.above]
    tried = 0
    for note, below in (*notes, *((each, None) for each in study.rules.below)):
        if not isinstance(note, tree.Note):
            continue
        words, number = _simplified(note.text), note.at.line
        if _A_HEADING.fullmatch(words) and _is_new(study, words):
            rules = _headings_in(words)
        elif _AN_INSTRUCTION.match(words) and tried < _MOST_NOTES_TRIED:
            if below and _is_explained_by(words, below):
                continue
            tried += 1
            rules = [note.text] if _adds_a_rule(study, note) else []
        else:
            continue
        if rules:
            offers = [Offer("Make it a rule", [_whole_row(study, number, it)]) for it in rules]
            offers.append(Offer("Make it a comment", [_whole_row(study, number, f"# {note.text}")]))
            yield Finding(note.at, "note-is-a-rule", message, offers)


def _simplified(words: str) -> str:
    found = re.findall(r"\w+", folded(words[:200]))
    words = " ".join(NUMBER_WORDS.get(each) or _TENS.get(each, each) for each in found)
    return re.sub(r"\b(first|no|some|any) 1\b", r"\1 one", words)


def _is_new(study: Study, words: str) -> bool:
    """Whether no rule has the number that these words have."""
    return study.numbers.isdisjoint(int(each[:20]) for each in re.findall(r"\d+", words))


def _headings_in(words: str) -> list[str]:
    if found := _ROUNDS.search(words):
        count = found[1] or found[2]
        return [f"play {count} {'round' if count == '1' else 'rounds'}"]
    if found := _PLAYERS.search(words):
        return [f"for {found[1]} to {found[2]} players" if found[2] else f"for {found[1]} players"]
    if found := _START.search(words):
        return [f"each player starts with {found[1]} {found[2] or 'points'}"]
    found = _GOAL.search(words)
    return [f"first to {found[1] or found[2]} wins"] if found else []


def _is_explained_by(words: str, line: tree.Line) -> bool:
    """A note above a rule with one of its numbers is about that rule."""
    numbers = {str(each.value) for each in line.phrase.walk() if isinstance(each, tree.Number)}
    return isinstance(line.phrase, tree.If) and not numbers.isdisjoint(words.split())


def _adds_a_rule(study: Study, note: tree.Note) -> bool:
    mistakes: list[Mistake] = []
    rules = read(edits.replaced(study.text, note.at.line, note.text), mistakes)
    try:
        check(rules, mistakes)
    except BadRules:
        return False
    known = {line.phrase for line in study.lines}
    return any(line.phrase not in known for line in tree.all_lines(rules.lines))


def _whole_row(study: Study, number: int, words: str) -> Splice:
    row = study.rows[number - 1]
    return Splice(Spot(number, len(edits.indent_of(row)) + 1), len(row), words)


CHECKS = (title_is_a_rule, note_is_a_rule)
