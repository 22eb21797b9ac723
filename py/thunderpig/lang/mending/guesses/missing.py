"""Something that the text needs and does not have: a colon, a roll, a board, a turn, or `game`."""

import re
from collections.abc import Iterator

from thunderpig.lang import limits
from thunderpig.lang.mending import edits
from thunderpig.lang.mending.guess import Guess, Site, shown
from thunderpig.lang.syntax.prose import has_board, title_on

ON_A_BOARD = re.compile(
    r"\b(?:moves?|(?:you|player|token|counter) lands?|squares?|spaces|tokens?|ladders?|snakes?(?! eyes)"
    r"|go (?:back|forwards?) \d+)\b",
    re.IGNORECASE,
)
_SQUARE = re.compile(r"\b(?:on|square|space|to|from) (\d{1,3})\b(?! points)", re.IGNORECASE)
_A_RULE = re.compile(
    r"^(?:if|when|you|everyone|each|every|on|first|for|play|take|add|there|we)\b.* .* |"
    r"\b(?:wins|players?|rounds|points|starts?)\b|\b(?:roll|throw) (?:an?|the|\d|one|two|three)\b",
    re.IGNORECASE,
)
_CALLED = re.compile(
    r"(?:(?:(?:my|our|this|the) game|it|this)(?: is|'?s) called|welcome to|(?:name|title) ?:) "
    r"(.+?)(?:,? and ((?:it|you|there|we)\b.+))?",
    re.IGNORECASE,
)
_BOX = re.compile(r'\bbox ("[^"\n]+")', re.IGNORECASE)
_USUAL_TRACK = 30
_FIRST_TURN = "on your turn:\n    roll 1 die\n    add the roll to your score\n"


def a_colon(site: Site) -> Iterator[Guess]:
    words = site.row.words.rstrip(".,;") + ":"
    if site.has("needs-a-colon"):
        yield Guess("Put a colon at the end", site.with_words(words), is_sure=True)


def a_roll(site: Site) -> Iterator[Guess]:
    if not site.has("nothing-rolled"):
        return
    first = site.row
    for owner in site.page.owners(first)[:-1]:
        if owner.starts_with("repeat|for each|for every|while"):
            break
        first = owner
    has_two = re.search(
        r"\b(?:doubles?|both|pair|total|2 dice|two dice)\b", site.text, re.IGNORECASE
    )
    for words in ("roll 2 dice", "roll 1 die") if has_two else ("roll 1 die", "roll 2 dice"):
        text = edits.inserted_before(site.text, first.number, words)
        yield Guess(f"First `{words}`", text, is_sure=True)


def a_board(site: Site) -> Iterator[Guess]:
    if ON_A_BOARD.search(site.row.words) and not has_board(site.text):
        words = track_for(site.text)
        yield Guess(f"Add a board: `{words}`", site.with_heading(words), is_sure=True)


def track_for(text: str) -> str:
    """One that has every square that the text speaks of."""
    squares = [int(each) for each in _SQUARE.findall(text)]
    length = max([_USUAL_TRACK, *(each for each in squares if each <= limits.SQUARES)])
    return f"track of {length} squares"


def a_row(site: Site) -> Iterator[Guess]:
    """The mistake says which heading is missing."""
    if site.has("needs-boxes", "needs-lanes"):
        words = site.mistake.quoted[0]
        if named := dict.fromkeys(_BOX.findall(site.text)) if "has boxes" in words else None:
            words = f"each player has boxes {', '.join(named)}"
        elif "lane for" in words and re.search(r"\b(?:2|two) dice\b", site.text, re.IGNORECASE):
            words = words.replace("1 to 6", "2 to 12")
        yield Guess(f"Add {shown(words)}", site.with_heading(words), is_sure=True)
    if site.has("nothing-chosen"):
        words = site.mistake.quoted[0]
        at_the_start = f"at the start: everyone {words.replace('choose', 'chooses')}"
        yield Guess(f"Add {shown(at_the_start)}", site.with_heading(at_the_start), is_sure=True)
        yield Guess(
            f"First {shown(words)}", edits.inserted_before(site.text, site.row.number, words)
        )


def a_turn(site: Site) -> Iterator[Guess]:
    if site.has("nothing-happens"):
        above = site.text.rstrip() + "\n\n" if site.text.strip() else ""
        yield Guess("Add a turn to start from", above + _FIRST_TURN)


def a_title(site: Site) -> Iterator[Guess]:
    row, rows = site.row, site.page.rows
    if row.depth or site.page.body(row) or any(title_on(each.words) is not None for each in rows):
        return
    if words := title_called(row.words):
        yield Guess(f"Write {shown(words)}", edits.replaced(site.text, row.number, words), True)
    elif row == rows[0] and could_be_a_title(row.words):
        words = f"game {row.words}"
        text = edits.replaced(site.text, row.number, words)
        yield Guess(f"Make it the name: {shown(words)}", text, is_sure=True)


def title_called(words: str) -> str | None:
    """`My game is called Big Six and it lasts 5 rounds` is a title, and then another row."""
    found = _CALLED.fullmatch(words)
    return "\n".join(filter(None, (f"game {found[1]}", found[2]))) if found else None


def could_be_a_title(words: str) -> bool:
    return (
        len(words.split()) <= 8
        and ":" not in words
        and (words.istitle() or not _A_RULE.search(words))
    )
