"""Settles what only the whole text can tell: whether a draw goes into a hand, and where `it` lies."""

from collections.abc import Sequence
from dataclasses import replace

from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.card_names import CardNames, face_of
from thunderpig.lang.syntax.english.talk import EVERYONE, YOU, Lines

YOUR_HAND = tree.Owned(YOU, tree.HAND)
_JUST_DRAWN = (tree.CARD, tree.DrawnCards())


def with_hands_settled(lines: Lines, names: CardNames) -> Lines:
    lines = tuple(_with_its_deal(line, names) for line in lines)
    nodes = [node for line in tree.all_lines(lines) for node in line.phrase.walk()]
    return _Settler(nodes, names).block(lines)


def _with_its_deal(line: tree.Line, names: CardNames) -> tree.Line:
    """With no pile, `everyone starts with 5 cards` makes a number."""
    match line.phrase:
        case tree.EachStartsWith(count, tree.Name("card" | "cards")):
            deal = tree.Deal(count, names.usual, EVERYONE.moved_to(line.at), at=line.at)
            return replace(line, phrase=tree.DealFirst(deal, at=line.at))
    return line


def _is_a_hand(node: tree.Node | None) -> bool:
    return isinstance(node, tree.Owned) and node.name == tree.HAND


def _keeps(node: tree.Node) -> bool:
    is_kept = isinstance(node, tree.MoveCards) and _is_a_hand(node.target)
    return (
        is_kept
        and isinstance(node, tree.MoveCards)
        and (
            isinstance(node.cards, tree.EveryonesCards)
            or (node.cards in _JUST_DRAWN and node.target == YOUR_HAND)
        )
    )


def _picks_up(move: tree.MoveCards) -> bool:
    """Cards that lie on the table. If none ever leaves a hand, the draws must have put them there."""
    return _is_a_hand(move.target) and isinstance(move.cards, tree.Discards | tree.OwnCard)


def _is_a_bare_pick(node: tree.Node) -> bool:
    """`pick a card` is a draw, in a game without hands."""
    return isinstance(node, tree.MoveCards) and node.source is None and node.target is None


def _shows_the_cards(line: tree.Line) -> bool:
    """As `everyone reveals their card` does."""
    match line.phrase, line.body:
        case tree.AsThose(tree.Known(tree.Fact.EVERYONE)), [tree.Line(tree.Show(tree.OwnCard()))]:
            return True
        case tree.Show(tree.EveryonesCards()), _:
            return True
    return False


