"""Works out what a link, a code or a file is. It only reads: no rule is compiled or played."""

import re
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from thunderpig.core.errors import BadRecord, ThunderpigError
from thunderpig.core.text import decoded
from thunderpig.formats import backup, critique, links, record, shared_games
from thunderpig.formats.backup import Backup
from thunderpig.formats.code_parts import PART, Jigsaw
from thunderpig.formats.critique import Critique
from thunderpig.formats.format import parse_json
from thunderpig.formats.record import Record, parse_record
from thunderpig.formats.shared_games import SharedGame, game_in_file
from thunderpig.formats.writing import RuleSheet, written

MAX_FILE_BYTES = 2 * backup.MAX_BYTES + 2  # in UTF-16
_MOST_PASTED = 2**20
_TOO_BIG = "This is bigger than 16 MB, the limit for a backup."
_TITLE = re.compile(r"\s*game\b", re.IGNORECASE)
_RULES = re.compile(
    r"^[ \t]*(?:on your turn|(?:on |at the start of )?each (?:turn|round))[ \t]*:", re.I | re.M
)


class SharedMatch(NamedTuple):
    """Its steps have not met the rules yet."""

    text: str
    record: Record


Incoming: TypeAlias = SharedGame | SharedMatch | Critique | Backup


def things_in(source: str | bytes) -> list[Incoming | ThunderpigError]:
    """Never empty. Several links may come at once, and a bad one does not spoil the rest."""
    try:
        if len(source) > MAX_FILE_BYTES:
            raise BadRecord(_TOO_BIG)
        return list(_things_in(decoded(source)))
    except ThunderpigError as error:
        return [error]


def _things_in(text: str) -> Iterator[Incoming | ThunderpigError]:
    if text.lstrip().startswith("{"):
        yield _from_json(text)
    elif len(text) > _MOST_PASTED:
        raise BadRecord("This is longer than 1 MB, the limit for links. Rules may be 64 KB.")
    elif isinstance(written(text), RuleSheet) or (_RULES.search(text) and not _is_a_message(text)):
        yield game_in_file(text)
    elif PART.search(text):
        yield from _from_parts(text)
    elif found := list(links.texts_in(text)):
        yield from map(_from_a_code, found)
    elif _TITLE.match(text):
        yield game_in_file(text)
    elif "/open/" in text or re.fullmatch(r"\s*TP(IG?)?\s*", text):
        raise BadRecord(links.CUT)
    elif re.fullmatch(r"[A-Z2-7\s]{40,}", text):
        raise BadRecord("The start of this link was cut off. Copy all of it again.")
    elif text.strip():
        raise BadRecord("This is not a Thunderpig link, code or file. A code starts with TPIG.")
    else:
        raise BadRecord("This is empty.")


def _from_parts(text: str) -> Iterator[Incoming | ThunderpigError]:
    """A camera app reads one part at a time, and people may paste those, among whole links."""
    jigsaw, codes = Jigsaw(), [PART.sub("", text)]
    for whole in jigsaw.add(text):
        if missing := jigsaw.missing(whole):
            yield BadRecord(
                f"This comes as {whole.size} QR codes, and only {whole.size - len(missing)} "
                "came here. Press Scan, which reads them all."
            )
        else:
            codes.append(jigsaw.code(whole))
    yield from map(_from_a_code, links.texts_in(" ".join(codes)))


def _is_a_message(text: str) -> bool:
    """Words around a link may look like rules. Rules that have a name may have a link in a note."""
    return not _TITLE.match(text) and any(isinstance(each, str) for each in links.texts_in(text))


def _from_a_code(held: str | BadRecord) -> Incoming | ThunderpigError:
    try:
        thing = held if isinstance(held, BadRecord) else _from_json(held)
    except ThunderpigError as error:
        return error
    if isinstance(thing, Backup):  # it can choose which game opens by itself, and a link must not
        return BadRecord("A backup can only be opened as a file.")
    return thing


def _from_json(text: str) -> Incoming:
    if len(text) > backup.MAX_BYTES:
        raise BadRecord(_TOO_BIG)
    named = found[1] if (found := re.search(r'"format"\s*:\s*"([\w-]+)"', text)) else ""
    if named == record.FORMAT.name:
        return SharedMatch(text, parse_record(text))
    if named == backup.FORMAT.name:
        return backup.backup_from(parse_json(text, backup.FORMAT))
    if len(text) > record.MAX_BYTES:
        raise BadRecord("This is bigger than 1 MB, the limit for anything but a backup.")
    if named == critique.FORMAT.name:
        given = critique.critique_from(parse_json(text, critique.FORMAT))
        if given.unrated:
            raise critique.FORMAT.damaged("ratings", "all five of them")
        return given
    if named == shared_games.FORMAT.name:
        return shared_games.game_from(parse_json(text, shared_games.FORMAT))
    raise BadRecord(
        "This is JSON, but it is not a game, match, critique or backup from Thunderpig."
    )
