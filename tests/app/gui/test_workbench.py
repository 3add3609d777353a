import os
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QMessageBox

from kinefuse.app.gui import theme
from kinefuse.app.gui.messages import LogDialog
from kinefuse.app.gui.viewer3d import viewport
from kinefuse.core.errors import KinefuseError
from kinefuse.core.skeleton import ELBOWS
from kinefuse.core.storage import TakeStore
from kinefuse.core.world.result import Verdict
from tests.results import analysis_of
from tests.saved import save, sprint


@pytest.fixture
def opened(coach, day):
    coach.open(day / "keypoints")
    return coach


def drop(window, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    buttons, keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    # Sent to the native window as a desktop does, so that Qt must find a widget under the pointer that takes it.
    at, copy = QPointF(window.rect().center()), Qt.DropAction.CopyAction
    for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
        QApplication.sendEvent(window.windowHandle(), kind(at, copy, data, buttons, keys))


def test_one_playhead_drives_plot_table_and_timeline(opened):
    plot, timeline, angles = opened.bench.player.plot, opened.bench.player.timeline, opened.document.shown.angles
    opened.click(plot.viewport(), (timeline.x_of(0.5), 30))
    assert opened.playhead.time_s == pytest.approx(0.5)
    for column, side in ((1, "l"), (2, "r")):
        assert opened.bench.readings.text_of("knee_flexion", column).startswith(
            f"{angles.degrees[f'knee_flexion_{side}'][30]:.0f}° ±"
        )
    opened.press("V")
    np.testing.assert_array_equal(plot.chart.curves[0].values, angles.velocity("knee_flexion_l"))
    assert opened.bench.player.remark.text().startswith("Shown without ±")
    opened.press("+", "+")
    opened.click(plot.viewport(), (timeline.x_of(0.55), 30))
    assert opened.playhead.time_s == pytest.approx(0.55) and np.ptp(opened.playhead.visible) < 0.4


def test_the_usual_keys(opened):
    playhead, events = opened.playhead, [event.time_s for event in opened.desk.events if event.time_s > 0.01]
    opened.press("Ctrl+Right", "Ctrl+Right")
    assert playhead.time_s == pytest.approx(events[1], abs=1 / 120)
    opened.press("Space", "L", "L")
    assert (playhead.direction, playhead.speed) == (1, 4)
    opened.press("J", "[", "[", "[")
    assert (playhead.direction, playhead.speed) == (-1, 0.5)
    opened.press("K", "R", "End", "Shift+Left", "Space")
    opened.until(lambda: not playhead.playing)
    assert playhead.time_s == pytest.approx(playhead.kept[1])


def test_space_presses_a_button_that_was_reached_with_tab(opened):
    opened.press("Ctrl+3", "Shift+Right")
    opened.bench.setup.trim_start.setFocus()
    opened.press("Space")
    assert opened.document.settings.trim_s[0] == pytest.approx(10 / 60) and not opened.playhead.playing


def test_an_event_is_dragged_and_only_the_measures_are_redone(opened):
    timeline, event, angles = opened.bench.player.timeline, opened.desk.events[2], opened.document.shown.angles
    place, target_s = timeline.place_of(event), opened.playhead.snapped(event.time_s + 0.03)
    opened.drag(timeline, place.toTuple(), (timeline.x_of(target_s), place.y()))
    analysis = opened.analysed()
    assert [each.time_s for each in analysis.performance.events if each.move] == [pytest.approx(target_s)]
    np.testing.assert_equal(analysis.angles.degrees, angles.degrees)
    opened.press("Ctrl+3")
    opened.choose(opened.bench.setup.sport, "General")
    assert opened.analysed().performance.sport == "general"


def test_the_3d_view_draws_orbits_and_plots_a_clicked_joint(opened):
    view = opened.bench.viewport
    opened.press("2", "Shift+Right")
    image = view.renderer.widget.grabFramebuffer().convertToFormat(QImage.Format.Format_RGBA8888)
    red, _, blue, _ = np.array(image.constBits(), int).reshape(-1, 4).T
    assert (red > blue + 80).sum() > 200 and (blue > red + 60).sum() > 200
    opened.click(view.renderer.widget, view.joints_on_screen()[ELBOWS[1]])
    assert opened.bench.player.plot.chart.quantity.key == "elbow_flexion"
    before = view.camera
    opened.drag(view.renderer.widget, (50, 50), (100, 50))
    opened.drag(view.renderer.widget, (50, 50), (50, 90), button=Qt.MouseButton.RightButton)
    assert view.camera.azimuth_deg == before.azimuth_deg - 20 and view.camera.pan[1] > 0
    opened.window.preferences.set(per_view="beside", person_frame=True, trails=True)
    view.look_from_camera("cam2")
    assert view.renderer.widget.grabFramebuffer() != image and view.message.isHidden()


def test_a_closed_dialog_leaves_no_trace(opened):
    def covered():
        image = opened.window.screen().grabWindow(0).toImage()
        points = ((x, y) for x in range(0, image.width(), 20) for y in range(0, image.height(), 20))
        return any(image.pixelColor(*point).name() == "#ff00ff" for point in points)

    opened.until(opened.bench.viewport.renderer.widget.isValid)
    dialog = QDialog(opened.window, styleSheet="background: #ff00ff")
    dialog.resize(900, 600)
    dialog.open()
    opened.until(covered)
    dialog.done(0)
    opened.until(lambda: not covered())


def test_without_opengl_everything_else_works(coach, day, monkeypatch):
    monkeypatch.setattr(viewport, "missing_opengl", lambda: "The driver is missing.")
    coach.open(day / "filmed")
    coach.press("1", "Shift+Right")
    coach.until(lambda: coach.bench.videos.tiles["cam1"].row == 10)
    assert coach.bench.viewport.message.isVisible() and "The driver is missing." in coach.bench.viewport.message.text()


def test_doubts_are_in_plain_sight(coach, tmp_path):
    analysis = analysis_of(sprint(), tmp_path / "<b>take", feet=False)
    verdict = Verdict("poor", ("Move the cameras apart.",), analysis.angles.time_s < 0.2)
    save(replace(analysis, reconstruction=replace(analysis.reconstruction, verdict=verdict, device="<i>CPU")))
    coach.window.preferences.set(angle="ankle_dorsiflexion")
    coach.open(tmp_path / "<b>take")
    bench = coach.bench
    assert "Poor take" in bench.status.verdict.text() and bench.status.text.text() == "Move the cameras apart."
    assert bench.readings.text_of("ankle_dorsiflexion", 1) == "–" and "no camera sees" in bench.player.remark.text()
    assert "Do not trust" in bench.readings.note.text()
    coach.click(bench.status.verdict)
    assert bench.quality.isVisible()
    marked = [label for label in bench.findChildren(QLabel) if "<" in label.text()]
    assert len(marked) == 2 and {label.textFormat() for label in marked} == {Qt.TextFormat.PlainText}


def test_two_takes_are_lined_up_on_an_event(opened, day):
    opened.open(day / "other")
    menu = opened.bench.commands.compare
    menu.popup(opened.window.geometry().center())
    assert [entry.text() for entry in menu.actions()] == ["día 1 / keypoints", "", "Another folder…"]
    opened.click(menu, menu.actionGeometry(menu.actions()[0]).center().toTuple())
    opened.activate()
    opened.until(lambda: opened.desk.other)
    bar, desk = opened.bench.comparison, opened.desk
    opened.choose(bar.mine, "Right touchdown 2")
    mine, theirs = (
        [event.time_s for event in each.shown.performance.events if event.label == "Right touchdown"][1]
        for each in (desk.document, desk.other)
    )
    assert desk.shift_s == pytest.approx(theirs - mine)
    assert opened.bench.other_videos.tiles["cam1"].row == pytest.approx(60 * theirs, abs=1)
    assert opened.bench.player.plot.other_chart is not None and " vs " in opened.bench.player.values[0].text()
    both = len(opened.bench.viewport.describe()[0].solids.faces)
    opened.bench.commands.stop_comparing.trigger()
    assert 2 * len(opened.bench.viewport.describe()[0].solids.faces) == both and not bar.isVisible()


def test_export_gets_todays_notes(opened, tmp_path):
    opened.press("Ctrl+5")
    opened.click(opened.bench.notes.text.viewport())
    opened.type("Stay tall")
    opened.click(opened.bench.export_button)
    assert opened.bench.export_dialog.isVisible() and opened.document.analysis.corrections.notes == "Stay tall"


def test_a_copied_take_saves_its_new_dates_and_so_is_not_read_again(coach, day):
    os.utime(day / "keypoints/cam1.keypoints.csv", ns=(5, 5))
    coach.open(day / "keypoints")
    assert coach.document.up_to_date
    coach.close()
    assert TakeStore(day / "keypoints").overview().fingerprints["cam1"].modified_ns == 5


def test_dropping_a_folder_or_files(coach, day):
    drop(coach.window, day / "other")
    coach.until(lambda: coach.document)
    assert coach.document.up_to_date
    drop(coach.window, *(day / "keypoints").glob("*.csv"))
    coach.until(lambda: coach.document.take.folder.name == "keypoints")
    assert coach.document.up_to_date


def test_an_error_is_a_sentence_and_the_log_can_be_copied(opened, tmp_path):
    (tmp_path / "empty").mkdir()
    opened.window.open(tmp_path / "empty")
    opened.until(opened.window.banner.isVisible)
    assert "empty has no videos" in opened.window.banner.text.text() and opened.document.up_to_date
    opened.window.help_menu.actions()[1].trigger()
    opened.click(opened.window.findChild(LogDialog).copy)
    assert "empty has no videos" in QApplication.clipboard().text()


def test_work_that_cannot_be_saved_is_not_dropped_unasked(opened, monkeypatch):
    def full(*_):
        raise KinefuseError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(TakeStore, "save_work", full)
        patch.setattr(QMessageBox, "exec", lambda _: QMessageBox.StandardButton.Cancel)
        opened.press("B")
        opened.until(opened.window.banner.isVisible)
        assert not opened.window.close()
    folder = opened.document.take.folder
    opened.close()
    assert len(TakeStore(folder).load().work.corrections.bookmarks) == 1


def test_layout_theme_and_units_are_remembered(new_coach, day):
    coach = new_coach()
    coach.open(day / "keypoints")
    coach.window.preferences.set(theme="dark", units="imperial")
    splitter = coach.bench.player.parentWidget()
    coach.drag(splitter.handle(1), (20, 4), (20, -60))
    height = coach.bench.player.height()
    coach.close()
    coach = new_coach()
    coach.open(day / "keypoints")
    assert theme.current() is theme.DARK and "ft" in coach.bench.setup.stature.placeholderText()
    assert coach.bench.player.height() == pytest.approx(height, abs=3)
    assert coach.window.minimumSizeHint().width() < 1200 and coach.window.minimumSizeHint().height() < 600
