import multiprocessing
import shutil
import threading
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kinefuse.app.gui.main import MainWindow
from kinefuse.app.gui.start import make_application
from tests.footage import numbered_frame, write_video
from tests.results import analysis_of
from tests.saved import save, saved_sprint, sprint

PATIENCE_MS = 120_000
LEFT = Qt.MouseButton.LeftButton
NO_KEY = Qt.KeyboardModifier.NoModifier


class Coach:
    """Uses the real window with mouse and keys."""

    def __init__(self, qtbot):
        self._qtbot = qtbot
        self.window = MainWindow()
        self.window.resize(1366, 768)
        self.window.show()
        self.activate()

    desk = property(lambda self: self.window.takes.desk)
    bench = property(lambda self: self.window.takes.bench)
    document = property(lambda self: self.desk.document)
    playhead = property(lambda self: self.desk.playhead)

    def activate(self):
        self.window.activateWindow()
        self.until(self.window.isActiveWindow)

    def until(self, condition):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def open(self, folder):
        before = self.document
        self.window.open(folder)
        self.until(lambda: self.document not in (None, before))
        self.activate()

    def analysed(self):
        self.until(lambda: not self.document.working)
        assert self.document.up_to_date, self.window.banner.text.text()
        return self.document.analysis

    def press(self, *keys):
        for key in keys:
            QTest.keySequence(self.window.windowHandle(), QKeySequence(key))
            QApplication.processEvents()

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)

    def click(self, widget, at=None):
        assert widget.isVisible() and widget.isEnabled()
        QTest.mouseClick(widget, LEFT, NO_KEY, widget.rect().center() if at is None else _point(at))
        QApplication.processEvents()

    def double_click(self, widget, at=None):
        QTest.mouseDClick(widget, LEFT, NO_KEY, widget.rect().center() if at is None else _point(at))

    def drag(self, widget, start, stop, modifier=NO_KEY, button=LEFT):
        QTest.mousePress(widget, button, modifier, _point(start))
        QTest.mouseMove(widget, _point(stop))
        QTest.mouseRelease(widget, button, modifier, _point(stop))

    def choose(self, combo, text):
        combo.setFocus()
        for _ in range(abs(steps := combo.findText(text) - combo.currentIndex())):
            QTest.keyClick(combo, Qt.Key.Key_Down if steps > 0 else Qt.Key.Key_Up)
        assert combo.currentText() == text
        self.press("Esc")

    def pick_from_menu(self, words):
        self.until(QApplication.activePopupWidget)
        menu = QApplication.activePopupWidget()
        self.click(menu, menu.actionGeometry(next(a for a in menu.actions() if words in a.text())).center().toTuple())

    def close(self):
        if self.window is not None:
            assert self.window.close()
            self.window.deleteLater()
            self.window = None
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _point(at):
    return QPoint(round(at[0]), round(at[1]))


@pytest.fixture
def new_coach(qtbot):
    """Opens windows, and fails the test if one leaves a thread, a process or a widget behind."""
    make_application()
    threads, widgets, coaches = set(threading.enumerate()), len(QApplication.allWidgets()), []

    def start():
        coaches.append(Coach(qtbot))
        return coaches[-1]

    yield start
    for each in coaches:
        each.close()
    assert set(threading.enumerate()) <= threads
    assert not multiprocessing.active_children()
    assert len(QApplication.allWidgets()) <= widgets, QApplication.topLevelWidgets()


@pytest.fixture
def coach(new_coach):
    return new_coach()


@pytest.fixture(scope="session")
def originals(tmp_path_factory):
    """Saved sprints: "keypoints", "other", and "filmed" of numbered frames, of which the second starts 0.25 s late."""
    root = tmp_path_factory.mktemp("originals")
    saved_sprint(root / "keypoints")
    saved_sprint(root / "other", seed=1)
    analysis = analysis_of(sprint(), root / "filmed", video=True)
    bystander = np.array([[time_s, 5, 5, 60, 120] for time_s in (0.0, 0.5, 1.0)])
    views = tuple(replace(view, others_px=bystander) for view in analysis.observation.views)
    for view, keyframes_apart in zip(views, ("20", "7"), strict=True):
        frames = (numbered_frame(index) for index in range(len(view.time_s)))
        write_video(view.source, frames, rate=60, g=keyframes_apart)
    first, second = analysis.reconstruction.views
    reconstruction = replace(analysis.reconstruction, views=(first, replace(second, offset_s=0.25)))
    save(replace(analysis, observation=replace(analysis.observation, views=views), reconstruction=reconstruction))
    return root


@pytest.fixture
def day(originals, tmp_path):
    return shutil.copytree(originals, tmp_path / "día 1")
