"""The lines at the far left that lay out a track."""

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.headings import EACH, FIRST
from thunderpig.lang.syntax.english.phrases.moves import FINISH, START
from thunderpig.lang.syntax.english.phrases.turns import WINS
from thunderpig.lang.syntax.english.talk import ONE, Lines, Talk, lines
from thunderpig.lang.syntax.tree import Expression, Overshoot, Passage

_BOARD = "[game|race] (board|track|path)"
_WE_USE = "[there be|it be|(you|we) [play on|use|need]|play on|use|make|draw]"
_SQUARE = "[square] [number]"


@phrase(
    "heading",
    f"{_WE_USE} {_BOARD} [that] (have|be|with|of|:) <figure> square [long|on it]",
    f"{_WE_USE} <figure> [-] square [long] [{_BOARD}|on the {_BOARD}]",
    f"{_BOARD} (go|be) (up to|from <whole:first> to) <figure>",
)
def _track(talk: Talk, figure: tree.Number, first: int = 1) -> Lines:
    if first > 1:
        raise Mistake("The squares of a track are numbered from 1.")
    return lines(tree.PlainTrack(tree.Shape.TRACK, figure))


@phrase(
    "heading", f"[{EACH}|[all] [your] token] (start|begin) (on|at|from) square [number] <figure>"
)
@phrase("heading", f"[{EACH}|[all] [your] token] (start|begin) (on|at|from) {START}")
@phrase(
    "heading",
    f"[{EACH}] (put|place) [all] [your|their|our] token on (square [number] <figure>|{START})",
)
def _start_on(talk: Talk, figure: tree.Number = ONE) -> Lines:
    return lines(tree.TokensStart(tree.Arrival.START_ON, (tree.Stretch((figure,)),)))


fixed(
    "passage",
    {each: each.value for each in Passage} | {Passage.LINK: "link|shortcut|portal|teleporter"},
)


_LEADS = "[(that|which)] [go|take you|lead|send you|teleport you|move you]"
_UP_OR_DOWN = "[back] [up|down]"


@phrase(
    "stretch",
    f"[from|on|at] {_SQUARE} <figure:start> {_LEADS} {_UP_OR_DOWN} [back] (to|→|-) {_SQUARE} <figure:end>",
)
def _stretch(talk: Talk, start: tree.Number, end: tree.Number) -> tree.Stretch:
    return tree.Stretch((start, end))


@phrase("stretches", "<stretch> [(,|and|, and) <stretches>]")
def _stretches(
    talk: Talk, stretch: tree.Stretch, stretches: tuple[tree.Stretch, ...] = ()
) -> tuple[tree.Stretch, ...]:
    return (stretch, *stretches)


@phrase("heading", "[there be] <passage> [:|that go|going|go] <stretches>")
def _links(talk: Talk, passage: Passage, stretches: tuple[tree.Stretch, ...]) -> Lines:
    return lines(tree.Links(passage, stretches))


_THAT_GOES = f"[(that|which) (go|take you)] {_UP_OR_DOWN}"


@phrase(
    "heading",
    f"{_SQUARE} <figure:start> (be|have) <passage> {_THAT_GOES} to {_SQUARE} <figure:end>",
)
def _link_on(talk: Talk, start: tree.Number, passage: Passage, end: tree.Number) -> Lines:
    return _links(talk, passage, (tree.Stretch((start, end)),))


_ARRIVES = "(reach|get to|land on|make it to|cross|get past|pass)"
fixed("winning_square", {tree.Name("finish"): FINISH})
same("winning_square", "square [number] <figure>")


_FAR_SQUARE = "(<winning_square:goal>|<figure:goal>)"


@phrase(
    "heading",
    f"{FIRST} to (reach|get to|land on) or (go past|pass|get past|go over) {_FAR_SQUARE} [{WINS}]",
)
@phrase(
    "heading",
    f"{FIRST} to [reach|get to] {_FAR_SQUARE} or (past it|beyond|further|past) [{WINS}]",
)
def _first_to_or_past(talk: Talk, goal: Expression) -> Lines:
    return lines(tree.TokenRule(Overshoot.TOKENS_STOP), tree.FirstTo(goal))


_TO_ARRIVE = f"(to [{_ARRIVES}]|(who|that) {_ARRIVES}|at|past|over)"


@phrase(
    "heading",
    f"[the winner be] {FIRST} {_TO_ARRIVE} <winning_square:goal> [{WINS}]",
    f"whoever {_ARRIVES} <winning_square:goal> first {WINS}",
    f"{_ARRIVES} <winning_square:goal> [first] to win",
    f"(if|once) you {_ARRIVES} <winning_square:goal> [first] [,] you {WINS}",
)
def _first_there(talk: Talk, goal: Expression) -> Lines:
    return lines(tree.FirstTo(goal))


fixed(
    "heading",
    {
        lines(tree.FirstTo(tree.Name("finish"))): f"{FIRST} to finish {WINS}",
        lines(
            tree.TokenRule(Overshoot.TOKENS_STOP)
        ): "you do not (need|have) to (land|get there) exactly [on (it|the end)]"
        "|you do not need (the|an) exact (number|roll)|[you] stop at the end",
        lines(
            tree.TokenRule(Overshoot.TOKENS_BOUNCE)
        ): "if you go (past|over) the end [,] you bounce back",
    },
)
