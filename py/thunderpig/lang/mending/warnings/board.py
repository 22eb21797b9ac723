"""Moves that go somewhere other than they seem to."""

from collections.abc import Iterator
from dataclasses import replace

from thunderpig.lang.mending.warnings.findings import THE_ROLL, Finding, swapping, writing
from thunderpig.lang.mending.warnings.study import Study
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Relation, Way

_ALONG = {
    Way.UPWARDS: None,
    Way.RIGHTWARDS: None,
    Way.DOWNWARDS: Way.BACKWARDS,
    Way.LEFTWARDS: Way.BACKWARDS,
}


def across_the_track(study: Study) -> Iterator[Finding]:
    board = study.outline.board
    if not (board and board.is_track):
        return
    is_drawn = not study.contents.has(tree.PlainTrack)
    for line, motion in study.every(tree.Motion):
        if motion.way not in _ALONG:
            continue
        assert motion.way
        # Whoever draws a track can see which way is up.
        if is_drawn and not (board.down == 1 and motion.way in (Way.UPWARDS, Way.DOWNWARDS)):
            continue
        ways = (Way.BACKWARDS, None) if _ALONG[motion.way] else (None, Way.BACKWARDS)
        offers = [swapping(line, motion, replace(motion, way=each)) for each in ways]
        word = motion.way.value
        message = f"`{word}` goes {word} the picture of the board, and not along the track."
        yield Finding(line.at, "across-the-track", message, offers)


def move_to_the_roll(study: Study) -> Iterator[Finding]:
    """Only where no token ever moves by a distance, so that none can get far."""
    if study.contents.has(tree.Motion):
        return
    for line, move in study.every(tree.MoveTo):
        if move.square == THE_ROLL:
            message = (
                "This goes to the square with the rolled number. It does not move on by that many."
            )
            offer = writing(line, tree.Move(move.token, tree.Motion(None, False, THE_ROLL)))
            yield Finding(line.at, "move-to-the-roll", message, [offer])


def own_token_counts(study: Study) -> Iterator[Finding]:
    """`if the landing has a token` sees the one that has just landed."""
    for line, test in study.every(tree.If):
        match claim := test.question:
            case tree.Compare(tree.Name("landing"), _, Relation.HOLDS, tree.Name("token")):
                is_denied = claim.is_denied
            case tree.HasQuality(tree.Name("landing"), _, tree.Quality.EMPTY):
                is_denied = not claim.is_denied
            case _:
                continue
        if any(isinstance(each.phrase, tree.Move) for each in study.before(line, 1)):
            rival = tree.Tokens(tree.Whose.RIVAL, tree.Which.ONE)
            offer = swapping(
                line, claim, tree.Compare(claim.subject, is_denied, Relation.HOLDS, rival)
            )
            message = (
                "The token that has just landed counts too, so the landing always has a token."
            )
            yield Finding(claim.at, "own-token-counts", message, [offer])


CHECKS = (across_the_track, move_to_the_roll, own_token_counts)
