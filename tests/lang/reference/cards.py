"""The tables under "Cards"."""

from tests.lang.reference.cases import ASK, GAP, case, say, turn

TEN, PACK = "a deck of 1 to 10", "use a standard deck"
ACE, TWO, SEVEN, KING = "ace of spades", "2 of hearts", "7 of hearts", "king of clubs"
DICE = "die green has faces 1, 2\ndie red has faces 5, 6"
STORM = f"a deck of 1 to 2\n{GAP}"


def holding(*cards, headings=GAP, draw="draw a card"):
    return case(turn(draw, headings=headings), [cards[0]], dice=[cards])


def worth(card, points, deck=PACK):
    text = turn("draw one", "score the card", headings=f"{deck}\n{GAP}")
    return case(text, [card], scores=[points, 0])


def with_a_hand(cards, *lines, steps=(), said):
    drawing = f"draw {len(cards)} cards into your hand"
    text = turn(drawing, *lines, say("your hand"), headings="the deck has 4 copies of 1 to 3")
    return case(text, *([card] for card in cards), *steps, said=said)


def _pack():
    ranks = ("ace", *range(2, 11), "jack", "queen", "king")
    suits = ("clubs", "diamonds", "hearts", "spades")
    return sorted(f"{rank} of {suit}" for rank in ranks for suit in suits)


def emptied(**expected):
    lines = ("draw a card", "score the card")
    return case(
        turn(*lines, headings=f"a deck of 1 to 2\nplay 2 rounds\n{GAP}"), [2], [1], **expected
    )


CARD_HEADINGS = {
    TEN: holding(*range(1, 11)),
    "the deck has 4 copies of 1 to 6 and 2 jokers": holding(
        *sorted([*range(1, 7)] * 4), "joker", "joker"
    ),
    "a bag has 5 gold, 3 silver and 2 bombs": holding(
        *["bomb"] * 2, *["gold"] * 5, *["silver"] * 3
    ),
    PACK: holding(*_pack()) + worth(KING, 13, "") + worth(ACE, 1, ""),
    "the deck has 1 to 9 in red and blue": worth("blue 4", 4, ""),
    "picture cards are worth 10": worth(KING, 10) + worth(ACE, 1),
    "aces are high": worth(ACE, 14),
    "gold is worth 3": [
        each
        for card, points in (("gold", 3), ("tin", 0))
        for each in worth(card, points, "a bag of gold and tin")
    ],
    "a cup has 6 green dice and 3 red dice": holding(
        *["green"] * 6, *["red"] * 3, headings=f"{DICE}\n{GAP}", draw="draw a die and roll it"
    ),
    'card "Storm": you lose 2 points': case(
        turn("draw a card", headings=STORM), ["Storm"], scores=[-2, 0], dice=[(1, 2, "Storm")]
    ),
    '3 cards "Storm": you lose 2 points': holding(1, 2, "Storm", "Storm", "Storm", headings=STORM),
    'chance card "Storm": you lose 2 points': case(
        turn("draw a card", "draw a chance card", headings=STORM),
        [1],
        ["Storm"],
        scores=[-2, 0],
        dice=[("Storm",)],
    ),
    "the prize bag has 1 to 5": holding(
        1, 2, 3, 4, 5, headings=STORM, draw="draw from the prize bag"
    ),
    "when the deck runs out, the game ends": emptied(winners=[0], scores=[2, 1]),
    "when the deck runs out, it stays empty": emptied(
        winners=[0], told="Bo gained 1 point, making 1."
    ),
}


def doing(*lines, steps, headings=TEN, **expected):
    return case(turn(*lines, headings=headings), *steps, **expected)


