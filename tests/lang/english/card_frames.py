"""Small games with a pile, each with a gap for the lines of `cards.txt`."""

from tests.lang.english.twins import GAP, table

_DICE = "die green has faces 1, 2, 3\ndie red has faces 1, 6\n"
_PACK = "play 2 rounds\nuse a standard deck\n"
_TURN = "on your turn:\n    <>\n"
FRAMES = {
    "pile": f"setting size is 6\n{_DICE}<>\nplay 2 rounds\non your turn:\n    draw one\n",
    "events": "track of 90 squares\ntokens start on 20\ntokens stop at the end\n<>\nplay 4 rounds\n"
    'card "Sun": go forward 4\non your turn:\n    draw a card\n',
    "heading": f"{_PACK}<>\non your turn:\n    turn up a card\n    score the card\n",
    "bag": f"play 2 rounds\neveryone starts with 3 lives\na bag has 5 gold, 3 silver and 2 bombs\n{_TURN}",
    "table": _PACK + _TURN,
    "round": f"{_PACK}each round:\n    <>\n",
    "hands": f"{_PACK}everyone starts with 4 cards\nat the start:\n    turn up a card\n{_TURN}",
    "winning": f"{_PACK}everyone starts with 2 cards\n<>\non your turn:\n    play a card\n",
    "matching": f"{_PACK}the deck has 2 jokers\neveryone starts with 5 cards\n<>\non your turn:\n"
    "    play a card that matches the top card\n    if you cannot, draw a card\n",
    "cup": f"play 2 rounds\n{_DICE}a cup has 6 green dice and 3 red dice\n{_TURN}",
}
WAYS, REFUSED = list(table("cards.txt")), list(table("cards_refused.txt"))


def text_of(frame, lines):
    before, _, after = FRAMES[frame].partition(GAP)
    return before + lines.replace(" // ", "\n" + before.rpartition("\n")[2]) + after


def every_text():
    ways = [text_of(frame, lines) for frame, *both in WAYS for lines in both]
    return [*ways, *(text_of(frame, lines) for frame, lines, _ in REFUSED)]
