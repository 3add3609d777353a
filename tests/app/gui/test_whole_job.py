"""With the real analysis, in its own process."""

import multiprocessing
import shutil

import numpy as np

from kinefuse.core.skeleton import KNEES
from kinefuse.core.storage import TakeStore, update_take
from kinefuse.core.training.simulation.takes import VirtualCamera, film_take, write_take
from tests.saved import sprint


def film(folder):
    return write_take(
        film_take(sprint(), [VirtualCamera(-80, "panning"), VirtualCamera(10, "panning")], np.random.default_rng(0)),
        folder,
    )


def test_open_analyse_correct_undo_close_and_reopen(new_coach, tmp_path):
    coach, folder = new_coach(), film(tmp_path / "run 1")
    coach.open(folder)
    assert coach.bench.status.cancel.isVisible() and not coach.bench.export_button.isEnabled()
    coach.click(coach.bench.setup.athlete)
    coach.type("Lane 4")
    knee = coach.analysed().angles.degrees["knee_flexion_l"]
    assert coach.bench.status.verdict.isVisible() and "assumed" in coach.bench.status.assumed.text()

    coach.press("Esc", "Home", *["Shift+Right"] * 4)
    tile = coach.bench.videos.tiles["cam1"]
    at = tile.to_widget(tile.overlay.keypoints(tile.row))[KNEES[0]]
    coach.drag(tile, at, at + 14)
    assert not coach.bench.export_button.isEnabled() and not coach.bench.status.verdict.isVisible()
    corrected = coach.analysed().angles.degrees["knee_flexion_l"]
    assert np.nanmax(abs(corrected - knee)) > 0.5
    coach.press("Ctrl+Z")
    np.testing.assert_allclose(coach.analysed().angles.degrees["knee_flexion_l"], knee, atol=0.05)
    coach.press("Ctrl+Shift+Z")
    coach.analysed()

    coach.press("B")
    coach.type("knee lift, jkl")
    coach.close()
    coach = new_coach()
    recent = coach.window.start_page.recent
    coach.click(recent.viewport(), recent.visualItemRect(recent.item(0)).center().toTuple())
    coach.until(lambda: coach.document)
    assert coach.document.up_to_date and not coach.desk.analyser.busy
    assert (coach.bench.setup.athlete.text(), coach.desk.bookmarks[0].note) == ("Lane 4", "knee lift, jkl")
    np.testing.assert_allclose(coach.document.shown.angles.degrees["knee_flexion_l"], corrected, atol=0.05)
    shared = update_take(folder)
    assert not shared.analysed and len(shared.analysis.corrections.keypoints) == 1


def test_a_day_is_analysed_as_a_queue_and_a_bad_take_does_not_stop_it(coach, day):
    (day / "bad").mkdir()
    (day / "bad/side.keypoints.csv").write_text("<b>nonsense</b>")
    film(day / "new")
    page = coach.window.takes.day
    coach.window.open(day)
    coach.until(lambda: page.isVisible() and not page.background.pending)
    states = lambda: [row.state for row in page.list.rows]  # noqa: E731
    assert states()[:4] == ["Not analysed", "● Good take", "● Good take", "Not analysed"]
    coach.click(page.analyse_all)
    assert states()[3] == "Waiting"
    coach.until(lambda: not coach.desk.analyser.busy and not page.background.pending)
    assert "side.keypoints.csv" in states()[0] and page.summary.text() == "4 of 5 runs analysed"
    coach.activate()
    page.list.setFocus()
    coach.press("Down", "Down", "Down", "Return")
    coach.until(lambda: coach.document)
    assert coach.document.title == "new" and coach.document.up_to_date
    coach.activate()
    coach.press("Ctrl+W")
    assert page.isVisible()


def test_cancelling_a_crash_and_closing_in_mid_analysis_lose_nothing(coach, tmp_path):
    coach.open(folder := film(tmp_path / "take"))
    coach.until(multiprocessing.active_children)
    multiprocessing.active_children()[0].kill()
    coach.until(coach.window.banner.isVisible)
    assert "stopped unexpectedly" in coach.window.banner.text.text()
    coach.click(coach.bench.status.analyse)
    coach.click(coach.bench.status.cancel)
    assert not coach.document.working and coach.document.shown is None
    coach.click(coach.bench.status.analyse)
    coach.click(coach.bench.setup.stature)
    coach.type("1,82")
    coach.close()
    assert not multiprocessing.active_children()
    assert TakeStore(folder).load().work.settings.height_m == 1.82


def test_a_height_typed_during_the_wait_does_not_restart_the_detection(coach, tmp_path):
    coach.open(film(tmp_path / "take"))
    ended = []
    coach.desk.analyser.ended.connect(lambda job, _: ended.append(job.work.settings.height_m))
    coach.document.set("Height", height_m=1.9)
    assert coach.analysed().reconstruction.motion.height_m == 1.9 and ended == [None, 1.9]


def test_analysing_afresh_replaces_a_saved_result_and_keeps_the_work(coach, day):
    coach.open(day / "keypoints")
    coach.press("B", "Esc")
    planted = coach.document.shown.observation.device
    coach.bench.commands.afresh.trigger()
    assert coach.analysed().observation.device != planted and len(coach.desk.bookmarks) == 1


def test_a_changed_file_hides_the_old_result(coach, day):
    coach.open(day / "keypoints")
    shutil.copy(day / "other/cam2.keypoints.csv", day / "keypoints")
    coach.until(lambda: coach.document.check_files() or coach.document.shown is None)
    assert "cam2" in coach.window.banner.text.text() and coach.document.working
    assert coach.bench.player.plot.chart is None and coach.document.tracks["cam1"].fit is None