LEFT = say("the size of the deck")
AFTER_A_DEAL = f"{TEN}\ndeal 1 card each"
CARD_LINES = {
    "draw a card": doing(
        GAP, "score the card", steps=([4], [7]), scores=[4, 7], dice=[(1, 2, 3, 5, 6, 7, 8, 9, 10)]
    )
    + doing(GAP, say("your hand"), steps=([1], [2], [9]), headings=AFTER_A_DEAL, said="1 and 9"),
    "draw 2 from the deck": doing(GAP, "score the cards", steps=([4], [7]), scores=[11, 0]),
    "turn up a card": doing(
        GAP, say("your hand"), steps=([1], [2], [9]), headings=AFTER_A_DEAL, said="1"
    ),
    "draw a card and put it back": doing(GAP, LEFT, steps=([4], [4]), said="10"),
    "draw a card and keep it": doing(GAP, "score your hand", steps=([4], [5], [6]), scores=[14, 5]),
    "shuffle the discards into the deck": doing(
        "turn up a card", GAP, LEFT, steps=([1], [2], [3]), headings=AFTER_A_DEAL, said="8"
    ),
    "shuffle all the cards back in": doing(
        "turn up a card",
        "add 20 to the deck",
        GAP,
        LEFT,
        steps=([1], [2], [3]),
        headings=AFTER_A_DEAL,
        said="11",
    ),
    "refill the deck": doing(
        "turn up a card",
        "add 20 to the deck",
        GAP,
        LEFT,
        steps=([1], [2], [3]),
        headings=AFTER_A_DEAL,
        said="10",
    ),
    "everyone draws a card": case(
        f"{TEN}\neach round:\n    {GAP}\n    whoever drew highest scores their card\n",
        [3],
        [8],
        seats=[0, 1],
        scores=[0, 8],
    ),
    "draw 2 dice from the cup and roll them": doing(
        GAP,
        "score the roll",
        steps=(["red"], ["green"], [2, 6]),
        headings=f"{DICE}\na cup has 2 green dice and 1 red die",
        dice=[(1, 2), (5, 6)],
        scores=[8, 0],
    ),
}


def asked(yes, no):
    """Each is the cards that are turned up."""
    return [
        each
        for cards, answer in ((yes, "yes"), (no, "no"))
        for each in doing(
            "draw a card", *ASK, steps=[[card] for card in cards], headings=PACK, said=answer
        )
    ]


CARD_QUESTIONS = {
    "it is a heart": asked([TWO], [ACE]),
    "the card is red": asked(["5 of diamonds"], [KING]),
    "you draw a 7": asked([SEVEN], [TWO]),
    "it is a picture card": asked([KING], [ACE]),
    "it is higher than the last card": asked([SEVEN, KING], [TWO, ACE]),
    "it matches the last card": asked([TWO, SEVEN], [SEVEN, KING])
    + asked([TWO, "2 of clubs"], [TWO, ACE]),
    "the deck is empty": asked(_pack(), [ACE]),
    "the number of aces in the deck is 4": asked([TWO], [ACE]),
    "there are more than 40 cards left": asked(_pack()[:11], _pack()[:12]),
}
# Ada has the ace, the 2 and the 7, and Bo three clubs. The 5 of spades is turned up.
CLUBS = ("3 of clubs", "4 of clubs", KING)
DEAL = [[card] for card in (ACE, TWO, SEVEN, *CLUBS, "5 of spades")]
DEALT = f"{PACK}\ndeal 3 cards each\nat the start:\n    turn up a card"


def held(*steps, then=(), **expected):
    lines = (GAP, *then, say("your hand"), "roll a die")
    return doing(*lines, steps=(*DEAL, *steps), headings=DEALT, **expected)


def dealt(*cards, **expected):
    return doing(GAP, say("your hand"), steps=[[card] for card in cards], **expected)


HAND_LINES = {
    "deal 2 cards to everyone": dealt(5, 1, 2, 3, seats=[0, 0, 1, 1], said="1 and 5"),
    "deal 2 cards each face up": dealt(5, 1, 2, 3, seats=[0, 0, 1, 1], has_secrets=False),
    "draw until you can play": [
        *with_a_hand([1], GAP, "play a card higher than 2", steps=([2], [3], "3"), said="1 and 2"),
        *with_a_hand([3, 1], GAP, "play a card higher than 2", steps=("3",), said="1"),
    ],
    "discard a pair": with_a_hand([1, 1, 1, 2], GAP, said="1 and 2"),
    "discard your pairs": with_a_hand([1, 1, 1, 2, 2, 3], GAP, said="1 and 3"),
    "draw until you have 3 cards": doing(
        GAP,
        say("your hand"),
        steps=([1], [2], [3], [4]),
        headings=AFTER_A_DEAL,
        said="1, 3 and 4",
        has_secrets=True,
    ),
    "play a card": held(TWO, offers=[f"{TWO} {SEVEN} {ACE}"], said=f"{SEVEN} and {ACE}"),
    "play a heart": held(SEVEN, offers=[f"{TWO} {SEVEN}"]),
    "play a card higher than the top card": held(SEVEN, offers=[SEVEN]),
    "play your highest card": held(then=["score the card"], scores=[7, 0], said=f"{TWO} and {ACE}"),
    "discard a card": held(ACE, then=["score the discard pile"], scores=[6, 0]),
    "discard a card at random": held([SEVEN], dice=[(TWO, SEVEN, ACE)], said=f"{TWO} and {ACE}"),
    "discard your hand": held(then=["score the discard pile"], scores=[15, 0], said="nothing"),
    "give a card to the next player": held(
        SEVEN, then=["score the next player's hand"], scores=[27, 0]
    ),
    "steal a card from the next player": held(
        [KING], then=["score your hand"], dice=[CLUBS], scores=[23, 0]
    ),
    "swap hands with the next player": held(then=["score your hand"], scores=[20, 0]),
    "take the top card of the discard pile": held(then=["score your hand"], scores=[15, 0]),
    "everyone plays a card face down": case(
        f"{DEALT}\neach round:\n    {GAP}\n    show the cards\n"
        "    whoever played the highest card gets a point\n",
        *DEAL,
        SEVEN,
        "4 of clubs",
        scores=[1, 0],
    ),
    "score your hand": held(scores=[10, 0]),
    "get a point for every heart in your hand": held(scores=[2, 0]),
    "if you have a pair in your hand, get a point": held(scores=[0, 0])
    + doing("draw a card", GAP, steps=(*DEAL, ["2 of spades"]), headings=DEALT, scores=[1, 0]),
    "whoever has the most cards gets a point": doing(
        "discard a card", GAP, "roll a die", steps=(*DEAL, ACE), headings=DEALT, scores=[0, 1]
    ),
}

