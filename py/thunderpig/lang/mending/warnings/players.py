"""Lines that happen to a different player from the one who was meant."""

import re
from collections.abc import Iterator
from textwrap import indent

from thunderpig.lang.mending.edits import INDENT
from thunderpig.lang.mending.warnings.findings import (
    THEY,
    YOU,
    Finding,
    Offer,
    Reword,
    Splice,
    said,
    swapping,
    with_each,
    writing,
)
from thunderpig.lang.mending.warnings.holdings import SCORE
from thunderpig.lang.mending.warnings.logic import question_on
from thunderpig.lang.mending.warnings.study import Study
from thunderpig.lang.mistakes import Spot
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Extreme, Person, Time

_THE_PLAYER_WITH = re.compile(r"(?:the\s)?player with", re.IGNORECASE)
_TIE = "tie-goes-to-first-seat"


def tie_goes_to_first_seat(study: Study) -> Iterator[Finding]:
    if study.is_for_one:
        return
    counted = {
        count.of.name.text
        for count in study.contents.every(tree.Count)
        if isinstance(count.of, tree.CrowdOwned)
    }
    for line, best in study.every(tree.PlayerWith):
        name, phrase = best.name.text, line.phrase
        is_only_looked_at = isinstance(phrase, tree.Opener | tree.Say | tree.Pick | tree.Heading)
        if name in counted or is_only_looked_at or _is_asked_about(study, line, best.name):
            continue
        top = f"the {best.extreme.value} of everyone's {name}"
        alone = f"if the number of ({top}) in everyone's {name} is 1:"
        offers = [writing(line, f"{alone}\n{INDENT}{said(phrase)}", "On a tie, it is nobody")]
        found = _THE_PLAYER_WITH.search(study.rows[line.number - 1])
        if found and isinstance(phrase, tree.Gain | tree.Lose) and phrase.who is best:
            whoever = Splice(Spot(line.number, found.start() + 1), len(found[0]), "whoever has")
            offers.insert(0, Offer(offers[0].label, [whoever]))
        if isinstance(phrase, tree.Win):
            if name == SCORE and (best.extreme is Extreme.LOWEST) == study.outline.lowest_wins:
                offers.insert(0, writing(line, "end the game", "On a tie, it is a draw"))
        elif YOU not in phrase.walk():
            spare = study.spare_name("best")
            each = said(with_each(phrase, best, YOU))
            words = f"set {spare} to {top}\nfor each player:\n"
            words += indent(f"if your {name} is {spare}: {each}", INDENT)
            offers.append(writing(line, words, "On a tie, it is all of them"))
        message = (
            f"On a tie for the {best.extreme.value} {name}, this always picks whoever plays first."
        )
        yield Finding(best.at, _TIE, message, offers)


def _is_asked_about(study: Study, line: tree.Line, name: tree.Name) -> bool:
    """Whether a question near the line compares players, and so may deal with a tie."""
    for near in (*study.around(line), *study.before(line, 3)):
        arms = (
            (near, *study.before(near, 2)) if isinstance(near.phrase, tree.Otherwise) else (near,)
        )
        for question in filter(None, map(question_on, arms)):
            nodes = question.walk()
            if nodes.count(name) > 1 or any(isinstance(it, tree.CrowdOwned) for it in nodes):
                return True
    return False


def first_to_be_asked_wins(study: Study) -> Iterator[Finding]:
    """`for each player: if your score is at least 50: you win`, when all have scored together."""
    for line, win in study.every(tree.Win):
        owners = list(study.around(line))
        loop = next((it for it in owners[:2] if isinstance(it.phrase, tree.EachPlayer)), None)
        if study.is_for_one or win.who != YOU or not loop or not study.says(loop, "^for"):
            continue
        question = question_on(owners[0])
        is_about_scores = question is not None and tree.Name(SCORE) in question.walk()
        is_together = study.time_of(line) not in (Time.ON_YOUR_TURN, None) and not loop.body[1:]
        if (owners[0] is loop and not loop.body[1:]) or (is_about_scores and is_together):
            message = "If this is true for several players, the one who plays first always wins."
            offer = writing(line, "end the game", "End the game, so that the best score wins")
            yield Finding(line.at, _TIE, message, [offer])


def you_in_place_of_they(study: Study) -> Iterator[Finding]:
    for line, _ in study.every(tree.EachOtherPlayer):
        inside = tree.all_lines(line.body)
        nodes = [node for each in inside for node in each.phrase.walk()]
        if YOU not in nodes or not study.says(line, "^for") or any(map(_means_them, nodes)):
            continue
        changes = [
            Reword(each, said(with_each(each.phrase, YOU, THEY)))
            for each in inside
            if YOU in each.phrase.walk()
        ]
        message = (
            "In here, `you` is still the player whose turn it is. Each other player is `they`."
        )
        offer = Offer("Write `they` in place of `you`", changes)
        yield Finding(line.at, "you-in-place-of-they", message, [offer])


def _means_them(node: tree.Node) -> bool:
    is_their_token = isinstance(node, tree.Tokens) and node.whose is tree.Whose.THEIR
    return node == THEY or is_their_token or isinstance(node, tree.Do)


def which_other_player(study: Study) -> Iterator[Finding]:
    if not (study.contents.has(tree.Players) and study.outline.player_counts[-1] > 2):
        return
    heading = study.every(tree.Players)[0][0]
    for line, player in study.every(tree.Player):
        if player.person is not Person.OPPONENT:
            continue
        offers = [swapping(line, player, tree.Player(Person.ON_YOUR_LEFT))]
        if not line.body:
            theirs = with_each(line.phrase, player, THEY)
            offers += [
                writing(
                    line, f"choose another player\n{said(theirs)}", "Let the player choose who"
                ),
                writing(line, f"for each other player: {said(theirs)}"),
            ]
        offers.append(writing(heading, "for 2 players"))
        message = "This game can have more than two players, so say which other player you mean."
        yield Finding(player.at, "which-other-player", message, offers)


CHECKS = (tie_goes_to_first_seat, first_to_be_asked_wins, you_in_place_of_they, which_other_player)
