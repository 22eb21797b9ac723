"""Which tokens: `your hare`, `a rival guard`, `all the geese`, `it`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from thunderpig.lang import nouns
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import Meaning, finder, fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.moves import FINISH, START
from thunderpig.lang.syntax.english.talk import THEY, YOU, Lines, Talk
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.kind_words import kinds_by_spelling
from thunderpig.lang.syntax.made_names import MadeNames
from thunderpig.lang.syntax.tree import Expression, Relation, Which, Who, Whose

THE_TOKEN, THE_LANDING = tree.Name("token"), tree.Name("landing")


class Noun(NamedTuple):
    kind: str  # none for just `token`
    is_plural: bool
    article: str

    def tokens(self, whose: Whose, which: Which | None = None) -> tree.Tokens:
        usual = Which.EVERY if self.is_plural else Which.ONE
        return tree.Tokens(whose, which or usual, kind=self.kind)


class Said(NamedTuple):
    """Tokens. If they have an owner, that player or each of those players is `they`."""

    tokens: tree.Mover
    owner: Who | None = None

    def do(self, talk: Talk, deed: Callable[[tree.Mover], Lines]) -> Lines:
        return talk.as_they(self.owner or THEY, lambda: deed(self.tokens))

    @property
    def plain(self) -> tree.Mover:
        if self.owner:
            raise Mistake("Whose is that? Say `your`, `their` or `a rival`.")
        return self.tokens


@finder("noun")
def _noun(words: Sequence[Word], start: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
    word, after = words[start], words[start + 1 : start + 2]
    kind = kinds_by_spelling(names.kinds).get(word.text, "")
    if word.piece.kind == "word" and (kind or "token" in word.forms):
        is_plural = word.text != kind if kind else word.text.endswith("s")
        is_plural |= bool(kind) and kind == nouns.plural(kind) and not word.article and not start
        yield start + 1, lambda talk: Noun(kind, is_plural, word.article)
    if kind and after and "token" in after[0].forms and not after[0].article:
        yield start + 2, lambda talk: Noun(kind, after[0].text.endswith("s"), word.article)


@finder("kind")
def _kind(words: Sequence[Word], start: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
    if words[start].text in kinds_by_spelling(names.kinds):
        yield from _noun(words, start, names)


@finder("areas")
def _areas(words: Sequence[Word], start: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
    """`stars` are the squares of the area `star`."""
    word = words[start]
    if found := sorted(names.places & {word.text, *word.forms} - {"token", "square"}, key=len):
        yield start + 1, lambda talk: tree.Name(found[-1])


def _spoken_of(talk: Talk) -> dict[str, tree.Mover]:
    """By kind, the tokens that the questions in force have picked out."""
    found: dict[str, tree.Mover] = {}
    for node in (node for question in talk.asked for node in question.walk()):
        match node:
            case tree.Compare(subject, False, Relation.SAME, tree.Tokens(kind=kind)):
                found |= {kind: THE_TOKEN} if subject == THE_TOKEN else {}
            case tree.LandsOn(tokens):
                found[tokens.kind] = tree.LandedOn(tokens)
            case tree.Compare(square, False, Relation.HOLDS, tree.Tokens() as tokens):
                found.setdefault(tokens.kind, replace(tokens, which=Which.EVERY, on=square))
            case tree.Compare(tree.Tokens(Whose.ALL) as tokens, False, Relation.UPON, square):
                found[tokens.kind] = replace(tokens, which=Which.EVERY, on=square)
            case tree.Claim(tree.Tokens(Whose.YOUR | Whose.THEIR) as tokens) if tokens.kind:
                found[tokens.kind] = tokens
    return found


def the_one(talk: Talk, kind: str) -> tree.Mover:
    """`the hare` is the one just spoken of, or the only player's who has one, or else yours."""
    if not kind:
        return THE_TOKEN
    whose = Whose.ALL if talk.kind_owners.get(kind) else Whose.YOUR
    return _spoken_of(talk).get(kind) or tree.Tokens(whose, Which.ONE, kind=kind)


def adopted(node: tree.Node, talk: Talk) -> tree.Node:
    """The plain grammar drops `the`, so it takes `the hare` for `a hare`."""
    definite = {word.piece.column for word in talk.words if word.article == "the"}
    definite -= {each.other.at.column for each in node.walk() if isinstance(each, tree.Compare)}

    def change(part: tree.Node) -> tree.Node:
        match part:
            case tree.Tokens(Whose.ALL, Which.ONE, None, kind) if part.at.column in definite:
                return the_one(talk, kind)
        return part

    return node.rewritten(change)


fixed("which", {Which.FRONT: "front|first|leading|furthest", Which.BACK: "back|last|rear"})
_RIVAL = (
    "([your|any] opponent ['s]|another [player 's]|other [player 's]|anyone else 's"
    "|any other player 's)"
)


@phrase("some_tokens", f"[<how_many_of:which>] {_RIVAL} <noun>")
def _rivals(talk: Talk, noun: Noun, which: Which | None = None) -> Said:
    met = _spoken_of(talk).get(noun.kind)
    is_definite = any(word.article == "the" and "opponent" in word.forms for word in talk.words)
    if isinstance(met, tree.LandedOn) and ("other" in talk.sentence or is_definite):
        return Said(met)
    return Said(noun.tokens(Whose.RIVAL, which))


