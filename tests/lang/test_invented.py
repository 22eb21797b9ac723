"""Whole games as a child might write them. Each match here was worked out by hand from the words."""

import pytest

from tests.checker import check_random_match
from tests.lang.texts import INVENTED_NAMES, invented, play, turn
from thunderpig import compile_rules
from thunderpig.lang.remarks import remarks_on

PACK = "use a standard deck"


def drawn(*cards):
    return [[card] for card in cards]


def scores(match):
    return match.summary()["scores"]


def hands(match):
    seats = range(match.game.players)
    return [list(match.game.values_seen_by(match.state, seat).hands[seat]) for seat in seats]


@pytest.mark.parametrize("name", INVENTED_NAMES)
def test_it_has_no_remarks_and_plays_to_an_end(name):
    assert remarks_on(invented(name)) == []
    check_random_match(compile_rules(invented(name))(), 0)


def test_dragons_cave():
    ada = (["gem"], "Keep going", ["coin"], "Run away")
    bo = (["gem"], "Keep going", ["dragon"], ["Thief"])
    match = play(invented("dragons-cave"), *ada, *bo, ["dragon"], ["Sleepy"], ["coin"], "Run away")
    assert (scores(match), match.prompt.seat, len(match.prompt.dice[0])) == ([4, 3], 1, 15)


def test_shootout():
    kicks = ("Left", "Right", ["Super boot"], "Left", "Left", "Middle", "Left", ["Slippery grass"])
    assert scores(play(invented("shootout"), *kicks)) == [3, 1, 3, 1]


def test_snail_derby():
    """Turbo goes 3, 2, 5, 8, and Gary 1, 3."""
    turns = [("3", "Turbo", [3]), ("1", "Gary", [1]), ("3", "Turbo", [2]), ("2", "Gary", [1])]
    steps = [*drawn(3, 3, 3, 1, 2, 2), "Turbo", "Gary", *(it for each in turns for it in each)]
    match = play(invented("snail-derby"), *steps, "3", "Turbo", [1])
    assert (scores(match), match.prompt.winners) == ([18, 3], (0,))
    assert "Bo showed Gary" in match.log()[-1]


def test_knights_and_wizards_sends_back_only_the_knight_that_was_landed_on():
    """Bo's knights stand on 2 and 4. Ada's lands on 4, and Bo can then move only from 2 or the start."""
    steps = [*drawn(1, 1, 4, 2, 4, 5), "1", "supply wizard", [3], "2", "supply knight", [3]]
    steps += ["1", "1 wizard", [3], "4", "supply knight", [3], "4", "supply knight", [5]]
    match = play(invented("knights-and-wizards"), *steps, "5")
    assert set(match.prompt.options) == {"supply wizard", "supply knight", "2 knight"}


def test_card_yahtzee():
    ada = drawn("2 of hearts", "5 of hearts", "king of hearts", "9 of hearts", "3 of clubs")
    bo = drawn("king of clubs", "king of spades", "4 of clubs", "6 of clubs", "7 of spades")
    steps = (*ada, "1", "3 of clubs", ["ace of hearts"], "Flush", *bo, "0", "Pair")
    assert scores(play(invented("card-yahtzee"), *steps)) == [40, 10]


def test_spies_add_their_dice_to_their_bets():
    """The first team has the better dice in round 1, and the better bets in round 2. It loses both."""
    first = (*drawn(4, 3, 4, 3), "0", "2", "0", "1")
    second = (*drawn(2, 6, 1, 6), "3", "0", "3", "0")
    assert scores(play(invented("spies"), *first, *second)) == [0, 2, 0, 2]


def test_go_fish():
    dealt = drawn(1, 1, 2, 3, 3, 1, 1, 4, 5, 6)
    assert play(invented("go-fish"), *dealt, "seat 1").prompt.options == ("1", "2", "3")
    match = play(invented("go-fish"), *dealt, "seat 1", "1", "seat 1", "2", [8])
    assert (scores(match), hands(match)) == ([1, 0], [[2, 3, 3, 8], [4, 5, 6]])
    assert match.prompt.seat == 1