BOS_TURN = [[card] for card in (ACE, TWO, SEVEN, "2 of clubs", "4 of clubs", "2 of spades")]
HAND_LINES |= {
    "play a club or a card that matches the top card": held(ACE, offers=[ACE]),
    "choose the suit to follow": held(
        "Hearts",
        SEVEN,
        then=["play a card that matches the top card"],
        offers=["Spades Hearts Diamonds Clubs", f"{TWO} {SEVEN}"],
    ),
    "discard up to 2 cards": held("1", TWO, offers=["0 1 2", f"{TWO} {SEVEN} {ACE}"]),
    "swap up to 2 cards for new ones": held(
        "1", TWO, ["9 of clubs"], then=["score your hand"], scores=[17, 0]
    ),
    "discard down to 1 card": held(TWO, ACE, said=SEVEN),
    "everyone passes a card to the left": held(
        ACE,
        KING,
        then=["score your hand"],
        offers=[f"{TWO} {SEVEN} {ACE}", " ".join(CLUBS)],
        scores=[22, 0],
    ),
    "the next player gives you a card": held(KING, then=["score your hand"], scores=[23, 0]),
    "ask the next player for a number that you have": doing(
        GAP,
        "if they have any, they give you all of them",
        "score your hand",
        steps=(*BOS_TURN, ["5 of spades"], "2"),
        headings=DEALT,
        offers=["1 2 7"],
        scores=[14, 0],
    ),
    "pick up the pile": held(then=["score your hand"], scores=[15, 0]),
}
CARD_QUESTIONS |= {
    "it is a number card": asked([TWO], [KING]) + asked([SEVEN], [ACE]),
    "it is a special card": [
        each
        for card, answer in (("joker", "yes"), (3, "no"))
        for each in doing(
            "draw a card", *ASK, steps=[[card]], headings=f"{TEN} and 2 jokers", said=answer
        )
    ],
}
CARD_LINES["guess higher or lower"] = doing(
    "turn up a card",
    GAP,
    "turn up a card",
    "if you guessed right, get a point",
    steps=([3], "Higher", [8], [5], "Higher", [4]),
    scores=[1, 0],
)
CARD_HEADINGS |= {
    "a standard deck without the picture cards": holding(
        *(card for card in _pack() if not card.startswith(("jack", "queen", "king")))
    ),
    "aces are worth 1 or 11": worth(ACE, 11),
    "8s are wild": case(
        turn(
            "turn up a card",
            "play a card that matches the top card",
            headings=f"{TEN}\ndeal 2 cards each\n{GAP}",
        ),
        *([card] for card in (1, 8, 2, 3, 4)),
        "8",
        offers=["8"],
    ),
    "the game ends when someone has no cards": case(
        turn("play a card and score it", headings=f"{TEN}\ndeal 1 card each\n{GAP}"),
        [3],
        [8],
        "3",
        winners=[0],
    ),
    "first to collect 3 of a kind wins": case(
        turn("draw a card", headings=f"the deck has 4 copies of 1 to 5\ndeal 2 cards each\n{GAP}"),
        *([card] for card in (1, 2, 3, 3, 1, 3)),
        winners=[1],
    ),
}
