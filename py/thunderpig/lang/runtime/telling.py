"""What happened in one step, in plain words."""

from collections.abc import Collection, Container, Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from thunderpig.core.game import Choice, Over, Prompt, Roll, Step
from thunderpig.core.words import YOU, counted, listed, whose
from thunderpig.lang import nouns
from thunderpig.lang.board import Board, Shift
from thunderpig.lang.piles import Cards
from thunderpig.lang.runtime.seats import OnlyFor, Seats
from thunderpig.lang.syntax.made_names import singular_of

_MOST_SHIFTS, _MOST_MESSAGES = 8, 12
_DID = {
    "draw": "drew", "turn up": "drew", "take": "took", "lose": "lost", "play": "played",
    "discard": "discarded", "lay out": "turned up",
}  # fmt: skip


def said(
    messages: Sequence[Sequence[object]], names: Sequence[str], hearers: Container[int]
) -> list[str]:
    """What is said in secret is left out, unless its seat is among `hearers`."""

    def told(piece: object) -> str:
        if isinstance(piece, Seats):
            return listed("nobody" if seat is None else names[seat] for seat in piece) or "nobody"
        return (listed(piece) or "nothing") if isinstance(piece, tuple) else str(piece)

    heard = [
        pieces[1:] if isinstance(pieces[0], OnlyFor) else pieces
        for pieces in messages
        if not isinstance(pieces[0], OnlyFor) or pieces[0] in hearers
    ]
    showings = min(sum(map(is_a_showing, heard)), 2 * len(names))
    sentences = (" ".join(map(told, pieces)) for pieces in heard[: _MOST_MESSAGES + showings])
    return [with_a_stop(each) for each in sentences if each]


def with_a_stop(words: str) -> str:
    return words if words.endswith((".", "!", "?")) else f"{words}."


def is_a_showing(message: Sequence[object]) -> bool:
    return isinstance(message[0], Seats) and "showed" in message[1:2]


def in_secret(name: str, prompt: Roll | Choice) -> str:
    if isinstance(prompt, Choice):
        return f"{name} chose in secret."
    return f"{name} rolled {counted(len(prompt.dice), 'die', 'dice')} in secret."


def with_a_card(name: str, verb: str, prompt: Prompt, step: Step | None, cards: Cards) -> str:
    """`step` is None if it is a secret."""
    pile = cards.pile(prompt.pile) if isinstance(prompt, Roll) else None
    if step is None:
        what = "one" if pile and pile.holder != "deck" else "a card"
    else:
        card = step if isinstance(step, str) else step[0]
        what = f"a {card} die" if pile and pile.is_of_dice else cards.called(card)
    if pile and (cards.piles[1:] or what == "one") and verb != "deal":
        what = f"{what} from the {pile.name}"
    is_face_down = not isinstance(prompt, Over) and prompt.is_secret
    if is_face_down and verb == "play":
        what = f"{what} face down"
    is_read_out = not is_face_down and verb in ("turn up", "play")
    if is_read_out and (rules := cards.in_a_line(card)):
        what = f"{what}: {rules}"
    were = "were" if name == YOU else "was"
    did = f"{were} dealt" if verb == "deal" else _DID.get(verb, "chose")
    return with_a_stop(f"{name} {did} {what}")


def score_change(name: str, old: int, new: int, scored_in: tuple[str, str]) -> str:
    points = counted(abs(new - old), *scored_in)
    if new > old:
        return f"{name} gained {points}, making {new:,}."
    return f"{name} lost {points}, making {new:,}."


def shared_changes(
    shared: Collection[str],
    teams: Iterable[tuple[Sequence[int], str]],
    before: Sequence[Mapping[str, Sequence[object]]],
    after: Sequence[Mapping[str, Sequence[object]]],
) -> Iterator[str]:
    """Of the numbers that teams hold, apart from their scores and their dice."""
    for (seat, *_), team in teams:
        for name in (each for each in after[seat] if each in shared and each != "roll"):
            match before[seat][name], after[seat][name]:
                case [int(old)], [int(new)] if old != new:
                    yield score_change(team, old, new, (singular_of(name), name))


def moves_made(board: Board, shifts: Sequence[Shift], names: Sequence[str]) -> list[str]:
    runs = [(shift, len(list(same))) for shift, same in groupby(shifts)]
    return [
        _shifted(board, shift, count, names[shift.seat]) for shift, count in runs[:_MOST_SHIFTS]
    ]


def picked(board: Board, label: str, chooser: int, names: Sequence[str]) -> str:
    """A token of some kind."""
    token = board.token_labelled(label, chooser)
    seat, square = token // board.span, token % board.stride
    owner = "the" if seat == chooser else whose(names[seat])
    place = f"{'on' if square in board.places else 'in'} {board.place_name(square)}"
    return f"{names[chooser]} chose {owner} {board.noun(token)} {place}."


def _went(board: Board, shift: Shift) -> str:
    start, end = board.place_name(shift.start), board.place_name(shift.end)
    if shift.end == board.finish:
        return "reached the finish"
    if shift.start not in board.places:
        return f"came on at {end}"
    return f"{'went' if shift.how == 'send' else 'moved'} from {start} to {end}"


def _shifted(board: Board, shift: Shift, count: int, name: str) -> str:
    start, end = board.place_name(shift.start), board.place_name(shift.end)
    noun = board.kinds[shift.kind].name if board.kinds else "token"
    some = nouns.one(noun) if count == 1 else counted(count, noun, nouns.plural(noun))
    theirs = (
        f"{whose(name)} {noun} on {start} was"
        if count == 1
        else f"{whose(name)} {some} on {start} were"
    )
    if shift.how == "link":
        return f"The {board.links[shift.start].name} led to {end}."
    if shift.how == "capture":
        return f"{theirs} captured."
    if shift.how == "send back":
        return f"{theirs} sent back."
    if board.kinds:
        return f"{whose(name)} {noun if count == 1 else some} {_went(board, shift)}."
    if shift.end == board.finish:
        return f"{name} bore {some} off from {start}."
    if shift.start not in board.places:
        return f"{name} brought {some} on at {end}."
    return (
        f"{theirs} sent to {end}."
        if shift.how == "send"
        else f"{name} moved from {start} to {end}."
    )