def test_last_card():
    ada = ("Reverse", *(f"red {n}" for n in range(1, 7)))
    bo, cleo = [f"blue {n}" for n in range(1, 8)], ("Wild", *(f"green {n}" for n in range(1, 7)))
    match = play(invented("last-card"), *drawn(*ada, *bo, *cleo, "yellow 3"), "Reverse", players=3)
    assert (match.prompt.seat, match.prompt.options) == (2, ("Wild",))
    match.play("Wild")
    assert match.prompt.options == ("Red", "Yellow", "Green", "Blue")
    match.play("Blue")
    assert (match.prompt.seat, list(match.prompt.options)) == (1, bo)
    match.play("blue 2")
    assert (match.prompt.seat, match.prompt.options) == (0, ("red 2",))


def test_twenty_one():
    """Ada has a soft 17, then a hard 17, against 16. Next she has 20, and Bo goes bust."""
    first = drawn("ace of clubs", "6 of clubs", "king of hearts", "6 of hearts")
    first += ["Twist", ["queen of clubs"], "Stick", "Stick"]
    second = drawn("ace of clubs", "9 of clubs", "king of hearts", "jack of hearts")
    second += ["Stick", "Twist", ["2 of clubs"]]
    assert scores(play(invented("twenty-one"), *first, *second)) == [14, 9]


def test_war():
    ranks = ("ace", *range(2, 11), "jack", "queen", "king")
    pack = [
        f"{rank} of {suit}" for suit in ("clubs", "spades", "hearts", "diamonds") for rank in ranks
    ]
    battles = drawn("ace of clubs", "king of hearts", "5 of clubs", "5 of hearts")
    ada, bo = hands(play(invented("war"), *drawn(*pack), *battles))
    assert (len(ada), len(bo)) == (27, 25)
    assert {"king of hearts", "5 of clubs"} <= set(ada)


def test_the_auction_is_paid_in_gold():
    """Ada buys the 7 for all her gold. Bo and Cleo tie for the 9, so it is not sold."""
    match = play(invented("auction"), [7], "20", "3", "1", [9], "0", "5", "5", [2])
    assert (scores(match), match.prompt.options) == ([7, 0, 0], ("0", "1"))


def test_cheat():
    """Ada is believed. Bo is caught, and takes both. Cleo tells the truth, so Ada takes hers."""
    dealt = drawn(*[1, 2] * 4, *[3, 4] * 4, *[5, 6] * 4)
    steps = ("1", "6", "Believe", "3", "4", "Cheat!", "5", "5", "Cheat!")
    match = play(invented("cheat"), *dealt, *steps)
    assert [move.seat for move in match.moves[-9:]] == [0, 0, 1, 1, 1, 2, 2, 2, 0]
    assert hands(match) == [
        [1, 1, 1, 2, 2, 2, 2, 5],
        [1, 3, 3, 3, 3, 4, 4, 4, 4],
        [5, 5, 5, 6, 6, 6, 6],
    ]


def test_lizard_relay():
    """From square 1, Ada wins 6, loses 1 and wins 4. Every other duel is a tie."""
    ties = ["Rock"] * 6
    steps = ("Spock", "Rock", [6], *ties, "Paper", "Lizard", *ties, "Lizard", "Spock")
    assert not play(invented("lizard-relay"), *steps, [3]).summary()["over"]
    assert play(invented("lizard-relay"), *steps, [4]).prompt.winners == (0, 2)


# What those games needed, at its edges


def in_a_round(lines, headings):
    return turn(lines, headings).replace("on your turn", "each round")


def test_everyone_picks_a_card_to_pass_before_any_arrives():
    text = in_a_round("everyone passes a card to the left", "a deck of 1 to 9\ndeal 2 cards each")
    match = play(text, *drawn(1, 2, 3, 4, 5, 6), "1", players=3)
    assert match.prompt.options == ("3", "4")
    assert hands(play(text, *match.steps, "3", "5", players=3)) == [[2, 5], [1, 4], [3, 6]]


