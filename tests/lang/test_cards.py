"""Piles, hands and event cards. Each phrase is in test_reference.py and english/cards.txt."""

import json
from collections import Counter
from random import Random

import pytest

from tests.fuzz.agreement import valid_texts
from tests.fuzz.generated.cards import with_cards
from tests.lang.texts import card_game, game_of, play, turn
from tests.matches import FIXTURES, NAMES, played, random_step
from thunderpig import Choice, Over, Roll, compile_rules, read_match
from thunderpig.bots.roster import bot_called
from thunderpig.core.errors import IllegalStep
from thunderpig.core.work import finish
from thunderpig.lang.design import Hidden
from thunderpig.lang.mistakes import BadRules, Mistake
from thunderpig.solve.best_play import THOROUGH, solve

THREE = "a deck of 1 to 3"
HANDS = turn(
    "play a card and score it\ndraw a card", "a deck of 1 to 9\ndeal 2 cards each\nplay 2 rounds"
)


def left(match):
    return match.prompt.dice[0]


def test_a_draw_is_a_throw_of_what_is_left():
    match = play(turn("draw a card", THREE), [2])
    assert (match.prompt.pile, left(match)) == ("deck", (1, 3))
    with pytest.raises(IllegalStep, match="The deck has no 2"):
        match.play([2])


def test_the_order_of_the_draws_is_not_in_the_state():
    text = turn("draw a card", "a deck of 1 to 9")
    assert play(text, [2], [7]).state == play(text, [7], [2]).state


def test_an_empty_pile_has_its_discards_shuffled_in():
    match = play(turn("draw a card", THREE), [1], [2], [3])
    assert (match.log()[-1], left(match)) == (
        "Ada drew 3. The discards were shuffled into the deck.",
        (1, 2, 3),
    )


def test_the_top_card_stays_out_of_the_shuffle_if_a_rule_asks_for_it():
    text = turn("score the top card\ndraw a card", THREE)
    assert left(play(text, [1], [3], [2])) == (1, 3)


def test_the_cards_of_one_draw_are_never_the_same_card():
    assert left(play(turn("draw 2 cards", THREE), [1], [2], [3])) == (1, 2)


def test_with_no_discards_nothing_is_drawn():
    text = turn("draw a card into your hand\nscore the card\nroll a die", "a deck of 5 to 6")
    match = play(text, [5], [1], [6], [1])
    assert (match.log()[-1], match.summary()["scores"]) == (
        "Bo rolled 1. The deck is empty.",
        [5, 6],
    )


def test_if_you_cannot_takes_the_place_of_the_shuffle():
    match = play(turn("draw a card\nif you cannot: you win", THREE), [1], [2], [3])
    assert match.prompt.winners == (1,)


def test_a_card_that_says_to_draw_again_can_come_again():
    text = turn("draw a card", f'{THREE}\n2 cards "Lucky": draw another card and get a point')
    match = play(text, ["Lucky"], ["Lucky"], [2])
    assert [move.seat for move in match.moves] == [0, 0, 0]
    assert (match.prompt.seat, match.summary()["scores"]) == (1, [2, 0])
    assert (
        match.log()[0]
        == "Ada drew Lucky: draw another card and get a point. Ada gained 1 point, making 1."
    )


def test_two_decks_can_send_a_player_to_each_other():
    cards = 'red card "Over": draw a blue card\n2 red cards "Stop": go on\n'
    cards += 'blue card "Back": draw a red card\nblue card "Win": you win'
    match = play(turn("draw a red card", cards), ["Over"], ["Back"], ["Stop"])
    assert [match.game.prompt(move.before).pile for move in match.moves] == [
        "red deck",
        "blue deck",
        "red deck",
    ]
    assert match.prompt.seat == 1


def test_a_card_may_do_the_rule_that_drew_it():
    text = turn("do luck", f'{THREE}\ncard "Again": do luck\nrule luck:\n    draw a card')
    assert play(text, ["Again"], [1]).prompt.seat == 1


def test_a_choice_made_on_a_card_is_the_choice():
    text = turn(
        "choose a number from 1 to 2\ndraw a card\nscore the choice",
        f'{THREE}\ncard "Bet": choose a bet from 7 to 8',
    )
    assert play(text, "1", ["Bet"], "8", "2", [3]).summary()["scores"] == [8, 2]


