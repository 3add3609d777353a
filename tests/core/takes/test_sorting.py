import shutil
from datetime import timedelta
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kinefuse.core.storage.day import open_day
from kinefuse.core.takes.clocks import chances
from kinefuse.core.takes.day import DayTake
from kinefuse.core.takes.shots import Shot
from kinefuse.core.takes.sorting import LIKELY, MOVED, SURE, UNHEARD
from kinefuse.core.video.recording import Recording
from tests.days import MORNING, Phone, copy_with, lay_out, score, small_footage
from tests.footage import numbered_frame, write_video

MIXED = [
    Phone("IMG_{number:04}.MOV", 4512, "iPhone 13", 0),
    Phone("VID_{time:%Y%m%d_%H%M%S}.mp4", clock_s=-3597, stamps_end=True),
    Phone("IMG_{number:04}.MOV", 873, "iPhone 13", 412),
]
IN_FOLDERS = [Phone("IMG_{number:04}.mp4", clock_s=s, folder=f) for s, f in ((0, "A"), (7200, "B"), (-95, "C/DCIM"))]
STRIPPED = [Phone("{code}.mp4", clock_s=None)] * 3


@pytest.fixture
def footage(tmp_path_factory):
    return small_footage(tmp_path_factory.getbasetemp())


def stamped(filmed, path, seconds, sound=False):
    return copy_with(filmed.path, path, {"creation_time": f"{MORNING + timedelta(seconds=seconds):%FT%T}Z"}, sound)


