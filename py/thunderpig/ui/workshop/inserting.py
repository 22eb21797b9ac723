"""Puts a phrase, or a setting's new value, into a text. No line of the text is ever lost."""

import re
from typing import NamedTuple

from thunderpig.lang.remarks import mistakes_in
from thunderpig.lang.text import has_board, split_lines
from thunderpig.ui.workshop.phrases import PALETTE

_INDENT = "    "
_BRANCH = re.compile(r"\s*(?:otherwise|else|if not\b|if you can(?:not|'t))", re.IGNORECASE)
_ASIDE = re.compile(r"\s*(?:$|#|//|note\b)", re.IGNORECASE)
_NOTES = re.compile(r"^\s*(?:note|game)\b.*|#.*", re.IGNORECASE | re.MULTILINE)
_KEY = re.compile(r"(?:the )?key\b", re.IGNORECASE)
_CARDS_PROBE = "shuffle the cards"  # a mistake only where there is no pile
_ROW_HEADINGS = (*PALETTE["Score cards"][3:], PALETTE["Lanes"][-1])
_ROWS_NEEDED = {
    **dict.fromkeys(PALETTE["Score cards"], 'each player has boxes "A", "B", "C"'),
    **dict.fromkeys(PALETTE["Lanes"], "there is a lane for each horse from 1 to 12"),
}
_TEAMS_PROBE = "teammates share their score"  # a mistake only where there are no teams


class Insertion(NamedTuple):
    text: str
    set_aside: str = ""  # a heading that has become a note, since a game can have only one


def with_phrase(text: str, phrase: str, cursor: int | None) -> Insertion:
    """Puts the phrase under the cursor's line, indented to suit. A heading goes at the top."""
    rows = split_lines(text.rstrip("\n"))
    if phrase in PALETTE["Cards"]:
        return _with_cards(rows, phrase, cursor)
    needs_board = phrase in (*PALETTE["Tokens"], *PALETTE["Boards"]) and not has_board(phrase)
    if needs_board and not has_board(text):
        rows.insert(_end_of_headings(rows), PALETTE["Boards"][0])
        cursor = cursor and cursor + 1
    if (needed := _ROWS_NEEDED.get(phrase)) and _lacks_rows(text, phrase):
        rows.insert(_end_of_headings(rows), needed)
        cursor = cursor and cursor + 1
    if phrase in PALETTE["Teams"][2:] and _lacks_teams([*rows, _TEAMS_PROBE]):
        rows.insert(_end_of_headings(rows), PALETTE["Teams"][0])
        cursor = cursor and cursor + 1
    if phrase in (*PALETTE["Headings"], *PALETTE["Boards"], *PALETTE["Teams"][:3], *_ROW_HEADINGS):
        is_there = f"\n{phrase}\n" in f"\n{text}\n"
        return Insertion(text) if is_there else _with_heading(rows, phrase.split("\n"))
    place, indent = _place_under(rows, cursor)
    rows[place:place] = [indent + row for row in phrase.split("\n")]
    return Insertion(_joined(rows))


def with_setting(text: str, line: int, value: int) -> str:
    lines = split_lines(text)
    lines[line - 1] = re.sub(
        r"(?i)((?:\bis|=)\s*)(?:-?\s*\d+|\w+)", rf"\g<1>{value}", lines[line - 1], count=1
    )
    return "\n".join(lines)


def _with_cards(rows: list[str], phrase: str, cursor: int | None) -> Insertion:
    """With the deck that it needs, and the deal."""
    deck, _, _, deal, event, *deeds = PALETTE["Cards"]
    if phrase in deeds:
        place, indent = _place_under(rows, cursor)
        rows[place:place] = [indent + row for row in phrase.split("\n")]
    elif phrase not in rows:
        rows.insert(_end_of_headings(rows), phrase)
    has_a_pile = phrase in (deck, *PALETTE["Cards"][1:3], event) or not any(
        each.code == "no-deck" for each in mistakes_in(_joined([*rows, _CARDS_PROBE]))
    )
    if not has_a_pile:
        rows.insert(_end_of_headings(rows), deck)
    needs_a_hand = phrase.startswith(("play", "steal"))
    if needs_a_hand and not re.search(r"(?im)^(?:deal|\w.* with \w+ cards)\b", _joined(rows)):
        rows.insert(_end_of_headings(rows), deal)
    return Insertion(_joined(rows))


