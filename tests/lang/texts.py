from pathlib import Path
from textwrap import dedent, indent

from tests.matches import FIXTURES, played
from thunderpig import compile_rules
from thunderpig.examples import NAMES, example

# The examples that version 1 had.
FIRST_NAMES = [name for name in NAMES if (FIXTURES / f"examples-v1/{name}.rules").exists()]
# Games that a model wrote as a child might, having read only the reference.
INVENTED = Path(__file__).with_name("invented")
INVENTED_NAMES = sorted(each.stem for each in INVENTED.iterdir())


def game_of(name, players=None, **options):
    return compile_rules(example(name))(players, **options)


def first_wording(name):
    """An example as version 1 worded it, which is how people's saves may still hold it."""
    return (FIXTURES / f"examples-v1/{name}.rules").read_text(encoding="utf-8")


def card_game(name):
    return (FIXTURES / f"cards/{name}.rules").read_text(encoding="utf-8")


def turn(lines, headings=""):
    return f"{headings}\non your turn:\n{indent(dedent(lines).strip(), '    ')}\n"


def play(text, *steps, players=None):
    return played(compile_rules(dedent(text))(players), *steps)


def invented(name):
    return (INVENTED / f"{name}.rules").read_text(encoding="utf-8")
