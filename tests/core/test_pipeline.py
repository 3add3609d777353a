import os
import shutil
import subprocess
import sys
import threading
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from kinefuse.core import Analysis, Corrections, KinefuseError, Settings, ViewSettings, analyze
from kinefuse.core.analysis import provenance
from kinefuse.core.analysis.staleness import (
    Stage,
    first_outdated,
    read_inputs,
    reusable_views,
    still_current,
    worth_reusing,
)
from kinefuse.core.common import fingerprints
from kinefuse.core.common.notices import Notice
from kinefuse.core.corrections import Bookmark, MovedKeypoint, SideSwap
from kinefuse.core.errors import CancelledError
from kinefuse.core.settings import Pick
from kinefuse.core.sports.result import MovedEvent
from kinefuse.core.training.simulation.takes import VirtualCamera, film_take, write_take
from tests.saved import saved_sprint, sprint


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    views = film_take(sprint(), [VirtualCamera(-80), VirtualCamera(10), VirtualCamera(130)], np.random.default_rng(0))
    return analyze(write_take(views, tmp_path_factory.mktemp("take")), Settings(method="attention"))


def view(**changes):
    return Settings(views={"cam2": ViewSettings(**changes)})


@pytest.mark.parametrize(
    ("settings", "corrections", "stage"),
    [
        (Settings(athlete="A"), Corrections(notes="n", bookmarks=(Bookmark(1.0),)), Stage.DONE),
        (view(), Corrections(), Stage.DONE),
        (Settings(sport="ski"), Corrections(), Stage.MEASURE),
        (Settings(), Corrections(events=(MovedEvent("touchdown", "l", 1.0, 1.1),)), Stage.MEASURE),
        (Settings(height_m=1.9), Corrections(), Stage.RECONSTRUCT),
        (Settings(method="mono"), Corrections(), Stage.RECONSTRUCT),
        (Settings(cameras="moving"), Corrections(), Stage.RECONSTRUCT),
        (Settings(trim_s=(0.0, 1.0)), Corrections(), Stage.RECONSTRUCT),
        (view(offset_s=0.1), Corrections(), Stage.RECONSTRUCT),
        (view(capture_fps=240.0), Corrections(), Stage.RECONSTRUCT),
        (Settings(), Corrections(swaps=(SideSwap("cam1", 0, 3),)), Stage.RECONSTRUCT),
        (Settings(), Corrections(keypoints=(MovedKeypoint("cam1", 0, "nose", 1.0, 1.0),)), Stage.RECONSTRUCT),
        (view(excluded=True), Corrections(), Stage.DETECT),
        (view(quarter_turns=1), Corrections(), Stage.DETECT),
        (view(pick=Pick(0.0, 1.0, 1.0)), Corrections(), Stage.DETECT),
    ],
)
def test_each_change_outdates_the_right_stage(first, settings, corrections, stage):
    previous = replace(first, settings=Settings())
    assert first_outdated(read_inputs(first.take, settings, corrections, {}), previous) == stage


def test_only_later_stages_run(first):
    renamed = analyze(first.take.folder, replace(first.settings, athlete="A"), previous=first)
    assert renamed.performance is first.performance and renamed.settings.athlete == "A"
    skiing = analyze(first.take.folder, replace(first.settings, sport="ski"), previous=first)
    assert skiing.angles is first.angles and skiing.performance.sport == "ski"


def test_a_correction_reaches_the_result_but_not_the_observation(first):
    knee = first.observation.views[0].points_px[40, 9] + 40
    corrections = Corrections(keypoints=(MovedKeypoint("cam1", 40, "left_knee", *knee),))
    after = analyze(first.take.folder, first.settings, corrections=corrections, previous=first)
    assert after.observation.views[0].points_px is first.observation.views[0].points_px
    assert abs(after.angles.degrees["knee_flexion_l"] - first.angles.degrees["knee_flexion_l"])[35:45].max() > 0.5


def test_an_excluded_view_comes_back_without_being_detected_again(first):
    without = analyze(first.take.folder, replace(first.settings, views=view(excluded=True).views), previous=first)
    assert [each.name for each in without.reconstruction.views] == ["cam1", "cam3"]
    assert "cam2" in reusable_views(read_inputs(first.take, first.settings, Corrections(), {}), without)


def test_what_was_said_of_a_view_goes_and_returns_with_it(first):
    said = (
        Notice("odd", "It is odd.", "cam1"),
        Notice("odd", "It is odd.", "cam2"),
        Notice("model", "One is missing."),
    )
    warned = replace(first, observation=replace(first.observation, notices=said, device="CPU"))
    without = analyze(first.take.folder, replace(first.settings, views=view(excluded=True).views), previous=warned)
    assert (without.observation.notices, without.observation.device) == (said[::2], "CPU")
    assert set(analyze(first.take.folder, first.settings, previous=without).observation.notices) == set(said)


def test_a_changed_file_is_detected_again_and_its_corrections_wait(first, tmp_path):
    folder = shutil.copytree(first.take.folder, tmp_path / "moved")
    swap = SideSwap("cam2", 0, 30, file_sha256=first.fingerprints["cam2"].sha256)
    path = folder / "cam2.keypoints.csv"
    path.write_text("".join(path.read_text().splitlines(keepends=True)[:-5]))
    after = analyze(folder, first.settings, corrections=Corrections(swaps=(swap,)), previous=first)
    assert len(after.observation.views[1].time_s) == len(first.observation.views[1].time_s) - 5
    assert after.observation.views[0].points_px is first.observation.views[0].points_px
    assert after.observation.views[0].source.parent == folder
    assert after.corrected_views[1] is after.observation.views[1] and after.corrections.swaps == (swap,)
    assert any("corrections to cam2 are not applied" in warning for warning in after.warnings)


