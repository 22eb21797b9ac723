"""How often each face has come up on this device, for people and for bots."""

import json
from typing import TypeAlias

from thunderpig.core.dice import D6
from thunderpig.core.game import Roll, Throw
from thunderpig.ui.storage.collection import Collection, Kind
from thunderpig.ui.storage.store import Store

Counts: TypeAlias = dict[str, list[int]]
THROWERS = ("people", "bots")


def _read(text: str) -> Counts:
    """Damaged counts start again from nothing."""
    try:
        stored = json.loads(text)
        counts = {who: [abs(int(count)) for count in stored[who]] for who in THROWERS}
    except (ValueError, TypeError, KeyError, OverflowError):
        counts = {}
    return {
        who: counts[who] if len(counts.get(who, ())) == len(D6) else [0] * len(D6)
        for who in THROWERS
    }


_FACES: Kind[Counts] = Kind("faces", _read, json.dumps)


def face_counts(store: Store) -> Counts:
    return Collection(store, _FACES).open(_FACES.prefix)


def count_faces(store: Store, roll: Roll, faces: Throw, *, by_bot: bool) -> None:
    counts = face_counts(store)
    for die, face in zip(roll.dice, faces, strict=True):
        if die == D6:
            counts["bots" if by_bot else "people"][int(face) - 1] += 1
    Collection(store, _FACES).save(_FACES.prefix, counts)