def test_the_card_that_starts_the_discards_sets_nothing_off():
    deal = [[f"{rank} of {suit}"] for suit in ("clubs", "hearts") for rank in range(2, 7)]
    match = play(card_game("eights"), *deal, ["jack of clubs"], "2 of clubs")
    assert match.prompt == Choice(1, ("2 of hearts",), "card")


def test_a_card_goes_back_to_its_own_pile_from_a_hand_of_both():
    piles = f"{THREE}\nthe spell deck has 2 fires and 1 ice"
    text = turn(
        "draw a card into your hand\ndraw a spell card into your hand\ndiscard your hand", piles
    )
    match = play(text, [3], ["ice"])
    now = match.game.values(match.state).piles
    assert {name: each.discards for name, each in now.items()} == {
        "deck": (3,),
        "spell deck": ("ice",),
    }


def test_dealing_out_all_the_cards_leaves_the_odd_ones():
    match = play(
        turn("play a card", "a deck of 1 to 5\ndeal out all the cards"), [1], [2], [3], [4]
    )
    assert match.game.values(match.state).piles["deck"].left == (5,)


def test_the_fewest_cards_win():
    text = turn(
        "roll a die\ndraw that many cards",
        "a deck of 1 to 9\nplay 1 round\ndeal 1 card each\nwhoever has the fewest cards wins",
    )
    match = play(text, [1], [2], [2], [3], [4], [1], [5])
    assert (match.prompt.winners, match.summary()["scores"]) == ((1,), [3, 2])


@pytest.mark.parametrize(
    "text",
    [
        turn("you lose a card\nscore your cards", "everyone starts with 5 cards"),
        turn("add 5 to the bag\nscore the bag", "there is a bag of 2"),
        turn("set card to 2\nset deck to 4, 5\nadd card to deck\nscore deck - card - 2"),
    ],
)
def test_a_text_with_no_pile_keeps_its_own_names(text):
    match = play(text.replace("on your turn:\n", "on your turn:\n    roll a die\n"), [1])
    assert (match.game.design.cards, match.summary()["scores"][0] in (4, 7)) == (None, True)


# Limits


def test_a_setting_cannot_make_a_pile_too_big():
    rules = compile_rules(turn("draw a card", "setting size is 5\na deck of 1 to size"))
    with pytest.raises(Mistake, match=r"Line 2: .* the limit"):
        rules(size=100_000).start()


def test_there_are_at_most_100_event_cards():
    cards = [f'card "Card {number}": you get a point' for number in range(101)]
    assert len(left(play(turn("draw a card", "\n".join(cards[:100]))))) == 100
    with pytest.raises(BadRules, match="more than 100 cards with rules"):
        compile_rules(turn("draw a card", "\n".join(cards)))


def test_decks_that_all_draw_from_each_other_are_refused_and_not_written_out():
    decks = ("red", "blue", "green", "pink", "grey", "gold", "teal", "plum")
    cards = [f'{one} card "{one} {other}": draw a {other} card' for one in decks for other in decks]
    with pytest.raises(BadRules, match="too long"):
        compile_rules(turn("draw a red card", "\n".join(cards)))


# Secrets


def test_a_hand_is_its_owners_secret_and_a_played_card_is_not():
    match = play(HANDS, [1], [2], [8], [9], "2", [5])
    seen = match.game.values_seen_by(match.state, 1)
    assert list(seen.hands) == [(Hidden("card"),) * 2, (8, 9)]
    assert (seen.piles["deck"].left, seen.piles["deck"].discards) == ((Hidden("card"),) * 4, (2,))
    told = [match.game.narrate_to(1, *move[1:], NAMES) for move in match.moves]
    assert told[1:] == [
        "Ada was dealt a card.", "Bo was dealt 8.", "Bo was dealt 9.",
        "Ada played 2. Ada gained 2 points, making 2.", "Ada drew a card.",
    ]  # fmt: skip


def test_a_card_that_is_given_or_stolen_is_not_told_to_the_others():
    text = turn(
        "give a card to the next player\nsteal a card from the next player",
        "a deck of 1 to 9\ndeal 1 card each",
    )
    match = play(text, [1], [2], [3], "1", [2], players=3)
    told = [match.game.narrate_to(2, *move[1:], NAMES) for move in match.moves[3:]]
    assert told == ["Ada chose a card. Ada gave a card to Bo.", "Ada took a card."]


