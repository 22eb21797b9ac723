"""At the far left: winning by where tokens are, or by catching them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.kinds.naming import Noun, Said
from thunderpig.lang.syntax.english.kinds.questions import all_of, count_of, player_of
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import phrase, same
from thunderpig.lang.syntax.english.phrases.comparing import compare
from thunderpig.lang.syntax.english.phrases.headings import FIRST
from thunderpig.lang.syntax.english.phrases.turns import WINS
from thunderpig.lang.syntax.english.talk import ONE, YOU, Lines, Talk, lines
from thunderpig.lang.syntax.tree import Expression, Relation, Which, Who, Whose

_GET = "(get|getting|bring|bringing|move|moving)"
_CATCH = "(catch|catching|capture|capturing|take|taking|eat|eating|land on|landing on)"


def _own(tokens: Expression) -> Expression:
    """In a goal, `a hare` and `all the guards` are the player's own."""
    return replace(tokens, whose=Whose.YOUR) if isinstance(tokens, tree.Tokens) else tokens


@phrase("feat", f"{_GET} [both] <several_tokens> <destination>")
def _get_there(talk: Talk, several_tokens: Sequence[Said], destination: Expression) -> tree.Phrase:
    there = (compare(_own(each.plain), Relation.UPON, destination) for each in several_tokens)
    return tree.WinsIf(all_of(*there))


@phrase("feat", f"{_GET} (both|all|them (both|all)|(both|all) of them) <destination>")
def _get_all_there(talk: Talk, destination: Expression) -> tree.Phrase:
    return _get_there(talk, [Said(tree.Tokens(Whose.YOUR, Which.EVERY))], destination)


@phrase("feat", "(get|getting) <destination>", "(reach|reaching) <where:destination>")
def _get_one_there(talk: Talk, destination: Expression) -> tree.Phrase:
    return _get_there(talk, [Said(tree.Tokens(Whose.YOUR, Which.ONE))], destination)


@phrase("feat", f"{_GET} <target_count:count> [of] [your|their] <noun> <destination>")
def _get_some_there(
    talk: Talk, count: Expression, noun: Noun, destination: Expression
) -> tree.Phrase:
    there = count_of(tree.Tokens(Whose.YOUR, Which.EVERY, destination, noun.kind))
    return tree.WinsIf(compare(there, Relation.AT_LEAST, count))


same("target_count", "<figure>", "<setting>")
_THEIRS = "[[your] opponent ['s]|[the] other [player 's]|another player 's|their]"


@phrase("feat", f"{_CATCH} [<target_count:count> [of]] {_THEIRS} <kind>")
def _catch(talk: Talk, kind: Noun, count: Expression | None = None) -> tree.Phrase:
    return tree.Catch(kind.kind, count or (None if kind.is_plural else ONE))


@phrase("feat", f"{_CATCH} (all [of]|every|both) {_THEIRS} <kind>")
def _catch_all(talk: Talk, kind: Noun) -> tree.Phrase:
    return tree.Catch(kind.kind, None)


@phrase("feats", "<feat…> [[,] or [by|to] <feats:more>]")
def _feats(talk: Talk, feat: Later[tree.Phrase], more: Lines = ()) -> Lines:
    with talk.supposing(they=YOU):
        return lines(feat.read()) + more


_AIM = "(the (aim|goal|object) [of the game] (be to|: [to])|to win [,|:] [you (need|have) to|you must])"
_WHOEVER = "(whoever|the (player|one) (who|that))"
same(
    "kind_heading",
    f"{FIRST} (to|who|that) <feats> [first] [{WINS}]",
    f"{_WHOEVER} <feats> [first] {WINS}",
    f"the winner be ({FIRST} (to|who)|{_WHOEVER}) <feats> [first]",
    f"[you (need|have) to|you must] <feats> [first] to {WINS}",
    f"{_AIM} [be {FIRST} to] <feats> [first]",
    f"you {WINS} (by|if you|once you) <feats> [first]",
    f"(if|once) you <feats> [first] [,] [then] you {WINS}",
)


@phrase("kind_heading", f"the first <noun> (to [get] <home:where>|<reaching:where>) {WINS}")
def _first_there(talk: Talk, noun: Noun, where: Expression) -> Lines:
    return lines(tree.WinsIf(compare(noun.tokens(Whose.YOUR, Which.ONE), Relation.UPON, where)))


same("reaching", "to (reach|get to|cross|land on) <where>", "<destination>")


class Winner(NamedTuple):
    who: Who
    tokens: tree.Tokens = tree.Tokens(Whose.YOUR, Which.EVERY)  # what `it` is, after them


def _only_for(winner: Who, question: Expression) -> tree.WinsIf:
    is_them = None if winner == YOU else compare(YOU, Relation.SAME, winner)
    return tree.WinsIf(all_of(is_them, question))


@phrase("winner", "you|a! player")
def _any_winner(talk: Talk) -> Winner:
    return Winner(YOU)


@phrase("winner", "player <whole>")
def _seat_winner(talk: Talk, whole: int) -> Winner:
    return Winner(tree.Seat(whole))


@phrase("winner", "<kind> [player]")
def _kind_winner(talk: Talk, kind: Noun) -> Winner:
    return Winner(player_of(talk, kind.kind), kind.tokens(Whose.YOUR))


_IT = "(it|he|she|they)"


@phrase("kind_heading", f"<winner> {WINS} (by|(if|once) {_IT}) <feats>")
def _wins_by(talk: Talk, winner: Winner, feats: Lines) -> Lines:
    """Only those who have rivals of a kind can catch it, so a catch needs no winner."""
    goals = (each.phrase for each in feats)
    return lines(
        *(
            _only_for(winner.who, each.question) if type(each) is tree.WinsIf else each
            for each in goals
        )
    )


@phrase("kind_heading", f"<winner> {WINS} (if|once) {_IT} <about_a_token:question…>")
def _wins_if_it(talk: Talk, winner: Winner, question: Later[Expression]) -> Lines:
    with talk.supposing(token=winner.tokens, they=YOU):
        return lines(_only_for(winner.who, question.read()))


@phrase(
    "kind_heading",
    f"<winner> {WINS} (if|once) <question…>",
    f"(if|once) <question…> [,] [then] <winner> {WINS}",
)
def _wins_if(talk: Talk, winner: Winner, question: Later[Expression]) -> Lines:
    with talk.supposing(they=YOU, is_a_goal=True):
        return lines(_only_for(winner.who, question.read()))
