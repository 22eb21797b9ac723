"""Everything that a checked value can do. A back end spells each out, or calls the runtime by its name."""

from thunderpig.lang.check.terms import Kind, Operation


def _plain(name: str, gives: Kind) -> Operation:
    return Operation(name, gives, 9)


def _call(name: str, gives: Kind, cost: int = 100) -> Operation:
    return Operation(name, gives, cost)


# Numbers
ADD = _plain("add", Kind.NUMBER)
SUBTRACT = _plain("subtract", Kind.NUMBER)
MULTIPLY = _plain("multiply", Kind.NUMBER)
DIVIDE = _plain("divide", Kind.NUMBER)
REMAINDER = _plain("remainder", Kind.NUMBER)
NEGATE = _plain("negate", Kind.NUMBER)
LARGER = _call("larger", Kind.NUMBER)
SMALLER = _call("smaller", Kind.NUMBER)
DIFFERENCE = _call("difference", Kind.NUMBER, 50)

# Guards, which give their argument back or else meet a mistake
DIVISOR = _plain("divisor", Kind.NUMBER)
WORKABLE = _call("workable", Kind.NUMBER, 60)
BOUNDED = _call("bounded", Kind.NUMBER, 40)
BOUNDED_ITEMS = _call("bounded_items", Kind.LIST)
NOT_A_WORD = _call("not_a_word", Kind.NUMBER, 60)
SOMEBODY = _call("somebody", Kind.PLAYER, 40)
SOMETHING_TO_CHOOSE = _plain("something_to_choose", Kind.PRIVATE)
FEW_ENOUGH = _call("few_enough", Kind.PRIVATE)
FAIL = _call("fail", Kind.PRIVATE)

# Questions
EQUAL = _plain("equal", Kind.TRUTH)
AT_LEAST = _plain("at_least", Kind.TRUTH)
AT_MOST = _plain("at_most", Kind.TRUTH)
MORE = _plain("more", Kind.TRUTH)
LESS = _plain("less", Kind.TRUTH)
BETWEEN = _plain("between", Kind.TRUTH)  # low, value, high
NOT = _plain("not", Kind.TRUTH)
IS_EMPTY = _plain("is_empty", Kind.TRUTH)

# Lists
ITEMS = _call("items", Kind.LIST, 30)  # just its arguments, in their order
CHAINED = _call("chained", Kind.LIST)  # the items of its arguments, in their order
LENGTH = _plain("length", Kind.NUMBER)
FIRST = _plain("first", Kind.FACE)
AFTER_THE_FIRST = _call("after_the_first", Kind.LIST)
SAME_ITEMS = _call("same_items", Kind.TRUTH)
MERGED = _call("merged", Kind.LIST, 400)
POOLED = _call("pooled", Kind.LIST, 500)  # as MERGED, of a list of lists
SPAN = _call("span", Kind.LIST, 500)
SUM = _call("add_up", Kind.NUMBER, 80)  # of a list that has no words
TOTAL = _call("total", Kind.NUMBER)
SINGLE = _call("single", Kind.FACE)
PRODUCT = _call("product", Kind.NUMBER)
HIGHEST = _call("highest", Kind.NUMBER)
LOWEST = _call("lowest", Kind.NUMBER)
EXTREMES = _call("extremes", Kind.LIST)
ITEM_AT = _call("item_at", Kind.FACE)
COUNT = _call("count", Kind.NUMBER, 60)
CONTAINS = _call("contains", Kind.TRUTH)
HAS_ALL = _call("has_all", Kind.TRUTH)
ALL_IN = _call("all_in", Kind.TRUTH)
PAIRS = _call("pairs", Kind.NUMBER)
BIGGEST_MATCH = _call("biggest_match", Kind.NUMBER)
LONGEST_RUN = _call("longest_run", Kind.NUMBER)
IS_FULL_HOUSE = _call("is_full_house", Kind.TRUTH)
COMMONEST = _call("commonest", Kind.FACE)
DIFFERENT = _call("different", Kind.LIST, 500)
AMONG = _call("among", Kind.LIST)
WITHOUT = _call("without", Kind.LIST)
REMOVED = _call("removed", Kind.LIST, 180)
TAKEN = _call("taken", Kind.LIST, 400)
NUMBERS_IN = _call("numbers_in", Kind.LIST)
FACES_AMONG = _call("faces_among", Kind.LIST)

# Players
PLAYER_COUNT = _plain("player_count", Kind.NUMBER)
EVERY_SEAT = _plain("every_seat", Kind.PLAYERS)
FOR_EVERY_SEAT = _call("for_every_seat", Kind.PRIVATE)
NOBODY_OUT = _plain("nobody_out", Kind.NUMBER)
OF_SEAT = _plain("of_seat", Kind.NUMBER)
WITH_SEAT = _call("replaced", Kind.PRIVATE, 300)
SEATS_FROM = _call("seats_from", Kind.PLAYERS, 250)
OTHER_SEATS = _call("other_seats", Kind.PLAYERS, 250)
NEIGHBOUR = _call("neighbour", Kind.PLAYER, 250)
BEST_OF = _call("best_of", Kind.NUMBER, 300)
BEST_SEATS = _call("best_seats", Kind.PLAYERS, 2500)
SEAT_LABEL = _call("seat_label", Kind.WORD)
SEAT_PICKED = _call("seat_picked", Kind.PLAYER)
TO_BE_NAMED = _call("to_be_named", Kind.PRIVATE, 200)
ONLY_FOR = _call("only_for", Kind.PRIVATE, 200)  # starts a message that one seat is told

