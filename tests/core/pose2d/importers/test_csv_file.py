import re

import numpy as np
import pytest

from kinefuse.core.errors import KinefuseError
from kinefuse.core.pose2d.importers.csv_file import read_keypoints, write_keypoints
from kinefuse.core.pose2d.observe import observe
from kinefuse.core.pose2d.view import View
from kinefuse.core.settings import Settings, ViewSettings
from kinefuse.core.skeleton import FEET
from kinefuse.core.takes.take import open_take


@pytest.fixture
def view(tmp_path):
    rng = np.random.default_rng(0)
    missing = np.where(rng.random((8, 17)) < 0.1, np.nan, 0)
    points, score = rng.uniform(0, 1080, (8, 17, 2)) + missing[..., None], rng.uniform(0.1, 1, (8, 17)) + missing
    view = View("side", tmp_path / "side.keypoints.csv", (1920, 1080), np.arange(8) / 59.94, points, score)
    write_keypoints(view, view.source)
    return view


def edited(view, change):
    view.source.write_bytes(change(view.source.read_text()).encode())
    return read_keypoints(view.source)


def each_line(change):
    return lambda text: "\n".join(change(line) for line in text.splitlines())


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace(",", ";").replace(".", ","),
        lambda text: text.replace(",", "\t"),
        lambda text: text.replace(",", ", "),
        lambda text: text.upper(),
        lambda text: text.replace("_", " "),
        lambda text: "Run 3, side camera\n\n" + text.replace("\n", "\n,,,\n"),
        lambda text: re.sub(",(?=,|\n)", ",NaN", text),
        each_line(lambda line: ",".join(f'"{cell.replace(".", ",")}"' for cell in line.split(","))),
        each_line(lambda line: ",".join(["note", *line.split(",")[::-1], ""])),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(view, change):
    again = edited(view, change)
    assert (again.name, again.size_px) == ("side", (1920, 1080))
    for field in ("time_s", "points_px", "score"):
        np.testing.assert_allclose(getattr(again, field), getattr(view, field), atol=1e-3)


def test_the_feet_may_be_absent(view):
    again = edited(view, each_line(lambda line: ",".join(line.split(",")[:-12])))
    assert np.isnan(again.points_px[:, FEET]).all()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: "", "no header"),
        (lambda text: text.splitlines()[0], "no rows"),
        (lambda text: text.replace("left_knee_x", "knee"), "no column left_knee_x"),
        (lambda text: text.replace("1920", "wide", 1), "line 2: width is 'wide'"),
        (lambda text: text.replace("1920", '"1,920"'), "digit grouping"),
        (lambda text: text.replace("1920", "1280", 1), "one width and height"),
        (lambda text: text.replace("0.016683", "0.000000"), "line 3: the time 0 is used twice"),
        (lambda text: text.replace("\n0.", "\n"), "must be in seconds"),
        (lambda text: text.replace(".", ","), "more cells"),
        (lambda text: text[:-60], "line 9: the row ends early"),
    ],
)
def test_a_fault_is_named(view, change, message):
    with pytest.raises(KinefuseError, match=rf"side\.keypoints\.csv.*{message}"):
        edited(view, change)


def test_any_damage_gives_a_view_or_a_message(view):
    rng, whole = np.random.default_rng(0), np.fromfile(view.source, np.uint8)
    for _ in range(200):
        damaged = whole.copy()
        damaged[rng.integers(0, len(whole), 2)] = rng.choice(list(b'\0\n\r",;e-9. \xff'), 2)
        damaged.tofile(view.source)
        try:
            assert (np.diff(read_keypoints(view.source).time_s) > 0).all()
        except KinefuseError as error:
            assert view.source.name in str(error)


def test_a_keypoint_take_drops_a_bad_view_and_follows_the_settings(view, tmp_path):
    (tmp_path / "bad.keypoints.csv").write_text("nothing")
    (tmp_path / "off.keypoints.csv").write_text("nothing either")
    settings = Settings(views={"off": ViewSettings(excluded=True), "side": ViewSettings(quarter_turns=1)})
    seen = observe(open_take(tmp_path), settings)
    assert list(seen.dropped) == ["bad", "off"]
    assert ["bad.keypoints.csv" in notice.text for notice in seen.notices] == [True]
    assert seen.views[0].size_px == (1080, 1920)
    np.testing.assert_allclose(seen.views[0].points_px[..., 0], 1080 - view.points_px[..., 1], atol=1e-3)
    with pytest.raises(KinefuseError, match=r"bad\.keypoints\.csv.*off\.keypoints\.csv"):
        observe(open_take(tmp_path), Settings(views={"side": ViewSettings(excluded=True)}))
