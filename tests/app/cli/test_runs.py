"""Several runs and several runners on the command line."""

import json

import numpy as np

from kinefuse.app.cli import main
from kinefuse.core import Settings
from kinefuse.core.skeleton import pelvis
from kinefuse.core.storage import TakeStore, Work
from kinefuse.core.storage.state import run_states
from tests.keypoint_files import scored, write_deeplabcut
from tests.recordings import recorded, sprint_at, write_recordings


def analyze(take, out, *options):
    return main(["analyze", str(take), "--out", str(out), "--formats", "csv", "--method", "mono", *options])


def summaries(out):
    return {path.parent.name: json.loads(path.read_bytes()) for path in sorted(out.rglob("summary.json"))}


def test_each_run_gets_a_folder_and_one_that_is_asked_for_does_not(tmp_path, capsys):
    take = write_recordings(tmp_path / "take", recorded({1: sprint_at(8), 12: sprint_at(4)}, 15))
    assert analyze(take, tmp_path / "all", "--athlete", "Lane 4", "--height", "1.8") == 0
    found = {name: (each["athlete"], round(each["range_s"][0])) for name, each in summaries(tmp_path / "all").items()}
    assert found == {"run-1": ("Lane 4", 1), "run-2": ("Lane 4", 12)} and (tmp_path / "all/takes.csv").exists()
    for out, options in (("second", ("--run", "2")), ("range", ("--range", "12.1", "13"))):
        assert analyze(take, tmp_path / out, *options) == 0 and summaries(tmp_path / out)[out]["range_s"][0] > 11
    capsys.readouterr()
    for options, words in (
        (("--run", "3"), "has no run 3"),
        (("--pick", "cam1=7,1,1"), "No run was found at 7 s"),
        (("--athlete", "A") * 3, "given 3 times for 2 runs"),
    ):
        assert analyze(take, tmp_path / "no", *options) == 1 and words in capsys.readouterr().err
    assert analyze(take, tmp_path / "whole", "--whole") == 0 and list(summaries(tmp_path / "whole")) == ["whole"]
    assert analyze(take, tmp_path / "all", "--athlete", "Lane 5") == 0
    found = {name: each["athlete"] for name, each in summaries(tmp_path / "all").items()}
    assert found == {"run-1": "Lane 5", "run-2": "Lane 5"}


def test_another_runner_never_takes_the_first_ones_place_but_a_wrong_choice_can_be_corrected(tmp_path):
    def pick(lane):
        x_px, y_px = pelvis(lanes[lane][15])[:2]
        return "--size", "side=1920x1080", "--capture-fps", "side=30", "--pick", f"side=0.5,{x_px},{y_px}"

    def followed_x_px(out):
        (path,) = (tmp_path / out).glob("keypoints/*.csv")
        return np.nanmedian(np.genfromtxt(path, delimiter=",", names=True)["left_hip_x"])

    runner = scored(recorded({0: sprint_at(8)}, 1.3, kind="panning"))
    lanes, take = [runner + np.array([shift_px, 0, 0]) for shift_px in (-500, 0, 500)], tmp_path / "heat"
    write_deeplabcut(take / "sideDLC_resnet50_runMay3shuffle1_1000.csv", lanes)
    assert analyze(take, tmp_path / "a", *pick(0), "--athlete", "Lane 1", "--height", "1.9") == 0
    first = (take / ".kinefuse/take.result.zip").read_bytes()
    assert analyze(take, tmp_path / "b", *pick(1)) == 0
    other = summaries(tmp_path / "b")["b"]
    assert (
        not other["athlete"] and other["height_assumed"] and (take / ".kinefuse/take.result.zip").read_bytes() == first
    )
    assert analyze(take, tmp_path / "c", *pick(2), "--athlete", "Lane 1") == 0
    assert [(state.title, state.athlete) for state in run_states(take)] == [("Runner 1", "Lane 1"), ("Runner 2", "")]
    np.testing.assert_allclose(np.diff([followed_x_px(out) for out in "abc"]), 500, atol=5)
    # Neither a pick on nobody nor an unnamed runner changes where a plain command writes, or becomes a setting.
    assert analyze(take, tmp_path / "no", *pick(0)[:-1], "side=0.5,5,5") == 1
    assert analyze(take, tmp_path / "d", *pick(0)[:-2]) == 0 and list(summaries(tmp_path / "d")) == ["d"]
    assert followed_x_px("d") == followed_x_px("c") and not (take / ".kinefuse/take.json").exists()
    assert analyze(take, tmp_path / "e", *pick(0)[:-2], "--everyone") == 0
    assert list(summaries(tmp_path / "e")) == ["runner-1", "runner-2"]


def test_a_name_on_the_command_line_does_not_replace_the_one_given_in_the_window(tmp_path):
    store = TakeStore(take := write_recordings(tmp_path / "take", recorded({0: sprint_at(8)}, 1.3)))
    named = Work(Settings(athlete="Lane 1", height_m=1.9))
    store.save_work(named, Work())
    assert analyze(take, tmp_path / "out", "--athlete", "Anonymous", "--height", "1.7") == 0
    assert summaries(tmp_path / "out")["out"]["athlete"] == "Anonymous" and store.load().work == named
