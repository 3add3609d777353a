import io
import json
import pickle
import shutil
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kinefuse.core import Analysis, Corrections, KinefuseError, Settings, ViewSettings
from kinefuse.core.corrections import Bookmark, MovedKeypoint, SideSwap
from kinefuse.core.settings import Pick
from kinefuse.core.sports.result import MovedEvent
from kinefuse.core.storage import TakeStore, Work, places, update_take
from kinefuse.core.storage.archive import DAMAGE, read_result, without_draws
from kinefuse.core.storage.schema import NewerFormatError
from kinefuse.core.storage.state import run_states
from kinefuse.core.storage.work import merge
from kinefuse.core.storage.work_file import WorkFile, decode_work, encode_work
from tests.saved import saved_sprint

WORK = Work(
    Settings(
        "Åse 選手", 1.8, "sprint", trim_s=(0.1, 1.2), views={"cam2": ViewSettings(False, 1, 0.2, 240.0, Pick(1, 2, 3))}
    ),
    Corrections(
        (MovedKeypoint("cam1", 3, "nose", 1.5, 2.5),),
        (SideSwap("cam1", 1, 2),),
        (MovedEvent("touchdown", "l", 0.5, 0.6),),
        (Bookmark(0.4, "=1+1"),),
        "Line one\nline two",
    ),
)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return saved_sprint(tmp_path_factory.mktemp("original"))


@pytest.fixture
def folder(original, tmp_path):
    return shutil.copytree(original.take.folder, tmp_path / "moved é")


def noted(notes, *times):
    return Work(corrections=Corrections(notes=notes, bookmarks=tuple(map(Bookmark, times))))


def rewrite(folder, change):
    path = folder / ".kinefuse/take.result.zip"
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, change(name, data))


def npy(array):
    np.save(stream := io.BytesIO(), array)
    return stream.getvalue()


def test_a_moved_take_comes_back_whole_and_needs_no_analysis(original, folder):
    update = update_take(folder)
    assert not update.analysed
    np.testing.assert_equal(plain(update.analysis.reconstruction), plain(without_draws(original).reconstruction))
    np.testing.assert_equal(plain(update.analysis.angles), plain(original.angles))
    np.testing.assert_equal(plain(update.analysis.performance), plain(original.performance))
    assert {view.source.parent for view in update.analysis.observation.views} == {folder}
    assert str(original.take.folder).encode() not in (folder / ".kinefuse/take.result.zip").read_bytes()


def plain(value):
    if hasattr(value, "__dataclass_fields__"):
        return {name: plain(getattr(value, name)) for name in value.__dataclass_fields__}
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, tuple) else value


def test_work_comes_back(folder):
    TakeStore(folder).save_work(WORK, Work())
    assert TakeStore(folder).load().work == WORK


def test_overrides_are_kept_unless_the_analysis_refuses_them(folder):
    assert update_take(folder, {"sport": "general", "athlete": "A"}).analysed
    with pytest.raises(KinefuseError, match="no sport"):
        update_take(folder, {"sport": "chess"})
    again = update_take(folder)
    assert not again.analysed and (again.analysis.settings.athlete, again.analysis.performance.sport) == (
        "A",
        "general",
    )


def test_swaps_are_to_be_checked_once_another_detector_has_replaced_the_one_they_mended(original, folder):
    store = TakeStore(folder)
    store.save_result(replace(original, provenance=replace(original.provenance, detector_sha256="earlier")))
    store.save_work(Work(Settings(method="mono"), Corrections(swaps=(SideSwap("cam1", 1, 2),))), Work())
    assert "Check your left-right swaps in cam1" in update_take(folder, redo_older=True).notices[0]
    assert not update_take(folder, redo_older=True).notices


def test_the_state_follows_settings_and_files(folder):
    assert run_states(folder)[0].up_to_date
    TakeStore(folder).save_work(noted("a note"), Work())
    assert run_states(folder)[0].up_to_date
    (folder / "cam2.keypoints.csv").unlink()
    assert run_states(folder)[0].grade == "good" and not run_states(folder)[0].up_to_date
    assert "does not exist" in run_states(folder / "gone")[0].problem


def test_some_files_of_a_folder_are_a_take_of_their_own(folder):
    files = sorted(folder.glob("*.csv"))
    TakeStore(folder, files[:1]).save_work(noted("one"), Work())
    assert TakeStore(folder, files[:1]).load().result is None
    assert TakeStore(folder, files).load().work == Work() and TakeStore(folder, files).load().result is not None


def test_two_windows_keep_each_others_work(folder):
    one, other = TakeStore(folder), TakeStore(folder)
    one.save_work(first := replace(noted("mine", 1.0), settings=Settings(height_m=1.7)), Work())
    other.save_work(replace(noted("theirs", 2.0), settings=Settings(athlete="B")), Work())
    one.save_work(replace(first, corrections=noted("mine, longer").corrections), first)
    assert one.load().work == replace(noted("mine, longer\n\ntheirs", 2.0), settings=Settings("B", 1.7))


