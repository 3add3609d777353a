"""Colours, icons and the style sheet, light and dark."""

from dataclasses import asdict, dataclass
from functools import cache
from importlib.resources import files
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPalette, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from kinefuse.core.presentation.palette import ON_DARK, ON_LIGHT, Palette

ICONS = files("kinefuse.resources") / "icons"
ICON_PX = 72
"""Drawn large and scaled down, so that they are sharp on any screen."""


@dataclass(frozen=True)
class Theme(Palette):
    """With the colours that only the window needs."""

    window: str
    panel: str
    accent_text: str
    selected: str


DARK = Theme(**asdict(ON_DARK), window="#101318", panel="#191d24", accent_text="#45d6c4", selected="#1c3d3e")
LIGHT = Theme(**asdict(ON_LIGHT), window="#eaedf1", panel="#ffffff", accent_text="#0f766e", selected="#d9f0ed")

_STYLE = Template("""
QMainWindow, QDialog { background: $window; }
QMenuBar { background: $window; padding-left: 4px; }
QMenuBar::item { padding: 3px 8px; background: transparent; color: $muted; }
QMenuBar::item:selected { background: $raised; color: $text; border-radius: 4px; }
QMenu { background: $panel; border: 1px solid $line; padding: 4px; }
QMenu::item { padding: 5px 22px 5px 10px; border-radius: 4px; }
QMenu::item:selected { background: $selected; color: $text; }
QMenu::item:disabled { color: $muted; }
QMenu::separator { height: 1px; background: $line; margin: 4px 6px; }
QToolTip { background: $panel; color: $text; border: 1px solid $line; padding: 4px; }
QFrame[role="panel"] { background: $panel; border-radius: 8px; }
QFrame[role="card"] { background: $raised; border-radius: 6px; }
QFrame[role="drop"] { background: $panel; border: 2px dashed $line; border-radius: 12px; }
QFrame[role="warning"] { border: 1px solid $usable; border-radius: 8px; }
QFrame[role="notice"] { background: $selected; border-radius: 8px; }
QFrame[role="error"] { background: $panel; border: 1px solid $poor; border-radius: 8px; }
QLabel[role="muted"] { color: $muted; }
QLabel[role="heading"] { color: $muted; font-weight: 600; }
QLabel[role="strong"] { font-weight: 600; }
QLabel[role="title"] { font-size: 16px; font-weight: 600; }
QLabel[role="hero"] { font-size: 28px; font-weight: 700; }
QLabel[grade="good"], QPushButton[grade="good"] { color: $good; }
QLabel[grade="usable"], QPushButton[grade="usable"] { color: $usable; }
QLabel[grade="poor"], QPushButton[grade="poor"] { color: $poor; }
QPushButton { background: $raised; border: 1px solid $line; border-radius: 6px; padding: 4px 12px; }
QPushButton:hover { border-color: $muted; }
QPushButton:checked { background: $selected; }
QPushButton[role="primary"], QPushButton:default {
    background: $accent; border-color: $accent; color: white; font-weight: 600; }
QPushButton[role="chip"] { background: $panel; border-radius: 10px; padding: 3px 11px; font-weight: 600; }
QPushButton:disabled { background: $raised; border-color: $line; color: $muted; }
QToolButton { background: transparent; border: 1px solid transparent; border-radius: 6px; padding: 3px 4px; }
QToolButton:hover { background: $raised; }
QToolButton:checked { background: $selected; }
QToolButton[role="primary"] { background: $accent; border-radius: 17px; padding: 5px; }
QToolButton[role="outlined"] { border-color: $line; }
QToolButton::menu-indicator { image: none; }
QPushButton:focus, QToolButton:focus { border-color: $accent_text; }
QLineEdit, QAbstractSpinBox, QComboBox, QPlainTextEdit {
    background: $raised; border: 1px solid $line; border-radius: 5px; padding: 3px 6px; }
QLineEdit:focus, QAbstractSpinBox:focus, QComboBox:focus, QPlainTextEdit:focus { border-color: $accent_text; }
QComboBox::drop-down, QAbstractSpinBox::up-button, QAbstractSpinBox::down-button { border: none; width: 18px; }
QComboBox::down-arrow, QAbstractSpinBox::down-arrow { image: url("$icons/down.svg"); width: 13px; height: 13px; }
QAbstractSpinBox::up-arrow { image: url("$icons/up.svg"); width: 13px; height: 13px; }
QComboBox { combobox-popup: 0; }
QComboBox QAbstractItemView {
    background: $panel; border: 1px solid $line; outline: none;
    selection-background-color: $selected; selection-color: $text; }
QComboBox QAbstractItemView::item { padding: 3px 6px; }
QCheckBox::indicator { width: 14px; height: 14px; border: 1px solid $muted; border-radius: 4px; }
QCheckBox::indicator:checked { background: $accent; border-color: $accent; image: url("$icons/check.svg"); }
QTabWidget::pane { border: none; }
QTabBar::tab { color: $muted; padding: 7px 10px; border-bottom: 2px solid transparent; font-weight: 600; }
QTabBar::tab:selected { color: $text; border-bottom-color: $accent_text; }
QTabBar::tab:selected:focus { color: $accent_text; }
QAbstractItemView, QScrollArea { background: $panel; border: none; }
QScrollArea > QWidget > QWidget#page { background: $panel; }
QTreeView::item { padding: 3px 0; }
QTreeView[role="roomy"]::item { padding: 8px 4px; }
QAbstractItemView::item:selected { background: $selected; color: $text; }
QHeaderView { background: $panel; }
QHeaderView::section { background: $panel; color: $muted; border: none; border-bottom: 1px solid $line; padding: 4px; }
QProgressBar { background: $line; border: none; border-radius: 3px; max-height: 6px; }
QProgressBar::chunk { background: $accent_text; border-radius: 3px; }
QSplitter::handle { background: transparent; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: $line; border-radius: 3px; margin: 2px; min-width: 6px; min-height: 6px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
""")