def test_a_card_played_face_down_is_hidden_until_it_is_shown():
    text = card_game("bids")
    one, other = (play(text, *([n] for n in range(1, 7)), [5], card) for card in "13")
    assert one.game.known_to(one.state, 1) == one.game.known_to(other.state, 1)
    one.play("4")
    assert one.game.values_seen_by(one.state, None).piles["deck"].discards == (1, 4)


def every_card(game, state):
    values = game.values(state)
    places = (
        *values.hands,
        *values.face_down,
        *(cards for pile in values.piles.values() for cards in pile[:2]),
    )
    return Counter(card for place in places for card in place)


@pytest.mark.parametrize("name", ["eights", "bids", "spells"])
@pytest.mark.parametrize("seed", range(3))
def test_a_seat_imagines_only_deals_that_fit_what_it_knows(name, seed):
    game, source = compile_rules(card_game(name))(3), Random(seed)
    match = played(game)
    while not isinstance(match.prompt, Over) and len(match.moves) < 80:
        seat = match.prompt.seat
        guess = game.imagine(match.state, seat, Random(seed))
        assert game.known_to(guess, seat) == game.known_to(match.state, seat)
        assert every_card(game, guess) == every_card(game, match.state)
        assert game.imagine(guess, seat, Random(1)) == game.imagine(match.state, seat, Random(1))
        after = game.apply(guess, random_step(game.prompt(guess), source))
        assert every_card(game, after) == every_card(game, match.state)
        match.play(random_step(match.prompt, source))


def test_each_unseen_card_is_as_likely_to_be_in_anothers_hand():
    match, source = play(HANDS, [1], [2], [8], [9], "2", [5]), Random(0)
    guesses = (match.game.imagine(match.state, 1, source) for _ in range(3000))
    held = Counter(card for guess in guesses for card in match.game.values(guess).hands[0])
    assert {card: count / 3000 for card, count in held.items()} == pytest.approx(
        dict.fromkeys((1, 3, 4, 5, 6, 7), 2 / 6), abs=0.03
    )


def test_the_expert_plays_the_same_whatever_another_holds():
    one, other = (play(HANDS, [3], [7], *theirs) for theirs in ([[1], [2]], [[8], [9]]))
    expert = bot_called(one.game, "expert")
    picks = [expert.choose(one.game, each.state, Random(4)) for each in (one, other)]
    assert picks[0] == picks[1]


# Whole games


def test_a_cup_of_dice_plays_as_the_list_that_stood_for_one():
    """The list's game throws its dice one by one, in the order that the cup's throws them together."""
    shades = {"green": 1, "yellow": 2, "red": 3}
    by_list, by_cup = (compile_rules(card_game(name))() for name in ("zombie", "zombie-cup"))
    for seed in range(40):
        old, new, source = played(by_list), played(by_cup), Random(seed)
        while not isinstance(prompt := new.prompt, Over):
            step = random_step(prompt, source)
            if isinstance(prompt, Choice):
                assert old.prompt == prompt
                old.play(step)
            elif prompt.pile:
                cup = sorted(shades[die] for die in prompt.dice[0])
                assert tuple(cup) == by_list.values(old.state).shared["cup"]
                assert len(old.prompt.dice[0]) == len(cup)
                old.play([cup.index(shades[step[0]]) + 1])
            else:
                for die, face in zip(prompt.dice, step, strict=True):
                    assert old.prompt == Roll(prompt.seat, (die,))
                    old.play([face])
            new.play(step)
            assert old.summary() == new.summary()


@pytest.mark.parametrize(
    ("name", "options", "score"),
    [
        ("higher-or-lower", {"cards": 2}, 1),
        # From the 2, one call in two is right, and then the next is certain. From an end, the first
        # is certain; and the second too, whichever card came.
        ("higher-or-lower", {"cards": 3}, (2 + 1 + 2) / 3),
    ],
)
def test_a_small_game_has_the_value_worked_by_hand(name, options, score):
    tally = finish(finish(solve(game_of(name, 1, **options), THOROUGH)).tally())
    assert tally.score[0] == pytest.approx(score)


def test_stored_matches_replay_as_they_did():
    cases = [json.loads(line) for line in (FIXTURES / "cards-v1.jsonl").read_text().splitlines()]
    assert len(cases) == 6
    for case in cases:
        assert read_match(json.dumps(case["record"])).summary() == case["summary"]


@pytest.mark.parametrize("seed", range(80))
def test_a_made_up_game_plays_as_its_independent_reading_does(seed):
    valid_texts(Random(seed), with_cards)