def test_writers_at_the_same_moment_lose_nothing(folder):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda time_s: TakeStore(folder).save_work(noted("", float(time_s)), Work()), range(12)))
    assert sorted(mark.time_s for mark in TakeStore(folder).load().work.corrections.bookmarks) == list(range(12))


def test_deleting_my_note_keeps_the_other_windows():
    assert merge(noted("a b"), noted(""), noted("a b\n\ntheirs")).corrections.notes.strip() == "theirs"
    assert merge(noted("e"), noted("e2"), noted("the end\n\ne")).corrections.notes == "the end\n\ne2"


def test_a_read_only_folder_is_saved_elsewhere(folder, monkeypatch):
    write = places._write

    def refuse(path, fill):  # Permissions do not hold back root, which tests may run as.
        if folder in path.parents:
            raise KinefuseError("read-only")
        write(path, fill)

    with monkeypatch.context() as patch:
        patch.setattr(places, "_write", refuse)
        assert update_take(folder, {"sport": "general"}).notices == ()
        assert not update_take(folder).analysed and not (folder / ".kinefuse/take.json").exists()
    update_take(folder, {"athlete": "A"})
    assert decode_work((folder / ".kinefuse/take.json").read_bytes()).work.settings == Settings("A", sport="general")


def test_work_on_a_read_only_folder_follows_it_and_stays_with_the_original(folder, tmp_path):
    shutil.rmtree(folder / ".kinefuse")
    (folder / ".kinefuse").touch()  # A file in the way holds back root too.
    TakeStore(folder).save_work(noted("on the card"), Work())
    copy = TakeStore(shutil.copytree(folder, tmp_path / "copy", ignore=shutil.ignore_patterns(".*")))
    assert copy.load().work == noted("on the card")
    copy.save_work(noted("at home"), noted("on the card"))
    assert (copy.load().work, TakeStore(folder).load().work) == (noted("at home"), noted("on the card"))
    TakeStore(folder).save_work(noted("later"), noted("on the card"))
    assert copy.load().work == noted("at home")
    assert TakeStore(folder.rename(tmp_path / "moved")).load().work == noted("later")


def test_a_kill_in_mid_write_leaves_the_previous_state(folder):
    TakeStore(folder).save_work(noted("kept"), Work())
    code = """
import os, sys, pathlib, numpy
from kinefuse.core.storage import TakeStore
store = TakeStore(pathlib.Path(sys.argv[1]))
result = store.load().result
numpy.lib.format.write_array = lambda stream, *_, **__: (stream.write(b"x" * 99999), os._exit(9))
with store._places.lock():
    store.save_result(result)
"""
    assert subprocess.run([sys.executable, "-c", code, folder]).returncode == 9
    assert not update_take(folder, {"athlete": "A"}).analysed
    assert TakeStore(folder).load().work.corrections.notes == "kept"


def test_damaged_work_is_set_aside_and_the_last_analysis_stands_in(folder):
    (folder / ".kinefuse/take.json").write_text('{"format": 1, "settings": {"athl')
    saved = TakeStore(folder).load()
    assert "take.json is damaged" in saved.notices[0] and isinstance(saved.result, Analysis)
    TakeStore(folder).save_work(noted("new"), saved.work)
    assert next(folder.glob(".kinefuse/take.damaged-*")).read_text().endswith("athl")


def test_a_damaged_result_keeps_the_work_and_if_it_can_the_detection(folder):
    TakeStore(folder).save_work(WORK, Work())
    rewrite(folder, lambda name, data: npy(np.zeros(3)) if "/measured/" in name else data)
    saved = TakeStore(folder).load()
    assert saved.result is not None and not isinstance(saved.result, Analysis)
    (folder / ".kinefuse/take.result.zip").write_bytes(b"PK")
    saved = TakeStore(folder).load()
    assert (saved.work, saved.result) == (WORK, None) and "damaged" in saved.notices[0]


@pytest.mark.parametrize("text", ['{"format": 3, "settings": 7}', '{"format": 3, "runs": [{}]}'])
def test_a_newer_format_is_neither_read_nor_overwritten(folder, text):
    (path := folder / ".kinefuse/take.json").write_text(text)
    for attempt in (TakeStore(folder).load, lambda: TakeStore(folder).save_work(WORK, Work())):
        with pytest.raises(KinefuseError, match="newer Kinefuse"):
            attempt()
    assert path.read_text() == text


def test_a_pickle_in_a_take_is_not_run(folder, tmp_path):
    class Marker:
        def __reduce__(self):
            return open, (str(tmp_path / "ran"), "w")

    for payload in (npy(np.array([Marker()])), pickle.dumps(Marker())):
        rewrite(folder, lambda name, data, payload=payload: payload if name.endswith(".npy") else data)
        assert TakeStore(folder).load().result is None and not (tmp_path / "ran").exists()


def test_paths_named_in_a_take_are_ignored(folder, tmp_path):
    (outside := tmp_path / "outside.toml").write_text("")
    named = {"format": 1, "settings": {"calibration": str(outside)}, "corrections": {}}
    (folder / ".kinefuse/take.json").write_text(json.dumps(named))
    rewrite(folder, lambda _, data: data.replace(b'"cam1.key', b'"../cam1.key'))
    saved = TakeStore(folder).load()
    assert saved.work.settings.calibration is saved.result.settings.calibration is None
    assert saved.result.observation.views[0].source == folder / "cam1.keypoints.csv"


