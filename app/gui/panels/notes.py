"""The coach's notes on the take, and the bookmarks with theirs."""

from dataclasses import replace

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from kinefuse.app.gui.readouts import clock
from kinefuse.app.gui.state.desk import Desk
from kinefuse.app.gui.widgets import Tool, button, clear, column, label, named, row, scrolling
from kinefuse.core.corrections import Bookmark


class BookmarkRow(QWidget):
    def __init__(self, desk: Desk, mark: Bookmark) -> None:
        super().__init__()
        self.mark, self._desk = mark, desk
        self.note = named(QLineEdit(mark.note, placeholderText="What to look at"), "Bookmark's note")
        self.note.textEdited.connect(self._write)
        remove = QAction("Remove the bookmark", self)
        remove.triggered.connect(lambda: desk.replace_bookmark("Remove bookmark", self.mark, None))
        go = button(clock(mark.time_s, 2), lambda: desk.playhead.seek(mark.time_s))
        self.setLayout(row(go, self.note, Tool(remove, "close"), spacing=4))

    def _write(self, text: str) -> None:
        old, self.mark = self.mark, replace(self.mark, note=text)
        self._desk.replace_bookmark(f"Note at {clock(old.time_s, 2)}", old, self.mark, typing=True)


class Notes(QWidget):
    def __init__(self, desk: Desk, add_bookmark: QAction) -> None:
        super().__init__()
        self._desk, self._list = desk, column(spacing=4)
        self.rows: list[BookmarkRow] = []
        self.text = named(QPlainTextEdit(placeholderText="For the athlete's report", tabChangesFocus=True), "Notes")
        self.text.setFixedHeight(170)
        self.text.textChanged.connect(self._write)
        add = button("Add a bookmark here", add_bookmark.trigger)
        page = column(
            label("Notes", "heading"), self.text, 8, label("Bookmarks", "heading"), self._list, add, None, margin=10
        )
        self.setLayout(column(scrolling(page)))
        desk.edited.connect(self._refresh)

    def write_on(self, mark: Bookmark) -> None:
        next(each for each in self.rows if each.mark == mark).note.setFocus()

    def _write(self) -> None:
        if (document := self._desk.document) is not None:
            document.correct("Notes", replace(document.corrections, notes=self.text.toPlainText()), typing=True)

    def _refresh(self) -> None:
        notes = self._desk.document.corrections.notes if self._desk.document else ""
        if notes != self.text.toPlainText():
            self.text.blockSignals(True)
            self.text.setPlainText(notes)
            self.text.blockSignals(False)
        if [each.mark for each in self.rows] != self._desk.bookmarks:
            clear(self._list)
            self.rows = [BookmarkRow(self._desk, mark) for mark in self._desk.bookmarks]
            for each in self.rows:
                self._list.addWidget(each)
                each.show()
