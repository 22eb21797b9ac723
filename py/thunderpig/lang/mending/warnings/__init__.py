"""Finds what runs but is surely not meant, in a text that has no mistake."""

from thunderpig.lang.remarks import Fix, Remark


def warnings_on(text: str) -> list[Remark]:
    return []


def fixes_for_warning(text: str, remark: Remark) -> list[Fix]:
    return []
