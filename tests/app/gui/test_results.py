import pytest
from numpy.random import default_rng
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLabel, QPushButton, QScrollArea

from kinefuse.app.gui.panels.chart_view import ChartView
from kinefuse.app.gui.panels.kinogram import Frame
from kinefuse.app.gui.panels.tables import FigureTable, RowsTable
from kinefuse.app.gui.state.address import Address
from kinefuse.app.gui.state.document import load
from kinefuse.core.training.simulation.skiing import ski
from tests.results import analysis_of, figures_of
from tests.saved import save


def shown(widget, kind, name=None):
    children = (child for child in widget.findChildren(kind) if child.isVisible())
    return [child for child in children if name in (None, child.accessibleName())]


def results_of(coach, folder):
    coach.open(folder)
    coach.bench.show_page("Results")
    coach.until(lambda: shown(coach.bench.results, RowsTable))
    return coach.bench.results


def texts(table):
    model = table.model()
    return [[model.index(i, j).data() for j in range(model.columnCount())] for i in range(model.rowCount())]


def press(coach, panel, words):
    coach.click(next(each for each in shown(panel, QPushButton) if each.text() == words))


def test_the_step_table_shows_every_measure_and_goes_with_the_playhead(coach, day):
    panel = results_of(coach, day / "keypoints")
    steps = next(table for table in coach.desk.shown.performance.tables if table.key == "steps")
    (table,), area = shown(panel, RowsTable, "Steps"), panel.findChild(QScrollArea)
    last = table.visualRect(table.model().index(len(steps.columns) - 1, 2))
    assert table.viewport().rect().contains(last) and area.widget().width() <= area.viewport().width()
    coach.click(table.viewport(), last.center().toTuple())
    assert coach.playhead.time_s == coach.playhead.snapped(steps.rows[2].time_s)
    coach.playhead.seek(steps.rows[-1].time_s)
    assert {index.column() for index in table.selectedIndexes()} == {len(steps.rows) - 1}
    press(coach, panel, "Whole table")
    (whole,) = shown(panel.large, RowsTable)
    assert whole.model().columnCount() == len(steps.columns) and not whole.horizontalScrollBar().maximum()


def test_speeds_can_be_read_in_kilometres_an_hour(coach, day):
    panel = results_of(coach, day / "keypoints")
    speed = next(f for f in coach.desk.shown.performance.headline if f.quantity.unit == "m/s").estimate.value
    shown(panel, QComboBox, "Speed unit")[0].activated.emit(1)
    labels = shown(panel, QLabel)
    assert f"{3.6 * speed:.1f} km/h" in [each.text() for each in labels]
    assert all(each.textFormat() == Qt.TextFormat.PlainText for each in labels)
    coach.desk.preferences.set(speed_unit="m/s")


def test_a_compared_run_has_its_figures_and_curves_beside_this_ones(coach, day):
    panel = results_of(coach, day / "keypoints")
    coach.desk.compare(load(Address(day / "other")))
    coach.until(lambda: shown(panel, FigureTable, "Both runs"))
    mine, theirs = (
        figures_of(each.shown.performance)["step_rate"].value for each in (coach.document, coach.desk.other)
    )
    row = next(row for row in texts(shown(panel, FigureTable, "Both runs")[0]) if row[0].startswith("Step rate"))
    numbers = [float(cell.split()[0].replace("−", "-")) for cell in row[1:]]
    assert numbers == pytest.approx([mine, theirs, mine - theirs], abs=0.006)
    (view,) = shown(panel, ChartView)
    assert any("Other" in key["label"] for key in view.chart["legend"]) and not view.grab().isNull()


def test_the_coach_chooses_the_kinograms_camera_and_a_frame_goes_to_its_moment(coach, day):
    panel = results_of(coach, day / "filmed")
    coach.until(lambda: any(not each.picture.isNull() for each in shown(panel, Frame)))
    assert any(each.text().endswith("from cam1") for each in shown(panel.kinogram, QLabel))
    coach.choose(panel.kinogram.camera, "cam2")
    coach.until(lambda: any(each.text().endswith("from cam2") for each in shown(panel.kinogram, QLabel)))
    assert coach.document.settings.kinogram_view == "cam2" and coach.document.up_to_date
    coach.click(shown(panel, Frame)[1])
    assert coach.playhead.time_s == coach.playhead.snapped(coach.desk.shown.performance.sequences[0].moments[1].time_s)
    press(coach, panel, "Larger")
    coach.until(lambda: any(not each.picture.isNull() for each in shown(panel.large, Frame)))
    assert shown(panel.large, Frame)[0].width() > 200


def test_a_long_name_makes_its_row_taller_and_no_row_is_cut_off(coach, day):
    (table,) = shown(results_of(coach, day / "keypoints"), FigureTable, "Left against right")
    names = [row[0] for row in texts(table)]
    short, long = (
        next(row for row, name in enumerate(names) if name.startswith(words))
        for words in ("Step rate", "Thigh separation at touchdown")
    )
    coach.until(lambda: table.rowHeight(long) > table.rowHeight(short))
    assert table.viewport().rect().contains(table.visualRect(table.model().index(len(names) - 1, 3)))


def test_an_angle_chosen_for_a_runner_does_not_hide_a_skiers_inclination(coach, day):
    save(analysis_of(ski(default_rng(0), duration_s=4, rate_hz=30), day / "skier"))
    coach.open(day / "keypoints")
    coach.desk.choose_chart("hip_flexion")
    coach.open(day / "skier")
    assert coach.desk.chart.quantity.key == "inclination"
    coach.desk.choose_chart("knee_flexion")
    assert coach.desk.chart.quantity.key == "knee_flexion"
    coach.open(day / "keypoints")
    assert coach.desk.chart.quantity.key == "hip_flexion"