class _Settler:
    def __init__(self, nodes: Sequence[tree.Node], names: CardNames) -> None:
        draws = [each for each in nodes if isinstance(each, tree.Draw)]
        self._held = {each.pile for each in nodes if isinstance(each, tree.Deal)}
        self._held |= {each.pile for each in draws if each.is_kept}
        moves = [each for each in nodes if isinstance(each, tree.MoveCards)]
        has_keeping = any(map(_keeps, moves)) or (
            any(map(_picks_up, moves)) and not any(each.source == YOUR_HAND for each in moves)
        )
        if not (self._held or has_keeping) and any(map(_is_a_hand, nodes)):
            drawn_from = [each.pile for each in draws if each.is_kept is None]
            self._held = set(sorted(drawn_from, key=lambda pile: pile in names.events)[:1])
        self._has_hands, self._usual = bool(self._held) or has_keeping, names.usual
        self._names = names
        self._playable = {
            each.cards.only
            for each in moves
            if each.is_played and isinstance(each.cards, tree.Chosen)
        }
        self._has_own_cards = any(
            not self._is_kept(each) if isinstance(each, tree.Draw) else each.is_played
            for each in nodes
            if isinstance(each, tree.Draw | tree.MoveCards)
        )
        self._has_face_down = (
            any(isinstance(each, tree.InSecret) for each in nodes) and self._has_own_cards
        )
        self._lies: tree.Expression | None = None  # where `the card` is, by the lines above

    def _is_kept(self, draw: tree.Draw) -> bool:
        return draw.pile in self._held if draw.is_kept is None else draw.is_kept

    def block(self, lines: Sequence[tree.Line]) -> Lines:
        return tuple(map(self._line, lines))

    def _line(self, line: tree.Line) -> tree.Line:
        if self._has_face_down and _shows_the_cards(line):
            return replace(line, phrase=tree.ShowCards(at=line.at), body=(), is_inline=False)
        phrase = self._phrase(line.phrase.rewritten(self._value))
        before = self._lies
        body = self.block(line.body)
        if isinstance(phrase, tree.If | tree.Otherwise | tree.Option | tree.IfYouCannot):
            self._lies = before or self._lies
        return replace(line, phrase=phrase, body=body)

    def _value(self, node: tree.Node) -> tree.Node:
        """`your cards` are your hand, if you have one. So is `your card`, if none is ever shown."""
        if isinstance(node, tree.CanPlay) and not node.only and len(self._playable) == 1:
            [only] = self._playable
            has_a_card = tree.HasQuality(YOUR_HAND, True, tree.Quality.EMPTY)
            question = replace(node, only=only.rewritten(self._value)) if only else has_a_card
            return question.rewritten(lambda part: part.moved_to(node.at))
        if isinstance(node, tree.OwnCard):
            is_several = node.name != tree.CARD
            if self._has_hands and (is_several or not self._has_own_cards):
                return tree.Owned(node.owner, tree.HAND.moved_to(node.at), at=node.at)
            return replace(node, name=tree.CARD.moved_to(node.at))
        return node

    def _phrase(self, phrase: tree.Phrase) -> tree.Phrase:
        match phrase:
            case tree.MoveCards(tree.Chosen(count, None)) if (
                _is_a_bare_pick(phrase) and not self._held
            ):
                return self._phrase(tree.Draw(count, self._usual, at=phrase.at))
            case tree.Draw():
                phrase = replace(phrase, is_kept=self._is_kept(phrase))
                self._lies = YOUR_HAND if phrase.is_kept else tree.Discards(phrase.pile)
                return phrase if phrase.is_kept else replace(phrase, is_face_up=False)
            case tree.MoveCards():
                return self._move(phrase)
            case tree.EachItem(tree.CARD, pool) if _is_a_hand(pool):
                self._lies = pool
            case tree.EventCard(tree.Word() | tree.Number() as label, pile):
                self._lies = tree.Discards(pile or self._names.pile_with(face_of(label)))
            case tree.Heading():
                self._lies = None
        return phrase

    def _move(self, move: tree.MoveCards) -> tree.Phrase:
        if isinstance(move.cards, tree.OwnCard) and self._lies == YOUR_HAND:
            move = replace(move, cards=tree.CARD.moved_to(move.at))  # `draw, and discard your card`
        source = move.source or self._source_of(move)
        source = source.rewritten(lambda node: node if node.at.line else node.moved_to(move.at))
        if move.cards in _JUST_DRAWN or isinstance(move.cards, tree.Chosen | tree.AtRandom):
            is_down = isinstance(move.target, tree.Discards) and isinstance(source, tree.Owned)
            lands = move.target if _is_a_hand(move.target) else source
            self._lies = self._discards if is_down else lands
        elif move.is_played:
            self._lies = self._discards
        return replace(move, source=source)

    @property
    def _discards(self) -> tree.Discards:
        return tree.Discards(
            self._usual if self._usual in self._held else min(self._held, default=self._usual)
        )

    def _source_of(self, move: tree.MoveCards) -> tree.Expression:
        if _is_a_hand(move.cards):
            return move.cards
        if isinstance(move.cards, tree.OwnCard | tree.EveryonesCards):
            return self._discards
        if move.cards not in _JUST_DRAWN:
            return YOUR_HAND
        if self._lies:
            return self._lies
        return YOUR_HAND if self._held and move.target != YOUR_HAND else self._discards