def _lacks_rows(text: str, phrase: str) -> bool:
    """A box with its own rules makes a card by itself."""
    has_them = r"\bhorses?\b" if "horse" in phrase else r"\bbox(?:es)?\b|score ?card"
    return not (
        phrase.startswith("box") or re.search(has_them, _NOTES.sub("", text), re.IGNORECASE)
    )


def _lacks_teams(rows: list[str]) -> bool:
    return any("no teams" in each.message for each in mistakes_in(_joined(rows)))


def _with_heading(rows: list[str], heading: list[str]) -> Insertion:
    place = _end_of_headings(rows)
    both = [*rows[:place], *heading, *rows[place:]]
    added = range(place, place + len(heading))
    if (rival := _rival_of(added, both)) is None:
        return Insertion(_joined(both))
    set_aside, end = both[rival].strip(), _end_of_block(both, rival)
    if has_board(set_aside) and end < len(both) and _KEY.match(both[end]):
        end = _end_of_block(both, end)
    both[rival:end] = [f"note: {row}" if row.strip() else row for row in both[rival:end]]
    return Insertion(_joined(both), set_aside)


def _rival_of(added: range, rows: list[str]) -> int | None:
    """The place of a heading that says the same sort of thing as the new one. The compiler knows."""
    if has_board(rows[added[0]]):
        boards = (place for place, row in enumerate(rows) if has_board(row))
        return next((place for place in boards if place not in added), None)
    for mistake in mistakes_in(_joined(rows)):
        if found := re.match(r"There is already .* on line (\d+)\.", mistake.message):
            first, second = int(found[1]) - 1, mistake.line - 1
            if (first in added) != (second in added):
                return second if first in added else first
    return None


def _place_under(rows: list[str], cursor: int | None) -> tuple[int, str]:
    """Where an instruction goes, and its indent."""
    rules = [place for place, row in enumerate(rows) if not _ASIDE.match(row)]
    if not rules:
        return len(rows), ""
    place = min(cursor or len(rows), len(rows))
    above = max((each for each in rules if each < place), default=rules[0])
    if not _is_in_play(rows, above):
        above = max((each for each in rules if _is_in_play(rows, each)), default=rules[-1])
        place = above + 1
    place, indent = max(place, above + 1), _indent_of(rows[above])
    if _opens_block(rows, above):
        below = _indent_of(next((rows[each] for each in rules if each > above), ""))
        return place, below if len(below) > len(indent) else indent + _INDENT
    # A line between an `if` and its `otherwise` would part them.
    while place < len(rows) and _BRANCH.match(rows[place]) and _indent_of(rows[place]) == indent:
        place = _end_of_block(rows, place)
    return place, indent


def _is_in_play(rows: list[str], place: int) -> bool:
    """Whether a row is a section or is inside one, and so is no heading and no part of a board."""
    tops = (each for each in range(place, -1, -1) if rows[each][:1].strip())
    top = next((each for each in tops if not _ASIDE.match(rows[each])), place)
    is_a_board = has_board(rows[top]) or _KEY.match(rows[top])
    return _opens_block(rows, top) and not (is_a_board or rows[top].startswith("strategy"))


def _end_of_headings(rows: list[str]) -> int:
    ends = (place for place, row in enumerate(rows) if not row.strip() or _opens_block(rows, place))
    return next(ends, len(rows))


def _end_of_block(rows: list[str], place: int) -> int:
    """The place after this row, and after all that are indented under it."""
    depth, end = len(_indent_of(rows[place])), place + 1
    for later in range(place + 1, len(rows)):
        if not _ASIDE.match(rows[later]):
            if len(_indent_of(rows[later])) <= depth:
                break
            end = later + 1
    return end


def _opens_block(rows: list[str], place: int) -> bool:
    row = rows[place]
    has_colon = row.partition(" #")[0].rstrip().endswith(":")
    return not _ASIDE.match(row) and (has_colon or _end_of_block(rows, place) > place + 1)


def _indent_of(row: str) -> str:
    return row.removesuffix(row.lstrip())


def _joined(rows: list[str]) -> str:
    return "\n".join(rows) + "\n"
