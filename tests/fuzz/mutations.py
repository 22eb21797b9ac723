"""Ways to damage a text or a JSON value."""

import json
import re

ODD_TEXTS = (
    "",
    " ",
    "\n",
    "\t",
    "\r\n",
    "\0",
    '"',
    "\\",
    ":",
    "(",
    ")",
    "{",
    "[",
    ",",
    "#",
    "%",
    "-",
    "é",
    "猪",
    "\ud800",
    "\u2028",
    "\ufeff",
    "🎲",
    "٣",
    "²",
    "0",
    "-1",
    "1000",
    "9" * 13,
    "9" * 5000,
    "<b>",
)
ODD_VALUES = (
    None,
    True,
    0,
    -1,
    1,
    41,
    1.5,
    10**30,
    [],
    {},
    [[]],
    [None],
    [0, 0],
    {"a": 1},
    *ODD_TEXTS,
)


def damaged_text(text, others, source):
    """One to three slips, of a letter, a word or a line. `others` lend their pieces."""
    for _ in range(source.choice((1, 1, 2, 3))):
        pattern = source.choice((r"(?s).", r"\w+|\W", r"\w+|\W", r".*\n?"))
        pieces = re.findall(pattern, text) or [""]
        here, there = source.randrange(len(pieces)), source.randrange(len(pieces))
        lent = re.findall(pattern, source.choice(others))
        match source.randrange(8):
            case 0:
                del pieces[here]
            case 1:
                pieces[here], pieces[there] = pieces[there], pieces[here]
            case 2:
                pieces[here] *= source.choice((2, 2, 30))
            case 3:
                pieces[here] = source.choice(ODD_TEXTS)
            case 4:
                del pieces[here:]
            case 5:
                pieces.insert(here, source.choice(lent))
            case _:
                pieces[here] = source.choice(lent)
        text = "".join(pieces)
    return text


def damaged_value(value, source):
    """Still JSON, with one part changed, so that it gets past the parser."""
    if isinstance(value, dict | list) and value and source.random() < 0.9:
        copy = value.copy()
        key = source.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
        if source.random() < 0.15:
            del copy[key]
        else:
            copy[key] = damaged_value(copy[key], source)
        return copy
    if isinstance(value, str) and value and source.random() < 0.7:
        return damaged_json(value, [value], source)
    return source.choice(ODD_VALUES)


def damaged_json(text, others, source):
    if source.random() < 0.7:
        try:
            return json.dumps(damaged_value(json.loads(text), source))
        except ValueError:
            pass
    return damaged_text(text, others, source)


def saved(text, source):
    """As text, or as the bytes of a file."""
    encoding = source.choice((None, None, None, "utf-8", "utf-8-sig", "utf-16", "cp1252"))
    return text.encode(encoding, errors="replace") if encoding else text
