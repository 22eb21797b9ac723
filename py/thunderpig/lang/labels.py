"""The labels of choices, as a record keeps them for ever."""

DONE = "done"
_SEAT = "seat "


def seat_label(seat: int | None) -> str:
    return f"{_SEAT}{seat}"


def seat_in(label: str) -> int | None:
    number = label.removeprefix(_SEAT)
    return int(number) if number != label and number.isdecimal() and len(number) <= 2 else None
