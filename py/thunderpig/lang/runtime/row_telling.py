"""What one step did to lanes and score cards, in plain words."""

from collections.abc import Iterator, Mapping, Sequence

from thunderpig.core.game import Face
from thunderpig.core.words import whose
from thunderpig.lang.rows import EMPTY, Cells, Row

_MOST_TOLD = 8


def row_changes(
    row: Row,
    before: Sequence[Cells],
    after: Sequence[Cells],
    names: Sequence[str],
    settings: Mapping[str, int],
) -> list[str]:
    told: list[str] = []
    for name, old, new in zip(names, before, after, strict=False):
        if old != new:
            told += (
                _boxes(row, old, new, name)
                if row.is_card
                else _lanes(row, old, new, name, settings)
            )
    return told if len(told) <= _MOST_TOLD else [*told[:_MOST_TOLD], f"More {row.plural} changed."]


def _boxes(card: Row, old: Cells, new: Cells, name: str) -> Iterator[str]:
    if any(was not in (EMPTY, now) for was, now in zip(old, new, strict=True)):
        yield f"{whose(name)} card was cleared."
    for key, was, now in zip((*card.keys, *card.bonuses), old, new, strict=True):
        if now in (EMPTY, was):
            continue
        if key in card.bonuses:
            yield f"{name} got {now:,} for {key}."
        elif now:
            yield f"{name} wrote {now:,} in {card.label(key)}."
        else:
            yield f"{name} crossed out {card.label(key)}."


def _lanes(
    row: Row, old: Cells, new: Cells, name: str, settings: Mapping[str, int]
) -> Iterator[str]:
    def called(key: Face) -> str:
        return (
            f"{whose(name)} {row.label(key)}" if row.is_each else f"{row.name.capitalize()} {key}"
        )

    moved = [place for place in range(len(new)) if old[place] != new[place]]
    if moved[1:] and not any(new):
        yield f"{whose(name) if row.is_each else 'The'} {row.plural} went back to the start."
        return
    ends = row.ends(settings)
    for place in moved:
        lane, now = called(row.keys[place]), int(new[place])
        if ends and now == ends[place]:
            yield f"{lane} reached the finish."
        else:
            yield f"{lane} {'moved' if now > int(old[place]) else 'went back'} to {now:,}."
