"""What a name looks like, and how one is tidied."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import count

ADDRESS = re.compile(r"[<(\[]?(?:mailto:)?([^\s<>()\[\],;\"@]{1,64}@[\w.-]{1,255})[>)\]]?")
BULLET = re.compile(r"^(?:\(?\d{1,3} ?[.):、](?!\d)|\d{1,3} (?:[-–] )?|[-*•·–>☐□]) *(?=\D)")
_ASIDE = re.compile(r" ?[(\[（][^()\[\]（）]*[)\]）]")
_NUMBERS_AFTER = re.compile(r"(?: \S*\d\S*)+$")
_NOTE = re.compile(r" [-–—] .+")
_SUFFIX = re.compile(r"(?:jr|sr|jnr|snr|ii|iii|iv)\.?", re.I)


def tidied(cell: str) -> str:
    """Without numbering, an address, or what follows a whole name: "(she/her)", "- absent", "7B"."""
    name = BULLET.sub("", cell)
    if address := ADDRESS.fullmatch(name):
        return " ".join(re.sub(r"[._\d]+", " ", address[1].partition("@")[0]).title().split())
    name = ADDRESS.sub("", name).strip(" ,;")
    for extra in (_ASIDE, _NOTE, _NUMBERS_AFTER):
        shorter = extra.sub("", name).strip()
        name = shorter if " " in shorter else name  # "Sam (B)" and "Sam 2" are how Sams differ
    return name


def is_data(cell: str) -> bool:
    """A number, a date, a code or an address."""
    return "@" in cell or any(map(str.isdigit, cell))


def is_an_id(cell: str) -> bool:
    return "@" in cell or bool(re.fullmatch(r"[A-Za-z-]*\d{4,}", cell))


def is_a_suffix(cell: str) -> bool:
    return bool(_SUFFIX.fullmatch(cell))


def first_name_first(name: str) -> str:
    """From "King, Ada" to "Ada King"."""
    last, *rest = (part.strip() for part in re.split("[,，،]", name))
    firsts = [part for part in rest if not is_a_suffix(part)]
    return " ".join(filter(None, (*firsts, last, *filter(is_a_suffix, rest))))


@lru_cache(maxsize=4096)
def looks_like_a_name(cell: str) -> bool:
    """Letters and little else. Not an address, a code, a date or a sentence."""
    if ADDRESS.fullmatch(cell) or not (name := tidied(cell)):
        return False
    kinds = [
        unicodedata.category(each)[0] for each in name if each not in " ,.-–'’‘`´·・()\"\u200c"
    ]
    is_long_enough = len(kinds) > 1 or not name.isascii()
    return is_long_enough and {"L"} <= set(kinds) <= {"L", "M"} and name.count(" ") < 7


def told_apart(names: Sequence[str]) -> list[str]:
    """The second Sam is "Sam 2"."""
    taken, unique = set(names), dict[str, None]()
    for name in names:
        spare = (each for n in count(2) if (each := f"{name} {n}") not in taken)
        unique[given := next(spare) if name in unique else name] = None
        taken.add(given)
    return list(unique)
