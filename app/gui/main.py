"""The main window. It shows its start page first, and loads everything else behind it."""

import gc
import logging
import os
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QIcon,
    QKeySequence,
    QPaintEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QFileDialog, QMainWindow, QStackedWidget, QWidget

from kinefuse.app.gui import theme
from kinefuse.app.gui.about import AboutDialog
from kinefuse.app.gui.actions import KeyYield, action, one_of
from kinefuse.app.gui.library.start_page import StartPage
from kinefuse.app.gui.messages import Banner, Logbook, LogDialog
from kinefuse.app.gui.state.address import Address
from kinefuse.app.gui.state.preferences import Preferences, Recent
from kinefuse.app.gui.widgets import column, menu_text, row

if TYPE_CHECKING:
    from kinefuse.app.gui.library.takes import Takes
    from kinefuse.app.gui.manual import ManualWindow

THEMES: dict[object, str] = {"system": "As the desktop", "light": "Light", "dark": "Dark"}
UNITS: dict[object, str] = {"metric": "Metres", "imperial": "Feet and inches"}


class MainWindow(QMainWindow):
    painted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Kinefuse")
        self.setAcceptDrops(True)
        self.preferences, self.logbook = Preferences(self), Logbook()
        logging.getLogger("kinefuse").addHandler(self.logbook)
        self._apply_theme()
        self.preferences.changed.connect(self._apply_theme)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.preferences.changed)
        self.setWindowIcon(QIcon(theme.picture("kinefuse", 256)))
        self._make_menus()
        self.banner, self.pages = Banner(self._show_log), QStackedWidget()
        self.start_page = StartPage(
            self.preferences, self.browse, self.open_sample, self._open_recent, self.show_athletes
        )
        self.pages.addWidget(self.start_page)
        central = QWidget()
        central.setLayout(column(row(8, self.banner, 8, spacing=0), self.pages, spacing=4))
        self.setCentralWidget(central)
        KeyYield(self)
        self.resize(self.screen().availableSize().boundedTo(self.size().expandedTo(self.screen().size() * 0.9)))
        self.restoreGeometry(self.preferences.layout("window"))

    @cached_property
    def takes(self) -> "Takes":
        """Everything behind the start page, loaded on first use."""
        from kinefuse.app.gui.library.takes import Takes

        gc.freeze()  # Or each full collection would walk through all the libraries just loaded, and stall the window.
        takes = Takes(self.pages, self.banner, self.preferences)
        for menu in takes.bench.commands.menus:
            self.menuBar().insertMenu(self._options.menuAction(), menu).setVisible(False)
        takes.bench.commands.compare.aboutToShow.connect(self._offer_comparisons)
        takes.desk.opened.connect(self._follow_take)
        return takes

    @cached_property
    def about(self) -> AboutDialog:
        return AboutDialog(self)

    @cached_property
    def manual(self) -> "ManualWindow":
        from kinefuse.app.gui.manual import ManualWindow

        return ManualWindow(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self.painted.emit()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self)
        super().showEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # With the 3D view in a native window of its own, Qt does not restore what a dialog or a menu has covered.
        if event.type() == QEvent.Type.Expose:
            self.update()
        return super().eventFilter(watched, event)

    def after_first_paint(self, work: Callable[[], object]) -> None:
        once = Qt.ConnectionType.SingleShotConnection
        self.painted.connect(lambda: QTimer.singleShot(0, self, work), once)

    def open(self, folder: Path, files: tuple[Path, ...] | None = None) -> None:
        folder = Path(os.path.abspath(folder))  # noqa: PTH100 - it removes "..", and leaves links as they are.
        self.takes.open(Address(folder.parent, (folder,)) if folder.is_file() else Address(folder, files))

    def open_sample(self) -> None:
        self.takes.open_sample()

    def show_athletes(self) -> None:
        self.takes.show_athletes()

    def browse(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, "Open a take or a day's folder", self._near()):
            self.open(Path(folder))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self._open_paths([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def changeEvent(self, event: QEvent) -> None:
        # Files are changed in other programs, so coming back to the window is the time to look.
        returned = event.type() == QEvent.Type.ActivationChange and self.isActiveWindow()
        if returned and "takes" in vars(self) and self.takes.desk.document is not None:
            self.takes.desk.document.check_files()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if "takes" in vars(self):
            if not self.takes.save():
                event.ignore()
                return
            self.takes.close()
        if "about" in vars(self):
            self.about.background.close()
        self.preferences.keep_layout("window", self.saveGeometry())
        self.preferences.flush()
        logging.getLogger("kinefuse").removeHandler(self.logbook)

    def _make_menus(self) -> None:
        file = self.menuBar().addMenu("&File")
        action(file, "&Open a folder…", self.browse, QKeySequence.StandardKey.Open)
        action(file, "Open &videos…", self._browse_files, "Ctrl+Shift+O")
        action(file, "Open the &sample take", self.open_sample)
        action(file, "Sort into &takes…", lambda: self.takes.sort_again())
        action(file, "&Athletes", self.show_athletes)
        file.addSeparator()
        action(file, "&Quit", self.close, "Ctrl+Q")
        self._options = self.menuBar().addMenu("&Options")
        one_of(self._options.addMenu("&Appearance"), THEMES, self.preferences, "theme")
        one_of(self._options.addMenu("&Height in"), UNITS, self.preferences, "units")
        self.help_menu = self.menuBar().addMenu("&Help")
        action(self.help_menu, "&Manual", self._show_manual, QKeySequence.StandardKey.HelpContents)
        self._show_log = action(self.help_menu, "Show the &log", lambda: LogDialog(self.logbook, self).open())
        action(self.help_menu, "&About Kinefuse", lambda: self.about.look())

    def _show_manual(self) -> None:
        self.manual.show()
        self.manual.raise_()

    def _apply_theme(self) -> None:
        theme.apply(self.preferences.options.theme)

    def _near(self) -> str:
        """Where a file dialog starts: beside the last take."""
        recent = self.preferences.options.recent
        return str(Path(recent[0].folder).parent if recent else Path.home())

    def _browse_files(self) -> None:
        self._open_paths([Path(name) for name in QFileDialog.getOpenFileNames(self, "Open videos", self._near())[0]])

    def _offer_comparisons(self) -> None:
        """The day's other runs, or else the take's own and the recent ones."""
        takes = self.takes
        menu, document = takes.bench.commands.compare, takes.desk.document
        recent = [each.address for each in self.preferences.options.recent if not each.is_day]
        menu.clear()
        own = takes.desk.runs.names
        offered = takes.day.runs or own | {each: each.caption for each in recent if each not in own}
        for address, caption in offered.items():
            if document is not None and address != document.address:
                menu.addAction(menu_text(caption), partial(takes.compare, address))
        menu.addSeparator()
        menu.addAction("Another folder…", self._browse_other)

    def _browse_other(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, "Compare with which take?", self._near()):
            self.takes.compare(Address(Path(folder)))

    def _open_paths(self, paths: list[Path]) -> None:
        if len(paths) == 1:
            self.open(paths[0])
        elif paths:
            self.open(min(paths).parent, tuple(sorted(paths)))

    def _open_recent(self, recent: Recent) -> None:
        (self.takes.open if recent.is_day or not recent.files else self.takes.open_run)(recent.address)

    def _follow_take(self) -> None:
        document = self.takes.desk.document
        self.setWindowTitle(f"{document.title} – Kinefuse" if document else "Kinefuse")
        for menu in self.takes.bench.commands.menus:
            menu.menuAction().setVisible(document is not None)
