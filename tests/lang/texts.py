from textwrap import dedent, indent

from tests.matches import played
from thunderpig import compile_rules
from thunderpig.examples import example


def game_of(name, players=None, **options):
    return compile_rules(example(name))(players, **options)


def turn(lines, headings=""):
    return f"{headings}\non your turn:\n{indent(dedent(lines).strip(), '    ')}\n"


def play(text, *steps, players=None):
    return played(compile_rules(dedent(text))(players), *steps)
