"""Habits from Python and Scratch."""

from thunderpig.lang.mending.wording.slips import START, Slip

_NAME = r"((?:your |their |the )?[^\W\d]\w*)"

SURE: tuple[Slip, ...] = (
    (r"^(?:elif|elseif|elsif)\b", "otherwise if"),
    (r"^(otherwise|else) (?!if\b|when\b)([^:]+ (?:is|has) [^:]+):", r"\1 if \2:"),
    (r"^(?:while true|loop):?$", "repeat:"),
    (r" *\{$", ":"),
    (r" ?&& ?", " and "),
    (r" ?\|\| ?", " or "),
    (r"=>(?= ?\d)", ">="),
    (r"=<", "<="),
    (r"<>", "!="),
    (r"===", "="),
    (rf"{START}{_NAME} ?([*/])= ?(\w+)$", r"set \1 to \1 \2 \3"),
    (rf"{START}{_NAME} ?\+\+$", r"add 1 to \1"),
    (rf"{START}{_NAME} ?--$", r"take 1 from \1"),
    (rf"{START}(?:let |var |set )?(?!doubles?\b|odds?\b|evens?\b){_NAME} ?:?= ?(?!=)(.+)$", r"set \1 to \2"),
    (rf"{START}set {_NAME} (?:is|as) ", r"set \1 to "),
    (rf'{START}print ?\(?(".*")\)?$', r"say \1"),
    (rf"{START}break$", "stop repeating"),
    (rf"{START}pass$", "do nothing"),
)  # fmt: skip