def test_hands_that_everyone_passes_do_not_pile_up():
    lines = "everyone passes their hand to the right\nroll a die"
    text = in_a_round(lines, "a deck of 1 to 9\ndeal 1 card each")
    assert hands(play(text, *drawn(1, 2, 3), players=3)) == [[2], [3], [1]]


def test_anything_can_be_played_once_the_pile_has_been_picked_up():
    lines = "play a card that matches the top card\nif you cannot, pick up the pile"
    match = play(turn(lines, "a deck of 1 to 9\ndeal 2 cards each"), *drawn(1, 2, 3, 4), "2")
    assert (hands(match), match.prompt.options) == ([[1], [2, 3, 4]], ("1",))


def test_reversed_play_goes_past_whoever_is_out_and_a_round_is_one_go_for_each_seat():
    lines = "roll a die\nif you roll a 1, you are out\nif you roll a 6, play goes the other way"
    match = play(turn(lines, "play 2 rounds"), *drawn(2, 1, 6, 2, 2, 2), players=4)
    assert ([move.seat for move in match.moves], match.summary()["over"]) == (
        [0, 1, 2, 0, 3, 2],
        True,
    )


def test_the_next_player_follows_the_way_that_play_is_going():
    text = turn("roll a die\nreverse\nthe next player scores the roll")
    assert scores(play(text, [5], [1], players=3)) == [1, 0, 5]


@pytest.mark.parametrize(
    ("cards", "total"),
    [(("ace", "ace", 9), 21), (("ace", 5, 5), 21), (("ace", 5, 6), 12), ((2, 3, 4), 9)],
)
def test_one_ace_is_11_if_there_is_room(cards, total):
    text = turn("draw 3 cards\nscore the cards", f"{PACK}\naces are worth 1 or 11")
    named = (
        f"{rank} of {suit}" for rank, suit in zip(cards, ("clubs", "hearts", "spades"), strict=True)
    )
    assert scores(play(text, *drawn(*named)))[0] == total


@pytest.mark.parametrize(
    ("rolls", "won"), [((4, 1), [0, 1]), ((3, 2), [1, 0]), ((4, 6), [0, 0]), ((2, 2), [0, 0])]
)
def test_nobody_who_goes_over_is_closest(rolls, won):
    lines = "everyone rolls a die\nwhoever is closest to 3 without going over gets a point"
    assert scores(play(in_a_round(lines, ""), *drawn(*rolls))) == won


def test_another_player_is_offered_the_options_that_are_true_of_you():
    lines = """roll a die and score what you rolled
the next player chooses:
    "Halve" if you have 4 or more points: you lose half your points
    "Copy": they score the roll"""
    assert play(turn(lines), [3]).prompt.options == ("Copy",)
    assert scores(play(turn(lines), [6], "Halve", [2], "Copy")) == [5, 2]


def test_their_card_is_not_yours():
    lines = "choose another player\ndiscard their highest card"
    text = turn(lines, "a deck of 1 to 9\ndeal 2 cards each")
    assert hands(play(text, *drawn(1, 9, 3, 4), "seat 1")) == [[1, 9], [3]]


def test_whoever_gives_you_cards_picks_them_and_gives_no_more_than_they_have():
    text = turn(
        "the next player gives you 3 cards\nroll a die", "a deck of 1 to 9\ndeal 2 cards each"
    )
    match = play(text, *drawn(1, 2, 3, 4), "4", "3")
    assert ([move.seat for move in match.moves[-2:]], hands(match)) == ([1, 1], [[1, 2, 3, 4], []])


def test_the_highest_heart_is_one_that_was_played():
    text = in_a_round("everyone draws a card\nthe highest heart gets a point", PACK)
    cards = drawn(
        "king of clubs", "2 of hearts", "9 of hearts", "3 of hearts", "2 of clubs", "3 of clubs"
    )
    assert scores(play(text, *cards)) == [1, 1]


def test_a_guess_is_held_against_the_card():
    text = turn("guess red or black\nturn up a card\nif you guessed right, get a point", PACK)
    assert scores(play(text, "Red", ["2 of hearts"], "Red", ["2 of clubs"])) == [1, 0]


