"""Words that sound like the right one, words with no apostrophe, and text speak."""

from thunderpig.lang.mending.wording.slips import COUNT, Slip

_VERB = (
    r"(?:gets?|gains?|lose|loose|scores?(?= \d)|wins?|roll(?= (?:an?|\d))|"
    r"rolled|have|are|move|miss|land|can|must)"
)
_OWNED = (
    r"(?:score|points|lives|gold|coins|token|counter|turn|next|left|right|total|own|health|money)"
)
_STATE = (
    r"(?:out|safe|dead|bust|eliminated|on|in|at|past|the|a|winning|losing|beating|not|first|last|"
    r"ahead|behind|(?:right|wrong|correct)(?=[,:]| you| then))"
)
_COMPARED = r"more|less|higher|lower|bigger|smaller|greater|fewer|larger"
_COUNTED = r"(?:dice|die|points?|lives|spaces|squares|players|rounds|gold|coins|times|turns|goes)"

_RESPELT = {
    "roll": "role|rol|rool", "rolls": "roles|rols", "rolled": "roled|rold|rolld|rolles(?= a)",
    "rolling": "roling", "lose": "loose|luse|looze", "loses": "looses", "losing": "loosing",
    "loser": "looser", "lives": "lifes|livs|life's|live's", "dice": "dices|dise|dyce", "die": "dye",
    "throw": "through(?= (?:an?|the|\\d))|thro", "you": "u|yu|yoo|ya", "points": "pts|pnts",
    "point": "pt|pnt", "everyone": "every1|evry1|every one", "everybody": "every body",
    "anyone": "any1|any one(?! of)", "someone": "some1|some one", "no one": "no1|noone|no-one",
    "nobody": "no body", "whoever": "who ever", "however": "how ever",
    "otherwise": "other ?wi[sz]e(?<!otherwise)|other ways",
    "another": "a nother|an other", "people": "ppl", "with": "wiv|wit", "what": "wot|wat",
    "when": "wen", "number": "num|no\\.(?= )", "minus": "mines", "steal": "steel", "steals": "steels",
    "miss": "mis", "piece": "peace", "whole": "hole(?= (?:pot|score))", "pair": "pear",
    "board": "bored", "highest": "hiest|hyest", "over": "ova", "else": "els", "again": "agen", "equals": "eq",
    "don't": "dont", "doesn't": "doesnt|dosent|dosnt", "didn't": "didnt", "isn't": "isnt",
    "aren't": "arent", "can't": "cant", "haven't": "havent", "hasn't": "hasnt", "you're": "youre",
    "you've": "youve", "they're": "theyre", "there's": "theres", "that's": "thats",
}  # fmt: skip

SURE: tuple[Slip, ...] = (
    (r"(?<=\d)(?=(?:pts?|pnts?)\b)", " "),
    (r"\b(an?|to|on|is|by|gets?|rolls?|loses?|add)(\d+)\b", r"\1 \2"),
    *((rf"\b(?:{slips})\b(?!')", word) for word, slips in _RESPELT.items()),
    (r"\b(you|the|a|if|to|your|and|is|of|then|get) \1\b", r"\1"),
    (r"\b(you|they) r\b", r"\1 are"),
    (rf"\b(?:your|ur|yor) (?={_STATE}\b)", "you're "),
    (rf"\b(?:you're|ur) (?={_OWNED}\b)(?!{_STATE}\b)", "your "),
    (r"\bur\b", "your"),
    (r"\b(to|from|off|of|on|all|double|halve) you (?=score\b(?! \d)|points|lives|gold|turn\b|go$)",
     r"\1 your "),
    (r"\byou (?=(?:score|points|lives|gold|total) (?:is|are|goes)\b)", "your "),
    (rf"\b(?:there|they're) (?={_OWNED}\b)", "their "),
    (r"\b(?:their|there) (?=out\b)", "they're "),
    (r"\btheir (?=(?:is|are)\b)", "there "),
    (rf"\b({_COMPARED}) (?:then|that|thn)\b(?= (?:\d|{COUNT}\b|the\b|your\b|everyone|you\b(?! {_VERB})))",
     r"\1 than"),
    (r"\b(if|when|unless|and|but|then|or) its\b", r"\1 it's"),
    (r"^its\b", "it's"),
    (r"\btoo\b(?= \w)(?! (?:many|much|far|high|big|dice))", "to"),
    (rf"\b(roll|rolls|throw|gets?|gains?|loses?|for|with|play) (?:to|too) (?={_COUNTED}\b)", r"\1 two "),
    (r"\b(an?|1|one) (?:live|lives)\b", r"\1 life"),
    (r"\b([2-9]|\d\d+|no|your) live\b", r"\1 lives"),
    (r"\b(other|next) (player|person|opponent)s (?=score\b|points|gold|lives|coins|go\b|turn\b)",
     r"\1 \2's "),
    (r"\b(everyone|anyone|nobody|opponent)s\b(?= (?:score|points|gold|lives))", r"\1's"),
    (r"\b(point|round|player|square|space|coin|turn)'s\b(?= *(?:$|[.,:!]|and\b|to\b|from\b))", r"\1s"),
)  # fmt: skip

LIKELY: tuple[Slip, ...] = (
    (r"\bthan\b(?= you\b| (?:add|roll|move|lose|get|go|take)\b)", "then"),
    (rf"\byour (?={_VERB}\b)", "you "),
    (r"\b(take|takes|knock|steal|subtract)\b(.*) of (?=your|their|the\b)", r"\1\2 off "),
    (r"\b(half|all|out|number|total|end|start|any|either|one|both|track|highest|lowest) off\b", r"\1 of"),
    (r"\bhalve (?=of\b|your\b)", "half "),
    (rf"\bwon (?={_COUNTED}\b|life\b)", "one "),
    (r"\ba won\b", "a one"),
    (r"\ba (?:to|too)\b", "a two"),
    (rf"\b(a|gets?|loses?|roll) (?:for|fore)\b(?= (?:{_COUNTED}|you|or)\b|[,:])", r"\1 four"),
    (r"\b(add .+|first|back|go|up|equal|set \w+|set your \w+) (?:2|two) (?=your|the\b|\d|square)", r"\1 to "),
    (r"\b4 (?=each|every)", "for "),
    (r" (?:n|an|&) (?=you\b|add\b|move\b|lose\b|get\b|go\b|then\b)", " and "),
    (r"^(?:of|it|is|in|iff) (?=you\b|your\b|the\b|it)", "if "),
    (r"\b(starts?) of (?=with|on)", r"\1 off "),
    (r"\bform\b", "from"),
    (r"\bfist\b", "first"),
    (r"\bad\b", "add"),
    (r"\bbuy\b", "by"),
    (r"\bloss\b", "lose"),
    (r"\bwrite\b", "right"),
    (r"\bsum (?=dice)", "some "),
    (r"\bno (?=you rolled)", "number "),
)  # fmt: skip

POSSIBLE: tuple[Slip, ...] = (
    (r"\byou're\b", "your"),
    (r"\byour\b", "you"),
    (r"\bthere\b", "their"),
    (r"\bthen\b", "than"),
    (r"\bits\b", "it's"),
    (r"\boff\b", "of"),
    (r"\bof\b", "off"),
    (r"\btwo\b", "to"),
)
