"""Older results, and marks while the clock moves. With the real analysis."""

import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from kinefuse.core import Settings
from kinefuse.core.corrections import SideSwap
from kinefuse.core.skeleton import JOINTS, KNEES, LEGS, swapped_order
from kinefuse.core.storage import TakeStore, Work
from kinefuse.core.training.simulation.takes import VirtualCamera, film_take, write_take
from tests.keypoint_files import scored, write_openpose
from tests.results import FLAWLESS
from tests.saved import sprint


@pytest.fixture
def old_take(tmp_path):
    return shutil.copytree(Path(__file__).parents[2] / "fixtures" / "take-format-1", tmp_path / "old")


def frames_of_marks(coach, view):
    """The frames of that view on which the window shows the trim, the bookmarks and the moved events."""
    moved_s = [event.time_s for event in coach.desk.events if event.move]
    times_s = [*coach.document.settings.trim_s, *(mark.time_s for mark in coach.desk.bookmarks), *moved_s]
    track = coach.document.tracks[view]
    return pytest.approx([(time_s - track.time_s[0]) * track.rate_hz for time_s in times_s], abs=0.02)


def test_an_older_result_opens_as_it_was_and_is_offered_for_analysis_again(coach, old_take):
    coach.open(old_take)
    status, work = coach.bench.status, coach.document.work
    assert coach.document.up_to_date and not coach.desk.analyser.busy and coach.bench.export_button.isEnabled()
    assert "Kinefuse 0.1.0" in status.text.text()
    coach.click(status.again)
    analysis = coach.analysed()
    assert analysis.provenance.is_current and not status.again.isVisible() and coach.document.work == work


def test_marks_stay_on_their_frames_through_leaving_out_a_rate_undo_and_renaming(coach, old_take):
    coach.open(old_take)
    frames = frames_of_marks(coach, "cam2").expected
    coach.document.use_view("cam1", False)
    assert frames_of_marks(coach, "cam2") == frames
    coach.analysed()
    assert frames_of_marks(coach, "cam2") == frames
    assert coach.bench.notes.rows[0].mark.time_s == pytest.approx(0.4, abs=1e-4)
    coach.document.set_view("Rate", "cam2", capture_fps=66.0)
    coach.analysed()
    assert frames_of_marks(coach, "cam2") == frames
    coach.press("Ctrl+Z", "Ctrl+Z")
    assert coach.analysed().settings.trim_s == (0.05, 1.05)
    coach.press("Ctrl+W")
    (old_take / "cam1.keypoints.csv").rename(old_take / "side.keypoints.csv")
    coach.open(old_take)
    coach.analysed()
    assert frames_of_marks(coach, "cam2") == frames and coach.document.tracks["side"].placed(20).any()


def test_a_trim_made_before_any_result_follows_a_rate_set_after_it(coach, day):
    shutil.rmtree(day / "filmed/.kinefuse")
    coach.open(day / "filmed")
    coach.document.cancel()
    coach.until(lambda: len(coach.document.tracks) == 2)
    coach.document.set("Trim", trim_s=(0.4, 1.2))
    coach.document.set_view("Rate", "cam1", capture_fps=240.0)
    assert coach.document.settings.trim_s == pytest.approx((0.1, 0.3))
    assert coach.document.tracks["cam1"].row_at(0.1) == 24


def test_what_a_method_ignores_cannot_be_chosen_and_comes_back(coach, old_take):
    coach.open(old_take)
    setup = coach.bench.setup
    coach.document.set("Method", method="attention")
    assert not setup.choices["cameras"].isEnabled() and not setup.calibration.isEnabled()
    assert coach.analysed().settings.cameras == "auto"
    coach.document.set("Method", method="auto")
    assert setup.choices["cameras"].isEnabled() and setup.choices["cameras"].currentText() == "All fixed"


def test_imported_keypoints_beside_videos_are_reopened_only_when_they_change(coach, day):
    folder, store = day / "filmed", TakeStore(day / "filmed")
    for view in store.load().result.observation.views:
        write_openpose(folder / f"{view.name}_json", [scored(view) * [0.2, 0.2, 1]])  # The videos are a fifth the size.
    coach.open(folder)
    document, changes = coach.document, []
    document.files_changed.connect(lambda: changes.append(True))
    document.set("Detector", detector="imported", method="mono")
    coach.analysed()
    document.check_files()
    coach.until(lambda: not document._reader.pending)
    assert not changes and coach.document is document
    min((folder / "cam1_json").iterdir()).unlink()
    coach.until(lambda: changes or document.check_files())


def test_in_a_stretch_that_the_detector_swapped_the_coach_works_on_the_results_sides(coach, tmp_path):
    (filmed,) = film_take(sprint(duration_s=1.2), [VirtualCamera(90)], np.random.default_rng(0), FLAWLESS)
    true_px, points = filmed.view.points_px, filmed.view.points_px.copy()
    points[30:45] = points[30:45][:, swapped_order(LEGS)]
    write_take([replace(filmed, view=replace(filmed.view, points_px=points))], tmp_path / "take")
    TakeStore(tmp_path / "take").save_work(Work(Settings(height_m=1.8)), Work())
    row = 34 + int(np.ptp(true_px[34:41, KNEES, 0], axis=1).argmax())
    coach.open(tmp_path / "take")
    coach.analysed()
    coach.playhead.seek(row / 60)
    tile, document = coach.bench.videos.tiles["cam1"], coach.document
    coach.until(lambda: tile.row == row)
    np.testing.assert_allclose(tile.overlay.keypoints(row), true_px[row], atol=0.1)

    at = tile.to_widget(true_px[row])[KNEES[0]]
    coach.drag(tile, at, at + 5)
    assert document.corrections.keypoints[0].joint == JOINTS[KNEES[0]]
    coach.analysed()
    to_knees = np.linalg.norm(tile.overlay.refined(row)[KNEES] - true_px[row, KNEES[0]], axis=-1)
    assert to_knees[0] < to_knees[1] / 2

    shown = np.array([tile.overlay.keypoints(each) for each in range(25, 50)])
    for expected in (shown[:, swapped_order(LEGS)], shown):
        document.swap_sides(SideSwap("cam1", 25, 49, "legs", document.sha256("cam1")))
        np.testing.assert_allclose([tile.overlay.keypoints(each) for each in range(25, 50)], expected)


def test_a_slow_stretch_set_on_the_camera_card_shortens_the_clock_until_it_is_reset(coach, day):
    coach.open(day / "other")
    coach.bench.show_page("Setup")
    card = coach.bench.setup.cards["cam1"]
    assert not card.slow_motion.isVisible()
    card.slowed.trigger()
    for number, value in ((card.slow_motion.start, 0.4), (card.slow_motion.stop, 0.6), (card.slow_motion.factor, 2)):
        number.setValue(value)
    card.mirrored.trigger()
    coach.document.use_view("cam2", False)
    fit = coach.analysed().reconstruction.views[0]
    assert card.slow_motion.isVisible() and fit.mirrored and fit.take_time_s(1.0) == pytest.approx(0.9)
    coach.click(card.reset)
    assert coach.document.settings.view("cam1").slow_motion is None
