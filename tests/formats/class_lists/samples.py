"""The sample class lists, as the bytes of files."""

import io
import tomllib
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

from thunderpig.formats.class_list.files import ListFile
from thunderpig.formats.class_list.reading import Reading
from thunderpig.formats.class_list.tables import table_in_text

HERE = Path(__file__).parent


def reading_of(data):
    """The first guess at pasted text, or at a file's bytes."""
    if isinstance(data, str):
        return Reading.of(table_in_text(data))
    file = ListFile.opened("list", data)
    return Reading.of(file.sheets[file.sheet])


def names_in(data):
    return reading_of(data).names()


def workbook(sheets):
    """It has shared strings, as Excel writes. The one in exports/ has inline ones."""
    main = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    links = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml"
    strings, parts = {}, {}

    def cell(place, text):
        if text.isdigit():
            return f'<c r="{place}"><v>{text}</v></c>'
        return f'<c r="{place}" t="s"><v>{strings.setdefault(text, len(strings))}</v></c>'

    def row(number, line):
        cells = enumerate(line.split("\t"))
        inside = "".join(cell(f"{chr(65 + n)}{number}", text) for n, text in cells if text)
        return f'<row r="{number}">{inside}</row>'

    tabs = targets = ""
    for n, (title, text) in enumerate(sheets.items(), 1):
        rows = "".join(row(*each) for each in enumerate(text.splitlines(), 1))
        parts[f"xl/worksheets/sheet{n}.xml"] = (
            f'<worksheet xmlns="{main}"><dimension ref="A1"/><sheetData>{rows}</sheetData></worksheet>'
        )
        tabs += f'<sheet name="{title}" sheetId="{n}" r:id="r{n}"/>'
        targets += (
            f'<Relationship Id="r{n}" Type="{links}/worksheet" Target="worksheets/sheet{n}.xml"/>'
        )
    shared = "".join(f"<si><t>{escape(text)}</t></si>" for text in strings)
    package = "http://schemas.openxmlformats.org/package/2006"
    parts |= {
        "xl/sharedStrings.xml": f'<sst xmlns="{main}">{shared}</sst>',
        "xl/workbook.xml": f'<workbook xmlns="{main}" xmlns:r="{links}"><sheets>{tabs}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": (
            f'<Relationships xmlns="{package}/relationships">{targets}</Relationships>'
        ),
        "[Content_Types].xml": (
            f'<Types xmlns="{package}/content-types">'
            f'<Override PartName="/xl/workbook.xml" ContentType="{kind}.sheet.main+xml"/>'
            f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}.sharedStrings+xml"/></Types>'
        ),
    }
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml)
    return buffer.getvalue()


def _table(name):
    return tomllib.loads((HERE / f"{name}.toml").read_text(encoding="utf-8"))


def _file_of(shape):
    if "sheets" in shape:
        return workbook(shape["sheets"])
    return shape["text"].replace("\n", "\r\n").encode(shape.get("encoding", "utf-8"))


def shapes(name):
    return {key: (_file_of(shape), shape["names"]) for key, shape in _table(name).items()}


EXPORTS = {
    name: ((HERE / "exports" / name).read_bytes(), names)
    for name, names in _table("exports").items()
}
SHAPES = shapes("shapes")
