"""Texts for the parser and the printer to be tried on."""

import re
from functools import cache
from random import Random

from tests.fuzz.generated import generated
from tests.lang.reference.cases import GAP
from tests.lang.test_reference import REFERENCE, TABLES
from tests.lang.texts import FIRST_NAMES, first_wording
from thunderpig.examples import NAMES, example

EXAMPLES = [example(name) for name in NAMES]
FIRST_WORDINGS = [first_wording(name) for name in FIRST_NAMES]  # all in the plain grammar
FROM_THE_REFERENCE = [
    *re.findall(r"```rules\n(.*?)```", REFERENCE.read_text(encoding="utf-8"), re.DOTALL),
    *(
        cases[0].text.replace(GAP, phrase)
        for table in TABLES.values()
        for phrase, cases in table.items()
    ),
]


@cache
def generated_text(seed):
    return generated(Random(seed)).text


def damaged(text, source, share=0.5):
    """Some of its lines lose a word, or have one doubled, moved or taken from elsewhere."""
    every_word = text.split()

    def harmed(line):
        words = line.split()
        if not words or source.random() > share:
            return line
        word = words.pop(source.randrange(len(words)))
        for new in source.choice([[], [word], [word, word], [source.choice(every_word)]]):
            words.insert(source.randint(0, len(words)), new)
        return line.removesuffix(line.lstrip()) + " ".join(words)

    return "\n".join(map(harmed, text.split("\n")))