def current() -> Theme:
    return DARK if QGuiApplication.palette().window().color() == QColor(DARK.window) else LIGHT


def apply(choice: str) -> None:
    """Dress the application: "light", "dark", or "system" to follow the desktop."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    theme = DARK if choice == "dark" or (choice == "system" and system_is_dark) else LIGHT
    sheet = _STYLE.substitute(asdict(theme), icons=str(ICONS).replace("\\", "/"))
    if application.styleSheet() != sheet:
        application.setStyleSheet("")  # Or widgets keep the palette that the old sheet gave them.
        application.setPalette(_palette(theme))
        application.setStyleSheet(sheet)


def colour(name: str, alpha: float = 1.0) -> QColor:
    result = QColor(name)
    result.setAlphaF(alpha)
    return result


def picture(name: str, side_px: int = ICON_PX) -> QPixmap:
    pixmap = QPixmap(side_px, side_px)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(str(ICONS / f"{name}.svg")).render(painter)
    return pixmap


@cache
def icon(name: str, tint: str) -> QIcon:
    result = QIcon()
    for mode, alpha in ((QIcon.Mode.Normal, 1.0), (QIcon.Mode.Disabled, 0.3)):
        pixmap = picture(name)
        with QPainter(pixmap) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.fillRect(pixmap.rect(), colour(tint, alpha))
        result.addPixmap(pixmap, mode)
    return result


@cache
def swatch(tint: str) -> QIcon:
    """A dot of this colour, with an edge that shows a white one on white."""
    pixmap = QPixmap(ICON_PX, ICON_PX)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(LIGHT.muted), ICON_PX / 18))
        painter.setBrush(QColor(tint))
        painter.drawEllipse(pixmap.rect().center(), ICON_PX * 3 // 8, ICON_PX * 3 // 8)
    return QIcon(pixmap)


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.raised), QColor(theme.window))
    for name, roles in {
        theme.text: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        theme.panel: (role.Base, role.ToolTipBase),
        theme.raised: (role.AlternateBase,),
        theme.line: (role.Mid,),
        theme.muted: (role.PlaceholderText,),
        theme.accent: (role.Highlight, role.Accent),
        theme.accent_text: (role.Link,),
        "white": (role.HighlightedText,),
    }.items():
        for one in roles:
            palette.setColor(one, QColor(name))
    for one in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, one, colour(theme.muted, 0.7))
    return palette
