import threading
from dataclasses import replace

import pytest
from numpy.random import default_rng
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from kinefuse.app.gui.export.dialog import ExportDialog
from kinefuse.app.gui.export.form import results_folder
from kinefuse.app.gui.state.preferences import Preferences
from kinefuse.core.presentation.staging import ComparedTake
from kinefuse.core.training.simulation.running import run
from tests.results import analysis_of

LEFT = Qt.MouseButton.LeftButton
PATIENCE_MS = 30_000


@pytest.fixture(scope="module")
def sprint(tmp_path_factory):
    return analysis_of(run(default_rng(1), speed_m_s=9, duration_s=1.5, rate_hz=60), tmp_path_factory.mktemp("run"))


@pytest.fixture
def preferences(qtbot):
    return Preferences(None)


@pytest.fixture
def dialog(qtbot, sprint, preferences, tmp_path):
    other = ComparedTake(sprint, 0.25, 0.5)
    qtbot.addWidget(dialog := ExportDialog(sprint, preferences, time_s=0.5, range_s=(0.2, 1.2), other=other))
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


def test_the_dialog_previews_and_writes_what_is_chosen(qtbot, dialog, tmp_path):
    choose(dialog, "pdf", "png")
    settle(qtbot, dialog)
    assert dialog.pages.count() >= 4 and dialog.form.request.range_s == (0.2, 1.2)
    assert dialog.form.request.lined_up_s == (0.5, 0.75)
    with qtbot.waitSignal(dialog.exported, timeout=PATIENCE_MS):
        qtbot.mouseClick(dialog.export_button, LEFT)
    assert {path.name for path in tmp_path.glob("[!.]*")} == {"report.pdf", "moment.png", "comparison.pdf"}


def test_a_file_is_replaced_only_after_asking(qtbot, dialog, tmp_path):
    (path := tmp_path / "motion.trc").write_text("mine")
    choose(dialog, "trc")
    dialog.form.compare.setChecked(False)
    answer(qtbot, dialog, "Cancel")
    assert list(tmp_path.iterdir()) == [path]
    answer(qtbot, dialog, "Keep both")
    assert path.read_text() == "mine" and (tmp_path / "motion_2.trc").read_text().startswith("PathFileType")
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


def test_closing_during_a_preview_leaves_no_thread(qtbot, sprint, preferences, caplog):
    before = set(threading.enumerate())
    dialog = ExportDialog(sprint, preferences)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.show()
    dialog.close()
    qtbot.waitUntil(lambda: set(threading.enumerate()) <= before, timeout=PATIENCE_MS)
    assert not caplog.records


def test_a_failure_is_a_sentence_in_the_dialog(qtbot, dialog, tmp_path):
    (tmp_path / "file").touch()
    dialog.form.folder.setText(str(tmp_path / "file"))
    choose(dialog, "trc")
    dialog.form.compare.setChecked(False)
    qtbot.mouseClick(dialog.export_button, LEFT)
    settle(qtbot, dialog)
    assert "Could not write" in dialog.status.text() and dialog.export_button.isEnabled()


def test_runs_that_share_a_folder_are_exported_to_a_folder_each(sprint):
    results = sprint.take.folder / "results"
    of_a_day = replace(sprint, take=replace(sprint.take, first_file=sprint.take.folder / "IMG_4512.MOV"))
    runs = sprint, replace(sprint, run_title="Runner 2"), of_a_day, replace(of_a_day, run_title="Run 3")
    names = "", "runner-2", "IMG_4512", "IMG_4512-run-3"
    assert [results_folder(run) for run in runs] == [results / name for name in names]