def test_renamed_files_are_not_detected_again_and_keep_their_corrections(first, tmp_path):
    folder = shutil.copytree(first.take.folder, tmp_path / "moved")
    (folder / "cam1.keypoints.csv").rename(folder / "side.keypoints.csv")
    (folder / "cam2.keypoints.csv").rename(folder / "spare.keypoints.csv")
    odd = Notice("odd", "cam1.keypoints.csv is odd.", "cam1")
    warned = replace(first, observation=replace(first.observation, notices=(odd,)))
    corrections = Corrections(swaps=(SideSwap("cam1", 0, 3, file_sha256=first.fingerprints["cam1"].sha256),))
    settings = replace(first.settings, views=view(excluded=True).views)
    after = analyze(folder, settings, corrections=corrections, previous=warned)
    assert [each.name for each in (*after.observation.views, *after.spare_views)] == ["cam3", "side", "spare"]
    assert after.observation.views[1].points_px is first.observation.views[0].points_px
    assert after.corrected_views[1].sides_given[:4].any()
    assert after.observation.notices == (Notice("odd", "side.keypoints.csv is odd.", "side"),)


@pytest.mark.parametrize(
    "settings",
    [
        Settings(method="mono", cameras="fixed"),
        Settings(method="attention", calibration=Path("lab.toml")),
        Settings(cameras="moving", calibration=Path("lab.toml")),
    ],
)
def test_a_setting_that_does_nothing_is_refused(first, settings):
    with pytest.raises(KinefuseError, match="does nothing with"):
        analyze(first.take.folder, settings)


def test_only_what_other_weights_made_is_redone(tmp_path, monkeypatch):
    def use(folder, **files):
        (tmp_path / folder).mkdir()
        for name, text in files.items():
            (tmp_path / folder / f"{name}.safetensors").write_text(text)
        (tmp_path / folder / "card.md").write_text(folder)
        monkeypatch.setenv("KINEFUSE_WEIGHTS", str(tmp_path / folder))

    analysis = saved_sprint(tmp_path / "take", video=True)
    use("first", lifter="a", blazepose="a")
    analysis = replace(analysis, provenance=provenance.running("blazepose"))
    inputs = read_inputs(analysis.take, Settings(sport="ski"), Corrections(), {})
    use("another card", lifter="a", blazepose="a")
    assert still_current(analysis) is analysis and first_outdated(inputs, analysis) == Stage.MEASURE
    use("another lifter", lifter="b", blazepose="a")
    assert not isinstance(kept := still_current(analysis), Analysis) and kept.observation is analysis.observation
    assert first_outdated(inputs, analysis) == Stage.RECONSTRUCT
    assert first_outdated(replace(inputs, settings=Settings()), analysis) == Stage.DONE
    use("another detector", lifter="a", blazepose="b")
    assert still_current(analysis) is None
    assert worth_reusing(inputs, analysis) is analysis
    turned = Settings(views={"cam1": ViewSettings(quarter_turns=1)})
    assert worth_reusing(replace(inputs, settings=turned), analysis) is None


def test_a_changed_calibration_outdates_the_result(tmp_path):
    (path := tmp_path / "cameras.toml").write_text("a")
    settings, analysis = Settings(calibration=path), saved_sprint(tmp_path / "take")
    sha256 = read_inputs(analysis.take, settings, Corrections(), {}).calibration_sha256
    analysis = replace(analysis, calibration_sha256=sha256)
    assert first_outdated(read_inputs(analysis.take, settings, Corrections(), {}), analysis) == Stage.DONE
    path.write_text("b")
    assert first_outdated(read_inputs(analysis.take, settings, Corrections(), {}), analysis) == Stage.RECONSTRUCT


def test_a_large_file_is_read_again_only_when_its_date_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(fingerprints, "ALWAYS_READ_BYTES", 2)
    (path := tmp_path / "a.mp4").write_bytes(b"abcd")
    known = fingerprints.fingerprint(path)
    assert fingerprints.fingerprint(path, [known]) is known
    os.utime(path, ns=(1, 1))
    assert fingerprints.fingerprint(path, [known]) == known
    path.write_bytes(b"abce")
    assert fingerprints.fingerprint(path, [known]) != known


def test_progress_rises_to_one_and_cancel_stops_it(first):
    shares, cancel = [], threading.Event()
    analyze(first.take.folder, first.settings, progress=lambda _, done: shares.append(done))
    assert shares == sorted(shares) and shares[-1] == 1
    with pytest.raises(CancelledError):
        analyze(first.take.folder, progress=lambda *_: cancel.set(), cancel=cancel)


def test_a_saved_take_opens_without_torch_or_qt(tmp_path):
    saved_sprint(tmp_path)
    code = (
        "import sys; from kinefuse.core.storage import update_take; assert not update_take(sys.argv[1]).analysed;"
        "assert not {'torch', 'openvino', 'PySide6'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code, tmp_path], check=True)