fixed("how_many_of", {Which.ONE: "(one|any|either) of", Which.EVERY: "(all|both|each) [of]"})


@phrase(
    "some_tokens", "[<how_many_of:which>] <whose:who> [own] <noun>", "<whose:who> <which> <noun>"
)
def _somebodys(talk: Talk, who: Who, noun: Noun, which: Which | None = None) -> Said:
    if who == YOU:
        return Said(noun.tokens(Whose.YOUR, which))
    return Said(noun.tokens(Whose.THEIR, which), None if who == THEY else who)


@phrase("some_tokens", "both <noun>")
def _both(talk: Talk, noun: Noun) -> Said:
    is_shared = noun.kind and talk.kind_owners.get(noun.kind)
    return Said(noun.tokens(Whose.ALL if is_shared else Whose.YOUR, Which.EVERY))


@phrase("some_tokens", "(all [of]|every|each [of]) <noun>")
def _all(talk: Talk, noun: Noun) -> Said:
    return Said(noun.tokens(Whose.ALL, Which.EVERY))


@phrase("some_tokens", "((one|any) [of]|either) <noun>")
def _any(talk: Talk, noun: Noun) -> Said:
    return Said(noun.tokens(Whose.ALL if noun.kind else Whose.YOUR, Which.ONE))


@phrase("some_tokens", "new <noun>")
def _new(talk: Talk, noun: Noun) -> Said:
    return Said(tree.NewToken(noun.kind))


@phrase("some_tokens", "<noun> [that] (be|get) landed on", "<noun> [that] you land on")
def _landed_on(talk: Talk, noun: Noun) -> Said:
    return Said(tree.LandedOn(noun.tokens(Whose.ALL, Which.ONE)))


@phrase("some_tokens", "opponent <noun> [that] (be|get) landed on")
def _rivals_landed_on(talk: Talk, noun: Noun) -> Said:
    return Said(tree.LandedOn(noun.tokens(Whose.RIVAL, Which.ONE)))


@phrase("some_tokens", "your <noun> [that] (be|get) landed on")
def _yours_landed_on(talk: Talk, noun: Noun) -> Said:
    return Said(tree.LandedOn(noun.tokens(Whose.YOUR, Which.ONE)))


@phrase("some_tokens", "(that|this|the same) <noun>", "<noun> [that] you [just] (move|pick)")
def _that(talk: Talk, noun: Noun) -> Said:
    return Said(_spoken_of(talk).get(noun.kind, THE_TOKEN))


@phrase("some_tokens", "<noun>")
def _bare(talk: Talk, noun: Noun) -> Said:
    if noun.is_plural:
        spoken_of = _spoken_of(talk).get(noun.kind) if noun.article == "the" else None
        return Said(spoken_of or noun.tokens(Whose.ALL))
    return _any(talk, noun) if noun.article == "a" else Said(the_one(talk, noun.kind))


@phrase("tokens", "it")
def _it(talk: Talk) -> Said:
    meanings = [*dict.fromkeys(_spoken_of(talk).values())]
    if not meanings and isinstance(talk.it, tree.Owned):
        raise Mistake("What is `it` here? Say its name.")
    if meanings[1:] and talk.sentence & {"capture", "eat", "bump"} and THE_TOKEN in meanings:
        meanings.remove(THE_TOKEN)  # it is the one that does the capturing
    if meanings[1:]:
        return Said(talk.either("Which token is `it` here?", *meanings))
    return Said(meanings[0] if meanings else THE_TOKEN)


same("tokens", "<some_tokens>")


@phrase("tokens", "<some_tokens> [that be] (on|in|at) <where>", "<some_tokens> <there:where>")
def _on(talk: Talk, some_tokens: Said, where: Expression) -> Said:
    tokens = some_tokens.tokens
    if isinstance(tokens, tree.LandedOn):
        tokens = tokens.tokens
    if not isinstance(tokens, tree.Tokens):
        raise Mistake("That is one token already, so leave out where it is.")
    is_the_one = tokens.whose is Whose.YOUR and not talk.sentence & {"your", "their", "both"}
    whose, which = Whose.ALL if is_the_one else tokens.whose, tokens.which
    return some_tokens._replace(tokens=tree.Tokens(whose, which, where, tokens.kind))


fixed("there", {THE_LANDING: "there"})
fixed("where", {tree.Name("finish"): FINISH, tree.Name("start"): START})
fixed("where", {THE_LANDING: "(that|this|the same) square"})
same("where", "[square] [number] (<figure>|<coordinate>)", "<areas> [square]", "<plain_value>")


fixed("is_a_row", {True: "row", False: "column"})


@phrase("where", "<is_a_row> <whole>")
def _line(talk: Talk, is_a_row: bool, whole: int) -> Expression:
    return tree.LineOfSquares(is_a_row, whole)


@phrase("where", "(your|their) [own] <area>")
def _own_area(talk: Talk, area: tree.Name) -> Expression:
    return area if area.text in ("finish", "supply", "start") else tree.Owned(YOU, area)


@phrase("where", "(your|their) home")
@phrase("home", "[back] home")
def _home(talk: Talk) -> Expression:
    has_homes = "home" in talk.names.places
    return tree.Owned(YOU, tree.Name("home")) if has_homes else tree.Name("finish")


@phrase("destination", "(to|on|onto|in|into|over|across|past) <where>", "<home:where>")
def _destination(talk: Talk, where: Expression) -> Expression:
    return where