# Teams
ON_TEAMS = _call("on_teams", Kind.PLAYERS, 1200)
ONE_PER_TEAM = _call("one_per_team", Kind.PLAYERS, 1200)
WITH_TEAM = _call("with_team", Kind.PRIVATE, 1200)

# Dice
SIDED = _call("sided", Kind.NUMBER)
HANDFUL = _call("handful", Kind.DICE, 200)
NUMBERS_IN_ORDER = _call("numbers_in_order", Kind.LIST)
STILL_SHOWING = _call("still_showing", Kind.DICE, 4000)
DICE_GONE = _call("dice_gone", Kind.DICE, 2000)
SHOWING_AGAIN = _call("showing_again", Kind.DICE, 2000)

# Cards
LOOKED_UP = _call("looked_up", Kind.FACE, 600)

# Choices
OPTION_PICKED = _call("option_picked", Kind.FACE)
IS_DONE = _plain("is_done", Kind.TRUTH)
FREE_PICKS = _call("free_picks", Kind.PRIVATE)
WAYS_TO_PICK = _call("ways_to_pick", Kind.PRIVATE)
ENDINGS = _call("endings", Kind.PRIVATE)
NEXT_PICKS = _call("next_picks", Kind.PRIVATE)
AFTER_PICK = _call("after_pick", Kind.PRIVATE)
LABELS = _call("labels", Kind.LIST)

# Boards
SQUARE_UNDER = _plain("square_under", Kind.SQUARE)
SQUARES_UNDER = _call("squares_under", Kind.SQUARES)
SQUARE_NUMBERED = _call("square_numbered", Kind.SQUARE)
ONE_SQUARE = _call("one_square", Kind.SQUARE)
HOLDING = _call("holding", Kind.SQUARES, 40)
NEXT_TO = _call("next_to", Kind.SQUARES)
AWAY = _call("away", Kind.SQUARES)
AWAY_FROM_TOKEN = _call("away_from_token", Kind.SQUARES)
AREA_OF = _call("area_of", Kind.SQUARES, 250)
ROUTE_OF = _call("route_of", Kind.SQUARES, 250)
ROW_OF = _call("row_of", Kind.NUMBER)
COLUMN_OF = _call("column_of", Kind.NUMBER)
STEPS_BETWEEN = _call("steps_between", Kind.NUMBER, 300)
SQUARE_NAMES = _call("square_names", Kind.LIST)
RIVALS = _call("rivals_of", Kind.PLAYERS, 40)
NEW_TOKEN = _plain("new_token", Kind.TOKEN)
FOUND = _call("found", Kind.TOKENS)
TOKEN_COUNT = _call("token_count", Kind.NUMBER, 300)
IN_SUPPLY = _call("in_supply", Kind.NUMBER)
SEATS_ON = _call("seats_on", Kind.PLAYERS)
FIRST_TOKEN = _call("first_token", Kind.TOKEN, 60)
ONLY_TOKEN = _call("only_token", Kind.TOKEN, 200)
FURTHEST = _call("furthest", Kind.TOKEN)
IN_PLAY = _call("in_play", Kind.TOKENS)
OWNER = _call("owner", Kind.PLAYER)
PROGRESS = _call("progress", Kind.NUMBER)
PLACED = _call("placed", Kind.TOKEN)
START_OF = _call("start_of", Kind.SQUARE, 200)
HOPS = _call("hops", Kind.HOPS)
HOP_BY = _call("hop_by", Kind.HOPS, 250)
HOP_TO = _call("hop_to", Kind.HOPS, 600)
HOP_TOKEN = _plain("hop_token", Kind.TOKEN)
HOP_END = _plain("hop_end", Kind.SQUARE)
HOP_DISTANCE = _plain("hop_distance", Kind.NUMBER)
ORIGIN = _call("origin", Kind.SQUARE, 250)
PATH = _call("path", Kind.SQUARES)
STUCK = _call("stuck", Kind.PRIVATE)
SUPPLIES = _call("supplies", Kind.PRIVATE)
LINED_UP = _call("lined_up", Kind.PRIVATE)
MOVED = _call("moved", Kind.PRIVATE, 500)
SENT = _call("sent", Kind.PRIVATE)
SENT_BACK = _call("sent_back", Kind.PRIVATE)
PUT = _call("put", Kind.PRIVATE)
PIECE_LABELS = _call("piece_labels", Kind.LIST)
PIECE_PICKED = _call("piece_picked", Kind.HOP)

# Lanes and score cards
PLACE_OF_KEY = _call("place_of_key", Kind.NUMBER, 1500)
WRITTEN_IN = _call("written_in", Kind.NUMBER, 50)
TOTAL_WRITTEN = _call("total_written", Kind.NUMBER, 1500)
EMPTY_BOXES = _call("empty_boxes", Kind.LIST, 2000)
FILLED_BOXES = _call("filled_boxes", Kind.LIST, 2000)
STEPS_LEFT = _call("steps_left", Kind.LIST, 2500)
KEYS_AT = _call("keys_at", Kind.LIST, 2500)
KEYS_OFF_ZERO = _call("keys_off_zero", Kind.LIST, 2500)
KEYS_WITH_MOST = _call("keys_with_most", Kind.LIST, 3500)
KEYS_WITH_LEAST = _call("keys_with_least", Kind.LIST, 3500)

# Work, which the IR adds
PAID = _call("paid", Kind.PRIVATE)  # a cost, and then the term that it is for
PAID_FOR_EACH = _call("paid_for_each", Kind.LIST, 200)
