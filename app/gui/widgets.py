"""Small builders that keep the pages short and alike."""

from collections.abc import Callable, Mapping
from html import escape
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from kinefuse.app.gui import theme

GRAB_PX = 9
CLICK_PX = 3
"""A press and a release farther apart than this are a drag."""

Box = TypeVar("Box", bound=QBoxLayout)
Widget = TypeVar("Widget", bound=QWidget)
Item = QWidget | QLayout | int | None
"""A number is a gap in pixels, and None takes up the spare room."""


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Always plain text: names, notes and messages come from files and users."""
    widget = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setText(text)
    widget.setProperty("role", role)
    widget.setMinimumWidth(1)  # A long name must not widen the window.
    return widget


def line(role: str = "") -> QLabel:
    """A label that ends in an ellipsis where it does not fit, and then has the whole text as its tooltip."""
    widget = _Line(textFormat=Qt.TextFormat.PlainText)
    widget.setProperty("role", role)
    widget.setMinimumWidth(1)
    return widget


def named(widget: Widget, name: str) -> Widget:
    """With the name that a screen reader says."""
    widget.setAccessibleName(name)
    return widget


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is rich text, so plain text is handed over escaped."""
    return f"<p>{escape(text)}</p>" if text else ""


def menu_text(text: str) -> str:
    return text.replace("&", "&&")


def button(text: str, clicked: Callable[[], object], role: str = "") -> QPushButton:
    widget = QPushButton(text)
    widget.setProperty("role", role)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves Space to the player.
    widget.clicked.connect(lambda: clicked())
    return widget


def back_button(name: str, page: QWidget, clicked: Callable[[], object]) -> "Tool":
    back = QAction(name, page)
    back.triggered.connect(lambda: clicked())
    return Tool(back, "back")


def popup_menu(parent: QWidget) -> QMenu:
    """For one use: it is deleted when it closes."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu


def frame(role: str, layout: QLayout) -> QFrame:
    widget = QFrame()
    widget.setProperty("role", role)
    widget.setLayout(layout)
    return widget


def row(*items: Item, margin: int = 0, spacing: int = 6) -> QHBoxLayout:
    return _fill(QHBoxLayout(), items, margin, spacing)


def column(*items: Item, margin: int = 0, spacing: int = 6) -> QVBoxLayout:
    return _fill(QVBoxLayout(), items, margin, spacing)


def scrolling(layout: QLayout) -> QScrollArea:
    page = QWidget()
    page.setObjectName("page")
    page.setLayout(layout)
    area = QScrollArea(widgetResizable=True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(page)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return area


def clear(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()


def restyle(widget: QWidget, **properties: str) -> None:
    """Set properties that the style sheet selects on."""
    for name, value in properties.items():
        if widget.property(name) != value:
            widget.setProperty(name, value)
            widget.style().unpolish(widget)
            widget.style().polish(widget)


def _fill(layout: Box, items: tuple[Item, ...], margin: int, spacing: int) -> Box:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


class _Line(QLabel):
    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width() + 1)
        self.setToolTip(tooltip(self.text()) if text != self.text() else "")
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text)


class Tool(QToolButton):
    """A flat button for an action or a menu, whose icon follows the theme."""

    def __init__(self, target: QAction | QMenu, icon: str = "", text: str = "", tint: str = "") -> None:
        super().__init__()
        self.setIconSize(QSize(18, 18))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._icon, self._tint = icon, tint
        self._action = target.menuAction() if isinstance(target, QMenu) else target
        self._action.setIconVisibleInMenu(False)
        self._action.setIconText(text or self._action.iconText())
        self.setDefaultAction(self._action)
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.setAccessibleName(self._action.text().replace("&", ""))
        if text:
            style = Qt.ToolButtonStyle
            self.setToolButtonStyle(style.ToolButtonTextBesideIcon if icon else style.ToolButtonTextOnly)
        self.show_icon(icon)

    def show_icon(self, name: str) -> None:
        self._icon = name
        if name:
            self._action.setIcon(theme.icon(name, self._tint or theme.current().text))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and hasattr(self, "_action"):
            self.show_icon(self._icon)
        super().changeEvent(event)


class Choice(QComboBox):
    """A list of values with their words. `chosen` hears of the user's choices only."""

    def __init__(self, name: str, choices: Mapping[Any, str], chosen: Callable[[Any], object]) -> None:
        super().__init__(minimumContentsLength=5)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._choices: list[tuple[Any, str]] = []
        self.offer(choices)
        self.activated.connect(lambda index: chosen(self._choices[index][0]))

    @property
    def value(self) -> Any:
        return self._choices[self.currentIndex()][0]

    def offer(self, choices: Mapping[Any, str]) -> None:
        if list(choices.items()) != self._choices:
            self._choices = list(choices.items())
            self.clear()
            self.addItems(list(choices.values()))

    def show_value(self, value: Any) -> None:
        self.setCurrentIndex(next((i for i, (other, _) in enumerate(self._choices) if other == value), -1))

    def showPopup(self) -> None:
        view = self.view()  # The list is as wide as its words, however narrow the box.
        scrolls = self.count() > self.maxVisibleItems()
        view.setMinimumWidth(view.sizeHintForColumn(0) + 2 + scrolls * view.verticalScrollBar().sizeHint().width())
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling a page must not change a setting that passes under the pointer.
