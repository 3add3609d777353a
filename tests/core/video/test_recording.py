from datetime import UTC, datetime

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kinefuse.core.common.fingerprints import fingerprint
from kinefuse.core.takes.dates import recording_date
from kinefuse.core.takes.take import open_take
from kinefuse.core.video import FrameReader
from kinefuse.core.video.recording import YEARS, _parsed, _timecode_s, read_recording
from tests.footage import frame_number, numbered_frame, write_video

APPLE = "com.apple.quicktime."


def tagged(path, **tags):
    return write_video(path, [numbered_frame(0)] * 2, prepare=lambda container, _: container.metadata.update(tags))


def test_an_iphones_own_date_outlasts_an_export(tmp_path):
    tags = {f"{APPLE}creationdate": "2026-05-03T23:41:46-0700", f"{APPLE}make": "Apple", f"{APPLE}model": "iPhone 14"}
    found = read_recording(tagged(tmp_path / "a.mov", creation_time="2026-05-09T11:48:30Z", **tags))
    assert found.time == datetime(2026, 5, 4, 6, 41, 46, tzinfo=UTC)
    assert found.stamps_start and found.device == "Apple iPhone 14"
    tagged(tmp_path / "b.mp4", creation_time="2016-01-01T00:00:09Z")
    assert str(recording_date(open_take(tmp_path))) == "2026-05-03"


@pytest.mark.parametrize(
    ("name", "tags", "time"),
    [
        ("a.mp4", {"creation_time": "2026-05-03T10:00:00Z"}, datetime(2026, 5, 3, 10, tzinfo=UTC)),
        ("a.mp4", {"creation_time": "1970-01-01T00:00:05Z"}, None),
        ("PXL_20260503_100000123.mp4", {}, datetime(2026, 5, 3, 10, tzinfo=UTC)),
        ("VID_20260503_100000.mp4", {}, datetime(2026, 5, 3, 10).astimezone()),
        ("VID-20260503-WA0001.mp4", {}, None),
        ("WhatsApp Video 2026-05-03 at 10.00.00.mp4", {}, None),
    ],
)
def test_the_time_of_a_file(tmp_path, name, tags, time):
    assert read_recording(tagged(tmp_path / name, **tags)).time == time


def test_timecodes_count_real_seconds():
    assert _timecode_s("01:00:00:12", 24) == 3600.5
    assert _timecode_s("01:00:00:00", 30000 / 1001) == pytest.approx(3603.6)
    assert _timecode_s("01:00:00;00", 60000 / 1001) == pytest.approx(3600, abs=0.01)


@settings(max_examples=40)
@given(st.text() | st.from_regex(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(Z|[+-]\d{4})?", fullmatch=True), st.floats(0, 1000))
def test_no_tag_raises(text, rate_hz):
    time = _parsed(text)
    assert time is None or (time.year in YEARS and time.utcoffset() is not None)
    assert (_timecode_s(text, rate_hz) or 0) >= 0


def chapters(folder, names):
    return [
        write_video(folder / name, map(numbered_frame, range(40 * n, 40 * n + 40)), g="15")
        for n, name in enumerate(names)
    ]


@pytest.mark.parametrize("names", [("GX010042.MP4", "GX020042.MP4", "GX030042.MP4"), ("GOPR0042.MP4", "GP010042.MP4")])
def test_chapters_are_one_view(tmp_path, names):
    folder = tmp_path / "coach's #1 día"
    first, *_, last = chapters(folder, names)
    write_video(folder / "GX010043.MP4", [numbered_frame(200)])
    assert list(open_take(folder).sources) == sorted([first.stem, "GX010043"])
    with FrameReader(first) as reader:
        np.testing.assert_allclose(reader.times_s, np.arange(40 * len(names)) / 30, atol=1e-4)
        assert [frame_number(image) for image in reader] == list(range(len(reader)))
        assert [frame_number(reader.frame(index)) for index in (79, 3, 40, 39, 56)] == [79, 3, 40, 39, 56]
    whole = fingerprint(first)
    last.unlink()
    assert fingerprint(first) != whole and len(FrameReader(first)) == 40 * len(names) - 40


def test_a_broken_chapter_does_not_stop_those_before_it(tmp_path):
    first, second, _ = chapters(tmp_path, ("GH010001.MP4", "GH020001.MP4", "GH030001.MP4"))
    second.write_bytes(second.read_bytes()[: second.stat().st_size * 2 // 3])
    assert FrameReader(first).is_cut_short and len(FrameReader(first)) < 80
    second.write_bytes(b"half")
    assert len(FrameReader(first)) == 40
