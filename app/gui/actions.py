"""Menu entries, and the keys that they must leave to the control in focus."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QMenu, QTabBar, QWidget

from kinefuse.app.gui.state.preferences import Preferences

Keys = str | QKeySequence.StandardKey | Sequence[str]


def action(menu: QMenu, text: str, run: Callable[[], object], keys: Keys = ()) -> QAction:
    entry = menu.addAction(text)
    if isinstance(keys, QKeySequence.StandardKey):
        entry.setShortcuts(keys)
    else:
        entry.setShortcuts([QKeySequence(key) for key in ([keys] if isinstance(keys, str) else keys)])
    shortcut = entry.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    entry.setToolTip(text.replace("&", "").rstrip("…") + (f" ({shortcut})" if shortcut else ""))
    entry.triggered.connect(lambda: run())
    return entry


def switch(menu: QMenu, text: str, preferences: Preferences, option: str, keys: Keys = ()) -> QAction:
    """An entry that turns a remembered option on and off."""
    entry = action(menu, text, lambda: preferences.set(**{option: not getattr(preferences.options, option)}), keys)
    _tick_when(entry, preferences, option, True)
    return entry


def one_of(menu: QMenu, choices: Mapping[object, str], preferences: Preferences, option: str) -> list[QAction]:
    """Entries among which a remembered option is chosen."""
    group = QActionGroup(menu)
    for value, text in choices.items():
        entry = group.addAction(action(menu, text, partial(preferences.set, **{option: value})))
        _tick_when(entry, preferences, option, value)
    return group.actions()


def _tick_when(entry: QAction, preferences: Preferences, option: str, value: object) -> None:
    def follow() -> None:
        entry.setChecked(getattr(preferences.options, option) == value)

    entry.setCheckable(True)
    preferences.changed.connect(follow)
    follow()


class KeyYield(QObject):
    """Space and the arrows drive the player, except on a control that was reached with Tab and needs them."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._watch)

    def _watch(self, old: QWidget | None, new: QWidget | None) -> None:
        if isinstance(new, QAbstractButton | QComboBox | QTabBar):
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and not event.modifiers():
            if isinstance(watched, QTabBar):
                needed = event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right)
            else:
                needed = event.key() == Qt.Key.Key_Space
            event.setAccepted(needed)
        return False