@pytest.mark.parametrize(
    ("phones", "sound"),
    [
        (MIXED, False),
        (IN_FOLDERS, False),
        (STRIPPED, True),
        ([*MIXED[:2], STRIPPED[0]], True),
        ([Phone("{code}.mp4", clock_s=None, folder=name) for name in ("North", "South", "East")], True),
    ],
)
def test_every_file_finds_its_take(tmp_path, footage, phones, sound):
    truth = lay_out(tmp_path, footage, phones, np.random.default_rng(0), sound=sound)
    files = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")}
    day = open_day([tmp_path])
    right, doubtful, unmarked = score(day, truth)
    assert (right, unmarked) == (len(truth), 0) and day.is_guess
    assert files == {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")}
    if phones[-1].clock_s is not None:
        assert not doubtful and [truth[take.videos[0]] for take in day.takes] == sorted(set(truth.values()))


def test_files_with_neither_times_nor_sound_pair_by_movement_and_are_doubtful(tmp_path, footage):
    truth = lay_out(tmp_path, footage[:3], STRIPPED[:2], np.random.default_rng(0), missed=0, sound=False)
    day = open_day([tmp_path])
    assert score(day, truth)[0] == 6 and {take.doubt for take in day.takes} == {MOVED}


def test_something_else_filmed_at_a_runs_time_is_doubtful(tmp_path, footage):
    swapped = [[footage[0][0], footage[-1][1]], *footage[1:-1]]
    lay_out(tmp_path, swapped, MIXED[:2], np.random.default_rng(0), missed=0)
    assert [take.doubt for take in open_day([tmp_path]).takes] == [UNHEARD, "", "", "", ""]


@pytest.mark.parametrize(
    ("names", "seconds"),
    [
        (("cam1.mp4", "cam2.mp4", "cam3.mp4"), (0, 420, 9000)),
        (("monday.mp4", "copy.mp4", "other.mp4"), (0, 420, 9000)),
        (("side 1.mp4", "side 2.mp4", "front.mp4"), (0, 420, 0)),
        (("IMG_0873.MOV", "IMG_4512.MOV"), (0, 420)),
        (("IMG_0001.MOV", "IMG_0002.MOV"), (0, 9)),
        (("IMG_0001.MOV", "IMG_0002.MOV"), (0, 3603)),
    ],
)
def test_a_takes_folder_stays_one_take_whatever_its_clocks_say(tmp_path, footage, names, seconds):
    for filmed, name, second in zip(footage[0], names, seconds, strict=False):
        stamped(filmed, tmp_path / name, second)
    assert open_day([tmp_path]).takes == (DayTake(tmp_path),)


@pytest.mark.parametrize(("runs", "takes"), [((0, 1), 2), ((0, 0), 1)])
def test_one_counter_minutes_apart_is_two_runs_unless_they_sound_alike(tmp_path, footage, runs, takes):
    for number, run in enumerate(runs):
        stamped(footage[run][number], tmp_path / f"IMG_000{number + 1}.mp4", 420 * number, sound=True)
    assert len(open_day([tmp_path]).takes) == takes


def test_three_of_one_counter_minutes_apart_are_three_runs_though_their_sizes_differ(tmp_path):
    for number, minute in enumerate((0, 7, 11)):
        tags = {"creation_time": f"{MORNING + timedelta(minutes=minute):%FT%T}Z"}
        frames = (numbered_frame(index)[: 96 - 8 * number] for index in range(30))
        write_video(tmp_path / f"IMG_451{number}.MOV", frames, prepare=lambda c, _, tags=tags: c.metadata.update(tags))
    assert [len(take.videos) for take in open_day([tmp_path]).takes] == [1, 1, 1]


def test_a_camera_that_ran_all_along_is_a_take_of_its_own(tmp_path, footage):
    lay_out(tmp_path, footage, MIXED[:2], np.random.default_rng(0), intervals_s=(20, 60), missed=0)
    tags = {"creation_time": f"{MORNING:%FT%T}Z"}
    frames = map(numbered_frame, range(250))
    long = write_video(tmp_path / "GX010001.MP4", frames, rate=1, prepare=lambda c, _: c.metadata.update(tags))
    assert [take.videos for take in open_day([tmp_path]).takes if len(take.videos) != 2] == [(long,)]


def test_folders_of_runs_stay_as_they_are(tmp_path, footage):
    for run, views in enumerate(footage[:3]):
        lay_out(tmp_path / f"run {run}", [views], STRIPPED, np.random.default_rng(run), missed=0)
    day = open_day([tmp_path])
    assert day.takes == tuple(DayTake(tmp_path / f"run {run}") for run in range(3)) and not day.is_guess


def test_bad_files_are_listed_and_stop_nothing(tmp_path, footage):
    truth = lay_out(tmp_path, footage, IN_FOLDERS, np.random.default_rng(0), missed=0, sound=False)
    first = min(truth)
    for gone in [path for path in truth if truth[path] == 0 and path != first]:
        gone.unlink()
    (tmp_path / "A/half.mp4").write_bytes(footage[1][0].path.read_bytes()[:30_000])
    (tmp_path / "A/cut.mp4").write_bytes(first.read_bytes()[: first.stat().st_size // 2])
    (tmp_path / "B/empty.mov").touch()
    shutil.copy(first, tmp_path / "A/IMG_0001 (1).mp4")
    write_video(tmp_path / "thumb.mp4", [numbered_frame(0)] * 5)
    for number in range(12):
        (tmp_path / f"B/IMG_01{number:02}.JPG").write_bytes(b"a photo")
    day = open_day([tmp_path])
    reasons = {stray.path.name: stray.reason for stray in day.strays}
    expected = {"half.mp4": "copied whole", "cut.mp4": "copied whole", "empty.mov": "empty", "thumb.mp4": "0.2 s"}
    for name, words in (expected | {"IMG_0001 (1).mp4": "copy of IMG_0001", "IMG_0100.JPG": "photo"}).items():
        assert name in reasons[name] and words in reasons[name]
    assert [len(take.videos) for take in day.takes] == [1, 3, 3, 3, 3, 3] and "one camera" in day.takes[0].note


def shots(middles_s, rng, end=False):
    lengths_s = rng.uniform(6, 14, len(middles_s))
    stamps_s = middles_s + rng.normal(0, 1, len(middles_s)) + lengths_s / (2 if end else -2)
    times = [Recording(MORNING + timedelta(seconds=round(stamp_s))) for stamp_s in stamps_s]
    return [Shot(Path(str(n)), time, lengths_s[n], (1, 1), (), False) for n, time in enumerate(times)]


@settings(max_examples=15)
@given(st.floats(-80_000, 80_000), st.booleans(), st.integers(0, 1000))
def test_any_offset_between_two_clocks_is_found(offset_s, end, seed):
    rng = np.random.default_rng(seed)
    runs_s = np.cumsum(rng.uniform(40, 300, 14))
    one, other = shots(runs_s, rng), shots(runs_s + offset_s, rng, end)
    found = chances(one[1:], other[:5] + other[6:], lambda *_: 1.0)
    pairs = {(a.path, b.path) for (a, b), chance in found.items() if chance > SURE}
    assert pairs == {(shot.path, shot.path) for shot in one[1:5] + one[6:]}


@pytest.mark.parametrize(("offset_s", "missed"), [(330, 1), (120, 0), (63, 1)])
def test_runs_on_the_minute_do_not_settle_an_offset_of_minutes(offset_s, missed):
    rng, runs_s = np.random.default_rng(0), 60.0 * np.arange(12)
    found = chances(shots(runs_s[missed:], rng), shots(runs_s[: 12 - missed] + offset_s, rng), lambda *_: 1.0)
    assert LIKELY / 2 < max(found.values()) < SURE
