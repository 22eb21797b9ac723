"""The limit on work: it stops any text within a second, yet allows what the release did in a quarter."""

import sys
from textwrap import indent

from tests.bench.measuring import Report
from tests.bench.versions import stopwatches

LISTS = {
    "5 numbers": "set hand to 1, 2, 2, 5, 6",
    "40 numbers": "set hand to the numbers from 1 to 40",
    "900 numbers": "set hand to the numbers from 1 to 900",
    "900 alike": "set hand to nothing\nrepeat 900 times: add 3 to hand",
    "900 with words": 'set hand to the numbers from 1 to 450\nrepeat 450 times: add "x" to hand',
}
ON_A_LIST = (
    "set pot to the total of hand",
    "set pot to the highest of hand + the lowest of hand + the size of hand",
    "set pot to the number of 3s in hand",
    "set pot to the number of pairs in hand",
    "set pot to the biggest match in hand",
    "set pot to the longest run in hand",
    "set face to the commonest in hand",
    "set pot to the remainder of (the product of hand) / 7",
    "set other to the different faces in hand",
    "set other to the highest 3 of hand",
    "set other to hand without 3",
    "set other to hand, 7",
    "set other to hand\nremove 400 from other",
    "set other to hand\nremove hand from other",
    "set other to every (hand) in hand",
    "if hand has a 1: go on",
    "if hand has 2000: go on",
    "if hand has hand: go on",
    "if hand has a full house: go on",
    "for each face in hand: go on",
)
BOARD = "for 40 players\ngrid of 12 by 12\neach player has 100 tokens\ntokens start on the board\n"
TRACK = "for 40 players\ntrack of 144 squares\ntokens start on 1\ntokens bounce back\n"
OTHERS = (
    ("", "set pot to 1"),
    ("", "set pot to " + " + ".join(["pot * 0"] * 25)),
    ("", "if " + " or ".join(["pot is 5"] * 50) + ": go on"),
    ("", "set other to the numbers from 1 to 1000"),
    ("", "you score 1"),
    ("for 40 players\n", "you score 1"),
    ("for 40 players\n", "set everyone's score to 1"),
    ("for 40 players\n", "set pot to everyone's score"),
    ("for 40 players\n", "if everyone's score is 0: go on"),
    ("for 40 players\n", "the player with the highest score gains 0"),
    ("for 40 players\n", "for each player: go on"),
    (BOARD, "set pot to the number of tokens on the board"),
    (BOARD, "set crowd to all tokens on the board"),
    (BOARD, "set zone to the squares next to the board"),
    (BOARD, "set zone to 2 squares away from c3"),
    (BOARD, "if you can move by 1 in any direction: go on"),
    (BOARD, "for each token in your tokens: send the token to c3"),
    (TRACK, "move your token by 7"),
    (TRACK, "move your token by 100\nset zone to the path"),
    (TRACK, "set pot to the progress of all tokens"),
    (TRACK, "set pawn to your front token"),
)
MOST_TIMES, COPIES = 30_000, 20


def text_for(headings, set_up, line, times, copies):
    """Under an `if`, the release counted any number of copies as one step."""
    body = indent("\n".join([line] * copies), "  ")
    loop = f"repeat {times} times:\n if 1 is 1:\n{body}"
    turn = indent(f"set pot to 0\n{set_up}\n{loop}\nroll 1 die", " ")
    return f"{headings}on your turn:\n{turn}"


def measured(release, today, *case):
    """Today's seconds to stop, and its share of what the release did in a quarter of a second."""
    times, copies = 1, 1
    while True:
        took, is_refused = release("start", text_for(*case, times, copies))
        if is_refused or took > 0.04:
            break
        times, copies = (times * 2, copies) if times * 2 < MOST_TIMES else (times, copies * 2)
    if is_refused:  # the release's own limit came first
        times = max(1, times // 2)
    else:
        took = min(took, release("start", text_for(*case, times, copies) + "\n")[0])
        wanted = times * copies * 0.25 / took
        times, copies = int(wanted / copies) or 1, copies
        while release("start", text_for(*case, times, copies))[1]:
            times = times * 9 // 10
    is_allowed = not today("start", text_for(*case, times, copies))[1]
    took, _ = today("start", text_for(*case, 99_000, max(copies, COPIES)))
    return took, is_allowed


def main():
    report, results = Report("The limit on work, beside the release"), {}
    cases = [("", set_up, line) for set_up in LISTS.values() for line in ON_A_LIST]
    cases += [(headings, "", line) for headings, line in OTHERS]
    with stopwatches() as (release, today):
        for case in cases:
            results[case] = measured(release, today, *case)
            if "-v" in sys.argv:
                print(f"{results[case][0]:.2f} {results[case][1]} {case!r:.150}", flush=True)
    slowest = max(results, key=lambda case: results[case][0])
    took = results[slowest][0]
    report.line(f"Slowest of {len(cases)} to stop", f"{took:.2f} s, {slowest[2]!r:.60}", took < 1)
    refused = [case for case, (_, is_allowed) in results.items() if not is_allowed]
    report.line(
        "Refused, of what the release did in 0.25 s", f"{len(refused)} {refused}", not refused
    )
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
