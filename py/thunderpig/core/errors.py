"""The ways that input can be wrong. Every message is fit to show to a player."""


class ThunderpigError(Exception):
    """Something that the user can put right."""


class BadRecord(ThunderpigError):
    """The text is not a match record that this version can read."""


class BadSetup(ThunderpigError):
    """The game cannot be played by that many players, or with those options."""


class IllegalStep(ThunderpigError):
    """The rules do not allow this step now. `number` counts steps from 1."""

    def __init__(self, number: int, reason: str) -> None:
        super().__init__(number, reason)
        self.number = number
        self.reason = reason

    def __str__(self) -> str:
        return f"Illegal step {self.number}: {self.reason}"
