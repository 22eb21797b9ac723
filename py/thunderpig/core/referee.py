"""Decides whether a step is legal, and says why not."""

from thunderpig.core.game import Choice, Game, Over, Roll, State, Step, Throw
from thunderpig.core.words import counted, listed, quoted


def objection(game: Game[State], state: State, step: Step) -> str | None:
    """The reason that `step` may not be played now, or None if it may."""
    prompt = game.prompt(state)
    if isinstance(prompt, Over):
        return "The game is over."
    if game.allows(state, step):
        return None
    if isinstance(step, str):
        if isinstance(prompt, Choice) and prompt.seat_of(step) is not None:
            return None
        return game.why_not(state, step) or f"{quoted(step)} is not on offer. {_wanted(prompt)}"
    if isinstance(prompt, Choice):
        return f"It is not time to roll. {_wanted(prompt)}"
    return _objection_to_throw(prompt, step)


def _wanted(prompt: Roll | Choice) -> str:
    if isinstance(prompt, Roll) and prompt.pile:
        return f"Draw from the {prompt.pile} first."
    if isinstance(prompt, Roll):
        return f"Roll {counted(len(prompt.dice), 'die', 'dice')} first."
    return f"Choose {listed(prompt.options, 'or')}."


def _objection_to_throw(roll: Roll, faces: Throw) -> str | None:
    if roll.pile and len(faces) != 1:
        return f"A draw is one card, not {len(faces)}."
    if len(faces) != len(roll.dice):
        return f"This throw takes {counted(len(roll.dice), 'die', 'dice')}, not {len(faces)}."
    for face, die in zip(faces, roll.dice, strict=True):
        # True and 1.0 both equal 1 in Python, but no die shows them.
        if type(face) not in (int, str) or face not in die:
            lacking = f"The {roll.pile} has no" if roll.pile else "The die has no face"
            return f"{lacking} {quoted(face)}."
    return None
