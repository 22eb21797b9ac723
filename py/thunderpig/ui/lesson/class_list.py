"""A class list on its way in, pasted or from a file. Only its names ever leave this part."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from thunderpig.core.errors import BadRecord
from thunderpig.core.words import counted
from thunderpig.formats.class_list.files import ENCODINGS, ListFile
from thunderpig.formats.class_list.reading import Reading
from thunderpig.formats.class_list.tables import Table, table_in_text
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.page import Upload
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import Shell


class ClassList(Part):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.begin_with(())

    def begin_with(self, names: Collection[str]) -> None:
        self._known, self.text, self.error = frozenset(names), "\n".join(names), ""
        self.file: ListFile | None = None
        self.is_changed = False
        self.reading = self._reading_of_text()

    def _reading_of_text(self) -> Reading:
        return Reading.of(table_in_text(self.text, self._known), self._known)

    def names(self) -> list[str]:
        """Raises BadRecord."""
        if not self.file and not self.text.strip():
            return []
        if not self.file and not self.reading.source.rows:
            self._reading_of_text()  # to say again why it was refused
        return self.reading.names()

    def take_text(self, form: Form) -> None:
        """Whoever was ticked or unticked stays so while the teacher types on."""
        text = form.get("names", self.text).replace("\r\n", "\n")
        self.error = ""
        if self.file or text == self.text:
            return
        before, self.text = self.reading, text
        self.reading = Reading.of(Table(()))
        if self._change(self._reading_of_text, quietly=True):
            self.reading = self.reading.with_the_choices_of(before)

    def receive(self, uploads: Sequence[Upload]) -> None:
        if len(uploads) > 1:
            self.error = "Choose one file at a time. Save, and then add the next."
        elif uploads:
            self._change(lambda: self._open(ListFile.opened(*uploads[0])))

    def _open(self, file: ListFile) -> Reading:
        if not file.sheets[file.sheet].rows:
            raise BadRecord("This file is empty.")
        self.file = file
        return Reading.of(file.sheets[file.sheet])

    def _change(self, read: Callable[[], Reading], *, quietly: bool = False) -> bool:
        """After a refusal, the list is as it was."""
        self.is_changed = True
        try:
            self.reading, self.error = read(), ""
        except BadRecord as error:
            self.error = str(error)
            return False
        if not quietly:
            self.shell.page.announce(f"{counted(len(self.reading.ticked), 'pupil')}.")
        return True

    @action
    def put_file_away(self) -> None:
        self.file, self.reading = None, Reading.of(Table(()))
        self._change(self._reading_of_text)
        self.shell.focus("[name=names]")

    @action
    def list_encoding(self, encoding: str) -> None:
        if (file := self.file) and encoding in ENCODINGS:
            self._change(lambda: self._open(file.read_as(encoding)))

    @action
    def list_sheet(self, sheet: int) -> None:
        if (file := self.file) and sheet in range(len(file.sheets)):
            self._change(lambda: self._open(file._replace(sheet=sheet)))

    @action
    def list_class(self, name: str) -> None:
        self._change(lambda: replace(self.reading, only_class=name))

    @action
    def name_column(self, column: int) -> None:
        if column in range(self.reading.table.width):
            self._change(lambda: self.reading.with_column_toggled(column))

    @action
    def turn_names(self) -> None:
        self._change(self.reading.turned)

    @action
    def read_by_cell(self) -> None:
        was = self.reading
        self._change(lambda: Reading.of(was.source, was.known, by_cell=not was.is_by_cell))

    @action
    def tick_pupil(self, form: Form) -> None:
        taken = {each.row for each in self.reading.pupils if f"pupil-{each.row}" in form}
        self._change(lambda: self.reading.with_taken(taken), quietly=True)
