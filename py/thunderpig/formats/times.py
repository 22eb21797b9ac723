"""Moments as they are stored: ISO 8601 in UTC, so that as texts they sort by time."""

from datetime import UTC, datetime, timedelta


def now(*, after: str = "") -> str:
    """With `after`, it is later than that even if the clock has been put back."""
    moment, earlier = datetime.now(UTC), moment_of(after)
    return stored(max(moment, earlier + timedelta(milliseconds=1)) if earlier else moment)


def stored(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds")


def moment_of(text: str) -> datetime | None:
    """None unless it is a believable time."""
    try:
        moment = datetime.fromisoformat(text).astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        return None
    return moment if 1970 < moment.year < 9000 else None


def in_words(text: str) -> str:
    """Such as "3 May, 14:05", by this device's clock. Empty if it is not a time."""
    local = moment.astimezone() if (moment := moment_of(text)) else None
    return f"{local.day} {local:%b, %H:%M}" if local else ""
