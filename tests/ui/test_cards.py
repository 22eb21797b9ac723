"""Piles and hands at the table, and on paper."""

from tests.lang.texts import card_game, turn
from tests.ui.secret_games import sit_at
from tests.ui.tab import Tab
from thunderpig.examples import example
from thunderpig.formats.links import code_for
from thunderpig.formats.shared_games import SharedGame
from thunderpig.ui.storage.face_counts import face_counts

EIGHTS, HIGHER = card_game("eights"), example("higher-or-lower")
DEAL = [[f"{rank} of {suit}"] for suit in ("clubs", "hearts") for rank in range(2, 7)]


def labels(tab, selector):
    return [each["aria-label"] for each in tab.all(selector)]


def steps(tab):
    return tab.app.room.play.table.match.steps


def test_tapping_the_deck_turns_a_card_up_and_a_reload_shows_the_same(load_dice):
    load_dice(4)
    tab = sit_at(HIGHER)
    assert tab.text("#headline") == "Ada's turn: draw a card."
    tab.press(".to-draw")
    for each in (tab, tab.reloaded()):
        assert labels(each, ".to-draw, .turned-up, .tally .card-row") == [
            "Deck: 9 left",
            "Turned up: 4",
            "Discards: 4",
        ]
    tab.wait(1)
    tab.press(".to-draw")
    assert (tab.text("#refusal"), steps(tab)) == ("It is not time to draw from the deck.", [(4,)])


def test_a_bomb_is_still_seen_when_the_bag_has_been_filled_again():
    tab = sit_at(example("lucky-dip"), [["gold"], "Draw", ["bomb"]])
    assert labels(tab, ".turned-up, .tally .card-row") == [
        "Turned up: bomb",
        "Still in: bomb × 2, gold × 5 and silver × 3",
    ]


def test_an_event_card_shows_its_words_as_text():
    text = turn(
        "draw a card\nroll a die",
        '2 cards "<b>Storm</b>":  # rain\n    say "<i>Oh</i>"\n    miss a turn',
    )
    tab = sit_at(text, [["<b>Storm</b>"]])
    assert tab.text(".turned-up .event") == '<b>Storm</b> say "<i>Oh</i>" miss a turn'


def test_one_tap_deals_to_everyone_and_shows_only_backs():
    tab = sit_at(EIGHTS, players=3)
    tab.click("Deal")
    assert (len(steps(tab)), labels(tab, ".held .card-row")) == (15, ["5 hidden"] * 3)
    assert (
        tab.text("#log li")
        == "Ada was dealt 5 cards. Bo was dealt 5 cards. Cleo was dealt 5 cards."
    )
    assert not any(card in tab.html for [card] in steps(tab))


def test_a_card_is_played_by_tapping_it():
    tab = sit_at(EIGHTS, [*DEAL, ["3 of spades"]], bots=[1])
    assert labels(tab, ".pick-card") == ["3 of clubs"]
    assert "of hearts" not in tab.html
    tab.press(".pick-card")
    assert labels(tab, ".turned-up, .held .card-row") == [
        "Turned up: 3 of clubs",
        "2 of clubs, 4 of clubs, 5 of clubs and 6 of clubs",
        "5 hidden",
    ]


def test_a_real_card_is_tapped_in_and_can_be_taken_back():
    tab = sit_at(HIGHER, [[4], "Higher"], switches=["real"])
    assert labels(tab, "#face-pad > button") == [f"Drew {n}" for n in range(1, 11) if n != 4]
    tab.press('[aria-label="Drew 9"]')
    assert steps(tab)[-1] == (9,)
    tab.click("Undo")
    assert steps(tab) == [(4,), "Higher"]


def test_a_real_playing_card_is_typed_in_and_the_list_hides_what_a_bot_holds():
    tab = sit_at(EIGHTS, DEAL, bots=[1], switches=["real"])
    assert len(tab.all("#real-cards option")) == 52 - 5
    tab.act("tap-face-from-list", face="2c")
    assert tab.text("#refusal").startswith("That is not in the deck")
    tab.act("tap-face-from-list", face=" Q s")
    assert steps(tab)[-1] == ("queen of spades",)


def test_a_deck_of_1_to_6_is_not_counted_as_a_die():
    tab = sit_at(turn("draw a card", "a deck of 1 to 6"))
    tab.click("Draw")
    assert (len(steps(tab)), sum(face_counts(tab.app.shell.store)["people"])) == (1, 0)


def test_a_printed_game_has_its_cards_to_cut_out(disk):
    tab = Tab(disk, f"paper/{code_for(SharedGame(card_game('spells')).as_json())}")
    assert [len(each.select(".playing-card")) for each in tab.all(".to-cut")] == [16, 2]
    assert tab.text(".to-cut .event").count("Fireball the next player loses 3 health") == 6


def test_the_table_says_which_suit_has_been_chosen():
    text = turn("turn up a card\nchoose a suit", "use a standard deck")
    assert sit_at(text, [["8 of clubs"], "Hearts"]).text(".to-follow") == "Hearts to follow"


def test_a_card_played_face_down_is_set_apart_from_the_hand():
    lines = 'play a card face down\nchoose:\n    "Done!": go on'
    text = turn(lines, "a deck of 1 to 9\ndeal 2 cards each")
    tab = sit_at(text, [[1], [2], [3], [4], "2", "Done!", "3", "Done!"], bots=[1])
    assert labels(tab, ".face-down .card-row")[1:] == ["1 hidden"]
    assert tab.text(".face-down small").count("Face down") == 2
    assert "Done!." not in tab.text("#log")