def test_links_out_of_a_take_are_not_followed(folder, tmp_path):
    outside = (folder / ".kinefuse").rename(tmp_path / "outside")
    (folder / ".kinefuse").symlink_to(outside)
    assert TakeStore(folder).load().result is None
    TakeStore(folder).save_work(WORK, Work())
    assert [path.name for path in outside.iterdir()] == ["take.result.zip"] and TakeStore(folder).load().work == WORK


def test_the_calibration_travels_with_the_take(folder, tmp_path):
    (path := tmp_path / "lab.toml").write_text("[cam1]")
    TakeStore(folder).save_work(Work(Settings(calibration=path)), Work())
    path.unlink()
    assert TakeStore(folder.rename(tmp_path / "again")).load().work.settings.calibration.read_text() == "[cam1]"


def test_some_files_of_a_folder_keep_their_work_when_renamed(folder):
    (third := folder / "cam3.keypoints.csv").write_text("another take's")
    one, other = folder / "cam1.keypoints.csv", folder / "cam2.keypoints.csv"
    TakeStore(folder, [one, other]).save_work(WORK, Work())
    other = other.rename(folder / "side.keypoints.csv")
    assert TakeStore(folder, [one, other]).load().work.settings.views == {"side": WORK.settings.view("cam2")}
    assert TakeStore(folder, [one, third]).load().work == Work()


def test_work_follows_files_that_exchange_names_or_go_and_return(folder, tmp_path):
    one, other = folder / "cam1.keypoints.csv", folder / "cam2.keypoints.csv"
    TakeStore(folder).save_work(WORK, Work())
    away = other.rename(tmp_path / "away")
    one.rename(other)
    work = (store := TakeStore(folder)).load().work
    assert work.settings.view("cam2") == ViewSettings() and work.corrections.swaps[0].view == "cam2"
    store.save_work(replace(work, settings=replace(work.settings, athlete="B")), work)
    away.rename(one)
    work = TakeStore(folder).load().work
    assert work.settings.views == {"cam1": WORK.settings.view("cam2")} and work.corrections.swaps[0].view == "cam2"


def test_two_windows_on_different_clocks_do_not_repeat_a_mark(folder):
    TakeStore(folder).save_work(
        replace(noted("", 0.5), settings=Settings(views={"cam2": ViewSettings(offset_s=0.2)})), Work()
    )
    base = TakeStore(folder).load().work
    views = {**base.settings.views, "cam1": ViewSettings(excluded=True)}
    TakeStore(folder).save_work(replace(base, settings=replace(base.settings, views=views)), base)
    marks = (replace(base.corrections.bookmarks[0], note="seen"), Bookmark(0.9))
    TakeStore(folder).save_work(replace(base, corrections=replace(base.corrections, bookmarks=marks)), base)
    assert TakeStore(folder).load().work.corrections.bookmarks == (Bookmark(0.3, "seen"), Bookmark(0.7))


def test_a_misspelt_setting_is_damage_and_not_a_default(folder):
    (folder / ".kinefuse/take.json").write_text('{"format": 2, "runs": [{"heigth_m": 1.9}]}')
    assert "heigth_m" in TakeStore(folder).load().notices[0]


@given(st.text(), st.text(), st.floats(allow_nan=False, allow_infinity=False))
def test_any_text_and_time_survive(athlete, note, time_s):
    work = Work(Settings(athlete), Corrections(bookmarks=(Bookmark(time_s, note),), notes=note))
    assert decode_work(encode_work(WorkFile({1: work}, {}))).work == work


@given(
    st.integers(0, 1800), st.integers(0, 30), st.binary(max_size=6) | st.sampled_from([b"null", b"-1", b"[]", b'""'])
)
def test_any_damage_to_the_work_is_refused_cleanly(start, length, junk):
    data = encode_work(WorkFile({1: WORK}, {}))
    try:
        file = decode_work(data[:start] + junk + data[start + length :])
    except (ValueError, NewerFormatError):
        return
    assert decode_work(encode_work(file)) == file


@given(st.floats(0, 1), st.binary(min_size=1, max_size=8))
def test_any_damage_to_the_result_is_noticed_or_harmless(original, tmp_path_factory, place, junk):
    data = (original.take.folder / ".kinefuse/take.result.zip").read_bytes()
    start = int(len(data) * (1 - place**4))  # Mostly in the directory at the end, which no checksum covers.
    (path := tmp_path_factory.getbasetemp() / "fuzzed.zip").write_bytes(data[:start] + junk + data[start + len(junk) :])
    try:
        result = read_result(path, original.take)
    except DAMAGE:
        return
    np.testing.assert_array_equal(result.observation.views[0].points_px, original.observation.views[0].points_px)
    if isinstance(result, Analysis):
        np.testing.assert_equal(result.angles.degrees, original.angles.degrees)
