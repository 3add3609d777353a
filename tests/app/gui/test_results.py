import threading
from dataclasses import replace

import pytest
from numpy.random import default_rng
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLabel, QMessageBox, QPushButton, QScrollArea, QTableView

from kinefuse.app.gui.export.dialog import ExportDialog
from kinefuse.app.gui.panels.cycle_view import CycleView
from kinefuse.app.gui.panels.results import ResultsPanel
from kinefuse.core.common.notices import Notice
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.skiing import ski
from tests.results import analysis_of

LEFT = Qt.MouseButton.LeftButton
PATIENCE_MS = 30_000


@pytest.fixture(scope="module")
def sprint(tmp_path_factory):
    return analysis_of(run(default_rng(1), speed_m_s=9, duration_s=1.5, rate_hz=60), tmp_path_factory.mktemp("run"))


@pytest.fixture
def panel(qtbot):
    qtbot.addWidget(panel := ResultsPanel())
    panel.resize(380, 600)
    panel.show()
    return panel


@pytest.fixture
def dialog(qtbot, sprint, tmp_path):
    qtbot.addWidget(dialog := ExportDialog(sprint, None, time_s=0.5, range_s=(0.2, 1.2), other=sprint))
    dialog.form.folder.setText(str(tmp_path))
    dialog.show()
    return dialog


def settle(qtbot, dialog):
    qtbot.waitUntil(lambda: not dialog.busy, timeout=PATIENCE_MS)


def shown(widget, kind):
    return [child for child in widget.findChildren(kind) if child.isVisible()]


def choose(dialog, *formats):
    for name, box in dialog.form.formats.items():
        box.setChecked(name in formats)


def answer(qtbot, dialog, words):
    qtbot.mouseClick(dialog.export_button, LEFT)
    qtbot.waitUntil(lambda: bool(shown(dialog, QMessageBox)), timeout=PATIENCE_MS)
    (question,) = shown(dialog, QMessageBox)
    assert "motion.trc" in question.text()
    qtbot.mouseClick(next(button for button in question.buttons() if button.text() == words), LEFT)
    settle(qtbot, dialog)


def test_a_click_on_a_step_or_a_position_goes_there(qtbot, panel, sprint):
    panel.show_analysis(sprint)
    qtbot.waitUntil(lambda: bool(shown(panel, QTableView)))
    table = shown(panel, QTableView)[0]
    with qtbot.waitSignal(panel.seek) as sought:
        qtbot.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.model().index(2, 0)).center())
    assert sought.args == [sprint.performance.tables[0].rows[2].time_s]
    with qtbot.waitSignal(panel.seek) as sought:
        qtbot.mouseClick(shown(panel, QPushButton)[1], LEFT)
    assert sought.args == [sprint.performance.sequences[0].moments[1].time_s]
    area = panel.findChild(QScrollArea)
    assert area.widget().width() <= area.viewport().width() and panel.width() == 380


def test_the_panel_follows_the_take_and_says_what_was_left_out(qtbot, panel, sprint, tmp_path):
    panel.show_analysis(sprint)
    panel.show_analysis(analysis_of(ski(default_rng(0), rate_hz=30), tmp_path, in_world=False))
    qtbot.waitUntil(lambda: bool(shown(panel, CycleView)))
    words = " ".join(label.text() for label in shown(panel, QLabel))
    assert "Inclination" in words and "path on the slope is not known" in words and "Contact time" not in words
    qtbot.keyClick(shown(panel, QComboBox)[0], Qt.Key.Key_Down)
    (view,) = shown(panel, CycleView)
    assert view.chart["title"] == "Hip angulation (°)" and not view.grab().isNull()
    panel.show_analysis(None)
    assert not shown(panel, QTableView)


def test_a_warning_is_plain_text(qtbot, panel, sprint):
    panel.show_analysis(replace(sprint, performance=replace(sprint.performance, notices=(Notice("x", "<b>x</b>"),))))
    (label,) = (label for label in panel.findChildren(QLabel) if label.text() == "<b>x</b>")
    assert label.textFormat() == Qt.TextFormat.PlainText


def test_the_dialog_previews_and_writes_what_is_chosen(qtbot, dialog, tmp_path):
    choose(dialog, "pdf", "png")
    dialog.form.compare.setChecked(True)
    settle(qtbot, dialog)
    assert dialog.pages.count() >= 4 and dialog.form.request.range_s == (0.2, 1.2)
    with qtbot.waitSignal(dialog.exported, timeout=PATIENCE_MS):
        qtbot.mouseClick(dialog.export_button, LEFT)
    assert {path.name for path in tmp_path.glob("[!.]*")} == {"report.pdf", "moment.png", "comparison.pdf"}


def test_a_file_is_replaced_only_after_asking(qtbot, dialog, tmp_path):
    (path := tmp_path / "motion.trc").write_text("mine")
    choose(dialog, "trc")
    answer(qtbot, dialog, "Keep them")
    assert path.read_text() == "mine"
    answer(qtbot, dialog, "Replace")
    assert path.read_text().startswith("PathFileType")


def test_cancel_leaves_no_file(qtbot, dialog, tmp_path):
    choose(dialog, "mp4", "trc")
    dialog.form.speed.show_value(0.125)
    qtbot.mouseClick(dialog.export_button, LEFT)
    qtbot.waitUntil(lambda: "Writing the video" in dialog.status.text(), timeout=PATIENCE_MS)
    qtbot.mouseClick(dialog.close_button, LEFT)
    settle(qtbot, dialog)
    assert dialog.isVisible() and "cancelled" in dialog.status.text() and not list(tmp_path.iterdir())


def test_closing_during_a_preview_leaves_no_thread(qtbot, sprint, caplog):
    before = set(threading.enumerate())
    dialog = ExportDialog(sprint)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.show()
    dialog.close()
    qtbot.waitUntil(lambda: set(threading.enumerate()) <= before, timeout=PATIENCE_MS)
    assert not caplog.records


def test_a_failure_is_a_sentence_in_the_dialog(qtbot, dialog, tmp_path):
    (tmp_path / "file").touch()
    dialog.form.folder.setText(str(tmp_path / "file"))
    choose(dialog, "trc")
    qtbot.mouseClick(dialog.export_button, LEFT)
    settle(qtbot, dialog)
    assert "Could not write" in dialog.status.text() and dialog.export_button.isEnabled()


def test_long_names_of_moments_fit_on_their_buttons(qtbot, panel, sprint):
    sequence = sprint.performance.sequences[0]
    moments = tuple(replace(moment, label="Steering begins") for moment in sequence.moments)
    performance = replace(sprint.performance, sequences=(replace(sequence, moments=moments),))
    panel.setFixedWidth(332)
    panel.show_analysis(replace(sprint, performance=performance))
    buttons = [each for each in panel.findChildren(QPushButton) if each.text() == "Steering begins"]
    assert buttons
    qtbot.waitUntil(lambda: all(each.isVisible() and each.sizeHint().width() <= each.width() < 200 for each in buttons))
