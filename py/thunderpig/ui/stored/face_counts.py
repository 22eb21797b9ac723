"""How often each face has come up on this device, for people and for bots."""

import json

from thunderpig.core.dice import D6
from thunderpig.core.game import Roll, Throw
from thunderpig.ui.stored.store import Store

_KEY = "faces"
THROWERS = ("people", "bots")


def face_counts(store: Store) -> dict[str, list[int]]:
    """Damaged counts start again from nothing."""
    try:
        stored = json.loads(store.read(_KEY) or "")
        counts = {who: [abs(int(count)) for count in stored[who]] for who in THROWERS}
    except (ValueError, TypeError, KeyError, OverflowError):
        counts = {}
    return {
        who: counts[who] if len(counts.get(who, ())) == len(D6) else [0] * len(D6)
        for who in THROWERS
    }


def count_faces(store: Store, roll: Roll, faces: Throw, *, by_bot: bool) -> None:
    counts = face_counts(store)
    for die, face in zip(roll.dice, faces, strict=True):
        if die == D6:
            counts[THROWERS[by_bot]][int(face) - 1] += 1
    store.write(_KEY, json.dumps(counts))
