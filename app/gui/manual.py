"""Help > Manual: the pages of docs/, shown offline."""

import re
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, Qt, QUrl
from PySide6.QtGui import (
    QAction,
    QColor,
    QDesktopServices,
    QImage,
    QKeySequence,
    QShortcut,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
    QTextTableCellFormat,
)
from PySide6.QtWidgets import QFrame, QLineEdit, QTextBrowser, QTreeWidget, QTreeWidgetItem, QWidget

from kinefuse.app.gui import theme
from kinefuse.app.gui.widgets import Tool, column, frame, named, row
from kinefuse.core.common.frozen_build import system_libraries

DOCS = Path(__file__).parents[2] / "docs"
"""Beside `app` in a checkout, in an installed wheel and in the desktop application."""
PAGES = (
    *("guide", "measures", "angles", "accuracy", "inputs", "exports"),
    *("saved-takes", "detectors", "command-line", "python-api", "install", "speed"),
)
"""The users', in the order of the contents. Their links lead to the others."""
PICTURE_PX = 780
_HEADING = re.compile(r"^##? (.+)$", re.MULTILINE)
_TARGET, _WORDS = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1


def anchor_of(heading: str) -> str:
    """As GitHub makes it, since the same links must work there."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


class ManualWindow(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("Kinefuse manual")
        self.page = named(Page(), "Page")
        self.search = named(QLineEdit(placeholderText="Search", clearButtonEnabled=True), "Search")
        self.search.textChanged.connect(self._filter)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.search.setFocus)
        self.contents = named(QTreeWidget(), "Contents")
        self.contents.setHeaderHidden(True)
        self.contents.currentItemChanged.connect(self._turn_to)
        self.contents.itemClicked.connect(self._turn_to)
        self.back = QAction("Back", self, enabled=False, shortcut=QKeySequence(QKeySequence.StandardKey.Back))
        self.back.triggered.connect(self.page.backward)
        self.page.backwardAvailable.connect(self.back.setEnabled)
        side = frame("panel", column(row(Tool(self.back, "back"), self.search), self.contents, margin=8))
        side.setFixedWidth(270)
        self.setLayout(row(side, frame("panel", column(self.page, margin=4)), margin=8, spacing=8))
        self.resize(PICTURE_PX + 370, 700)
        for name in PAGES:
            self._list(DOCS / f"{name}.md")
        self.contents.setCurrentIndex(self.contents.model().index(0, 0))

    def _list(self, path: Path) -> None:
        _, *parts = _HEADING.split(path.read_text(encoding="utf-8"))
        top: QTreeWidgetItem | None = None
        for heading, text in zip(parts[::2], parts[1::2], strict=True):
            item, url = QTreeWidgetItem(top) if top else QTreeWidgetItem(self.contents), QUrl.fromLocalFile(path)
            if top:
                url.setFragment(anchor_of(heading))
            item.setText(0, heading.replace("`", ""))
            item.setData(0, _TARGET, url)
            item.setData(0, _WORDS, f"{heading} {text}".casefold())
            top = top or item

    def _turn_to(self, item: QTreeWidgetItem | None) -> None:
        if item is not None:
            item.setExpanded(True)
            self.page.setSource(item.data(0, _TARGET))
            if words := self.search.text().split():
                self.page.point_out(words[0])

    def _filter(self, text: str) -> None:
        """Leave the sections that hold every word."""

        def keep(item: QTreeWidgetItem) -> bool:
            children = [keep(child) for index in range(item.childCount()) if (child := item.child(index))]
            kept = any(children) or all(word in (item.data(0, _WORDS) or "") for word in text.casefold().split())
            item.setHidden(not kept)
            item.setExpanded(bool(text.strip()))
            return kept

        keep(self.contents.invisibleRootItem())


class Page(QTextBrowser):
    """Qt reads the Markdown, and leaves out the headings' anchors, the tables' rules and the pictures' fit."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.document().setDocumentMargin(20)
        self.anchorClicked.connect(self._follow)

    def doSetSource(
        self, url: QUrl | str, /, kind: QTextDocument.ResourceType = QTextDocument.ResourceType.UnknownResource
    ) -> None:
        super().doSetSource(url, kind)
        self._dress()
        self.scrollToAnchor(self.source().fragment())

    def backward(self) -> None:
        super().backward()
        place = self.verticalScrollBar().value()
        self._dress()
        self.verticalScrollBar().setValue(place)

    def loadResource(self, kind: int, url: QUrl | str) -> object:
        """Pictures are scaled here, because Qt's own scaling makes their words unreadable."""
        content = super().loadResource(kind, url)
        if not isinstance(content, QByteArray):
            return content
        if kind != QTextDocument.ResourceType.ImageResource:
            return _for_qt(bytes(content.data()).decode())
        picture = QImage.fromData(content)
        width_px = round(min(picture.width(), PICTURE_PX) * self.devicePixelRatio())
        picture = picture.scaledToWidth(width_px, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(self.devicePixelRatio())
        return picture

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self._dress()

    def point_out(self, word: str) -> None:
        """Select its first use below the top of the window."""
        self.setTextCursor(self.cursorForPosition(self.viewport().rect().topLeft()))
        self.find(word)

    def _follow(self, link: QUrl) -> None:
        url = self.source().resolved(link)
        if url.isLocalFile():
            self.setSource(url)
        else:
            with system_libraries():
                QDesktopServices.openUrl(url)

    def _dress(self) -> None:
        document, colours = self.document(), theme.current()
        edit = QTextCursor(document)
        edit.beginEditBlock()
        for block in _blocks(document):
            _dress_block(block, colours)
        for table in document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                _dress_table(table, colours)
        edit.endEditBlock()


def _for_qt(markdown: str) -> str:
    """Qt shows the backslash of a table's `\\|`, and garbles a table that comes straight after a block of code."""
    return re.sub(r"```\s+\|", "```\n\n&nbsp;\n\n|", markdown).replace("\\|", "\N{DIVIDES}")


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    return map(document.findBlockByNumber, range(document.blockCount()))


def _dress_block(block: QTextBlock, colours: theme.Theme) -> None:
    cursor, form = QTextCursor(block), block.blockFormat()
    for part in block.textFormats():
        style = QTextCharFormat()
        if form.headingLevel() and part.start == 0:
            style.setAnchor(True)
            style.setAnchorNames([anchor_of(block.text())])
        if part.format.anchorHref():
            style.setForeground(QColor(colours.accent_text))
        if part.format.fontFixedPitch():
            style.setFontPointSize(block.document().defaultFont().pointSizeF())
        cursor.setPosition(block.position() + part.start)
        cursor.setPosition(block.position() + part.start + part.length, QTextCursor.MoveMode.KeepAnchor)
        cursor.mergeCharFormat(style)
    if form.headingLevel():
        form.setTopMargin(22 * (block.blockNumber() > 0))
        form.setBottomMargin(8)
    elif form.hasProperty(QTextFormat.Property.BlockCodeFence):
        form.setBackground(QColor(colours.raised))
        form.setNonBreakableLines(False)
    elif not (block.textList() or cursor.currentTable()):
        form.setTopMargin(10)
        form.setBottomMargin(10)
    cursor.setBlockFormat(form)


def _dress_table(table: QTextTable, colours: theme.Theme) -> None:
    form = table.format()
    form.setBorder(0)
    form.setBorderCollapse(True)
    form.setCellPadding(5)
    form.setBottomMargin(10)
    form.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
    table.setFormat(form)
    for line in range(table.rows()):
        for place in range(table.columns()):
            cell, style = table.cellAt(line, place), QTextTableCellFormat()
            style.setBottomBorder(1)
            style.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
            style.setBottomBorderBrush(QColor(colours.line))
            cell.setFormat(style)