def test_a_card_with_no_colour_leaves_the_one_to_follow():
    deck = "the deck has 2 jokers and 1 to 3 in red and blue\ndeal 2 cards each"
    text = turn("turn up a card\nplay a card that matches the top card", deck)
    match = play(text, *drawn("red 1", "blue 1", "red 2", "blue 2", "joker"))
    assert match.prompt.options == ("blue 1", "red 1")  # there is none yet
    assert play(text, *match.steps, "blue 1", ["joker"]).prompt.options == ("blue 2",)


def test_vote_them_off():
    """Bo loses a life, then all do in a tie, which puts Bo out. Nobody can vote for Bo after that."""
    votes = [f"seat {each}" for each in (1, 0, 1, 1, 1, 0, 0, 1)]
    match = play(invented("vote-them-off"), *votes)
    lives = [each["lives"] for each in match.game.values(match.state).by_seat]
    assert (lives, match.prompt.options) == ([(1,), (0,), (1,), (1,)], ("seat 2", "seat 3"))


def test_the_sneaky_auction_is_paid_at_the_second_price():
    """Ada bids 9 for the 8 and pays 4, so she has 6 left to bid."""
    match = play(invented("sneaky-auction"), [8], "9", "4", "1", [2])
    assert (scores(match), match.prompt.options[-1]) == ([8, 0, 0], "6")


def test_morra():
    """Ada shows 1 and calls 3, and Bo shows 2 and calls 4. Ada is right, and the total is odd."""
    assert scores(play(invented("morra"), "1", "2", "3", "4")) == [2, 0]


def test_baton_relay():
    """Two 4s score 10. Then Bo's 1 loses a baton, though his partner's 5 scores."""
    match = play(invented("baton-relay"), [4], [4], [1], [5])
    batons = [each["batons"] for each in match.game.values(match.state).by_seat]
    assert (scores(match), batons[:2]) == ([10, 5, 10, 5], [(4,), (2,)])


def test_old_maid():
    dealt = drawn(1, 1, 2, 2, "witch", 3, 3, 4, 5, 6, 4, 5, 6, 7, 7)
    assert hands(play(invented("old-maid"), *dealt)) == [["witch"], [4, 5, 6], [4, 5, 6]]


def test_crazy_eights():
    """Nothing of Ada's goes on the 9 of spades until she draws an 8, which is wild."""
    ada, bo = ([f"{n} of {suit}" for n in range(3, 8)] for suit in ("hearts", "clubs"))
    steps = drawn(*ada, *bo, "9 of spades", "king of hearts", "8 of clubs")
    match = play(invented("crazy-eights"), *steps)
    assert (match.prompt.seat, match.prompt.options) == (0, ("8 of clubs",))


def test_drawing_until_you_can_play_shuffles_the_discards_in_and_stops_when_there_are_none():
    """Nothing beats Ada's 5. Bo draws the 2 and the 4, and then the 1 that lay under it."""
    lines = "draw until you can play\nplay a card higher than the top card\nif you cannot, pass"
    text = turn(
        f"roll a die\n{lines}", "a deck of 1 to 5\ndeal 1 card each\nat the start: turn up a card"
    )
    match = play(text, [5], [3], [1], [6], "5", [6], [2], [4], [1])
    assert (hands(match), match.prompt.seat) == ([[], [1, 2, 3, 4]], 0)


def test_sheep_never_go_back_down():
    steps = ("c6 wolf", "b5", "b1 sheep", "c2", "b5 wolf", "a4", "c2 sheep")
    assert set(play(invented("wolf-and-sheep"), *steps).prompt.options) == {"b3", "d3"}


def test_snails_from_a_bag():
    """Ada stakes 5 on Gary, who wins. Bo's Turbo loses."""
    steps = ("Gary", "Turbo", "5", "3", *drawn("gary", "turbo", "gary", "gary", "gary"))
    assert scores(play(invented("snails-from-a-bag"), *steps)) == [15, 8]
