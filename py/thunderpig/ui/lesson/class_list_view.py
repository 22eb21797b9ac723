"""A class list's table beside its pupils, as a spreadsheet shows an import."""

from string import ascii_uppercase

import htpy as h
from htpy import Node

from thunderpig.core.words import counted
from thunderpig.formats.class_list import MOST_NAMES
from thunderpig.formats.class_list.files import ENCODINGS, ListFile
from thunderpig.formats.class_list.reading import Pupil, Reading
from thunderpig.formats.class_list.tables import Row
from thunderpig.ui.lesson.class_list import ClassList
from thunderpig.ui.widgets.buttons import button, icon, remembered, toggle
from thunderpig.ui.widgets.fields import file_button, options, text_area

CHOOSE_A_FILE = file_button("Choose a file", needs="lists")
_WIDE = ("utf-16", "utf-32")  # in these, a word cannot be cut out of the bytes at a space
_NO_LIST = "Paste or type the names, or choose a CSV, text or Excel file."
_NO_COLUMN = "No names yet. Pick their column."
_ROWS_SHOWN, _COLUMNS_IN_VIEW = 50, 4


def class_list_field(label: str, names: ClassList) -> Node:
    reading, file = names.reading, names.file
    has_a_table = file is not None or reading.source.width > 1
    return h.div("#class-list")[
        h.div("#list-source")[
            _file(file)
            if file
            else text_area("names", label, names.text, rows=3 if has_a_table else 8),
            _table(reading) if has_a_table else None,
        ],
        _pupils(reading),
    ]


def class_list_footer(names: ClassList, *buttons: Node) -> Node:
    """It stays in view, and so does a refusal."""
    return h.footer("#list-footer")[h.p(".error", role="alert")[names.error], buttons]


def _file(file: ListFile) -> Node:
    sheets = {str(place): table.title for place, table in enumerate(file.sheets)}
    pick_sheet = h.select(ClassList.list_sheet.on_change)[options(sheets, str(file.sheet))]
    return [
        h.div("#list-file")[
            h.b[h.bdi[file.name]],
            button("Put this file away", ClassList.put_file_away(), symbol="close", look="quiet"),
        ],
        h.label[h.span["Sheet"], pick_sheet] if len(sheets) > 1 else None,
        _encodings(file.encoding, file.sample) if file.encoding else None,
    ]


@remembered
def _encodings(chosen: str, sample: bytes) -> Node:
    """Each shows a word of the file as it would read, so the teacher need not know their names."""
    if not sample and not chosen.startswith(_WIDE):
        return None

    def label(encoding: str) -> str:
        is_wide = any(each.startswith(_WIDE) for each in (encoding, chosen))
        word = "" if is_wide else sample.decode(encoding, errors="replace")
        return f"{ENCODINGS[encoding]}: {word}" if word else ENCODINGS[encoding]

    labels = {encoding: label(encoding) for encoding in ENCODINGS}
    return h.label[
        h.span["Encoding"],
        h.small[" If some letters look wrong, pick another."],
        h.select(ClassList.list_encoding.on_change)[options(labels, chosen)],
    ]


def _table(reading: Reading) -> Node:
    table, layout = reading.table, reading.layout
    headings, order = layout.headings(table), _columns_in_order(reading)
    picked = tuple(column in layout.columns for column in order)
    taken = {each.row for each in reading.pupils if each.is_taken}
    places = reading.rows_in_view
    rows = (
        _row(tuple(table.rows[place][n] for n in order), picked, place in taken)
        for place in places[:_ROWS_SHOWN]
    )
    head = h.tr[(_column(n, headings[n], n in layout.columns) for n in order)]
    more = len(places) - _ROWS_SHOWN
    return [
        h.p("#list-hint")[h.b[layout.doubt or "Tick the columns that hold the names."]],
        h.div("#list-table", role="region", aria_label="The table", tabindex=0)[
            h.table(translate="no")[h.thead[head], h.tbody[rows]]
        ],
        h.small[f"And {counted(more, 'more row')}."] if more > 0 else None,
        _other_readings(reading),
    ]


def _columns_in_order(reading: Reading) -> list[int]:
    """As in the file, unless the names would be out of sight."""
    guess, columns = reading.guessed_columns, range(reading.table.width)
    is_hidden = max(guess, default=0) >= _COLUMNS_IN_VIEW
    return sorted(columns, key=lambda column: is_hidden and column not in guess)


@remembered
def _column(column: int, heading: str, is_picked: bool) -> Node:
    first, second = divmod(column, len(ascii_uppercase))
    letters = (ascii_uppercase[first - 1] if first else "") + ascii_uppercase[second]
    press = ClassList.name_column(column).attributes
    return h.th(scope="col")[
        h.button(f"#column-{column}", press, aria_pressed=str(is_picked).lower())[
            h.span(".tick")[icon("tick")], h.bdi(".label")[heading or f"Column {letters}"]
        ]
    ]


@remembered
def _row(cells: Row, picked: tuple[bool, ...], is_taken: bool) -> Node:
    return h.tr(class_={"left-out": not is_taken})[
        (
            h.td(class_={"picked": is_picked})[h.bdi[cell]]
            for cell, is_picked in zip(cells, picked, strict=True)
        )
    ]


def _other_readings(reading: Reading) -> Node:
    turn = button("Swap first and last names", ClassList.turn_names(), id="turn-names")
    by_cell = toggle("A pupil in every cell", ClassList.read_by_cell(), is_on=reading.is_by_cell)
    could_be_by_cell = reading.source.width > 1 and not reading.has_name_headings
    return h.div(".actions")[
        turn if reading.can_turn else None, by_cell if could_be_by_cell else None
    ]


def _pupils(reading: Reading) -> Node:
    pupils, classes = reading.pupils, {name: name for name in reading.classes}
    pick_class = h.select(ClassList.list_class.on_change, aria_label="Take pupils from")[
        options({"": "Every class"} | classes, reading.only_class)
    ]
    if not pupils:
        found: Node = h.p(".none")[_NO_COLUMN if reading.table.rows else _NO_LIST]
    elif len(pupils) > 2 * MOST_NAMES:
        found = h.p(".error")[f"This has {len(pupils):,} names. The limit is {MOST_NAMES}."]
    else:
        found = h.ul("#pupils", aria_label="Pupils")[map(_pupil, pupils)]
    left_out = len(pupils) - len(reading.ticked)
    return h.div("#list-pupils")[
        h.div[
            h.h3[counted(len(reading.ticked), "pupil") if pupils else "Pupils"],
            h.small[f"{left_out} left out"] if left_out else None,
            pick_class if classes else None,
        ],
        found,
        h.small["Only the ticked names are kept, and they never leave this device."],
    ]


@remembered
def _pupil(pupil: Pupil) -> Node:
    name, why = f"pupil-{pupil.row}", f"why-{pupil.row}" if pupil.doubt else None
    box = h.input(
        ClassList.tick_pupil.on_change,
        id=name,
        name=name,
        type="checkbox",
        checked=pupil.is_taken,
        aria_describedby=why,
    )
    return h.li[
        h.label[box, h.bdi(translate="no")[pupil.name]],
        h.small(id=why)[pupil.doubt] if why else None,
    ]
