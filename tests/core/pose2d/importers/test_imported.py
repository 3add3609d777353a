"""Takes of OpenPose JSON and DeepLabCut CSV, written from a simulated sprint."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from kinefuse.app.cli import main
from kinefuse.core.analysis.result import Detection
from kinefuse.core.analysis.staleness import read_inputs, reusable_views
from kinefuse.core.corrections import Corrections
from kinefuse.core.errors import KinefuseError
from kinefuse.core.pose2d.layouts import LAYOUTS, order_by_shape
from kinefuse.core.pose2d.observe import observe
from kinefuse.core.settings import Pick, Settings, ViewSettings
from kinefuse.core.skeleton import FEET, KNEES, LIMBS, pelvis
from kinefuse.core.takes.take import find_takes, open_take
from kinefuse.core.training.simulation.detector import Faults
from kinefuse.core.training.simulation.takes import VirtualCamera, film_take
from tests.footage import write_video
from tests.keypoint_files import SKELETONS, in_skeleton, scored, short_name, write_deeplabcut, write_openpose
from tests.saved import sprint

SIZE = (640, 360)
DESCRIBED = Settings(views={"side": ViewSettings(size_px=SIZE, capture_fps=30)})
DLC = "sideDLC_resnet50_runMay3shuffle1_1000.csv"


@cache
def runner(azimuth_deg=90, kind="panning"):
    rig = VirtualCamera(azimuth_deg, kind, rate_hz=30, size_px=SIZE)
    (filmed,) = film_take(sprint(), [rig], np.random.default_rng(0), Faults(strays_per_s=0, swaps_per_s=0))
    joints = scored(filmed.view)
    joints[..., 2] = joints[..., 2].clip(0.2, 1)
    return joints


def bystander(shift_px=(150, 0), scale=1.3):
    """Larger than the runner, and still but for the detector's jitter."""
    pose = np.nanmedian(runner()[:2], 0)
    pose[:, :2] = pelvis(pose)[:2] + scale * (pose - pelvis(pose))[:, :2] + shift_px
    return pose + np.random.default_rng(1).normal(0, 1, runner().shape) * [1, 1, 0]


def video(path, count=None, size=SIZE):
    return write_video(path, np.zeros((count or len(runner()), *size[::-1], 3), np.uint8), preset="ultrafast")


def side(folder, settings=DESCRIBED):
    return observe(open_take(folder), settings).views[0]


def assert_is_runner(view, joints=LIMBS):
    assert view.size_px == SIZE
    np.testing.assert_allclose(view.time_s, np.arange(len(runner())) / 30, atol=1e-4)
    np.testing.assert_allclose(scored(view)[:, joints], runner()[:, joints], atol=1e-3)


@pytest.mark.parametrize("skeleton", LAYOUTS)
def test_each_skeleton_is_recognised_and_mapped(tmp_path, skeleton):
    write_openpose(tmp_path / "side_json", [runner()], skeleton, "side_{frame:012d}_keypoints.json", missing=0)
    has_feet, view = "heel" in SKELETONS[skeleton], side(tmp_path)
    assert_is_runner(view, LIMBS + FEET * has_feet)
    assert np.isfinite(view.points_px[:, FEET]).any() == has_feet


@pytest.mark.parametrize("azimuth_deg", [0, 45, 180])
@pytest.mark.parametrize("skeleton", ["BODY_25", "BODY_25B", "COCO_25"])
def test_skeletons_of_25_points_are_told_apart_from_any_side(skeleton, azimuth_deg):
    assert order_by_shape(in_skeleton(runner(azimuth_deg)[..., :2], skeleton), "a") == LAYOUTS[skeleton].order


def test_points_in_an_unknown_order_or_number_are_refused():
    points, rng = in_skeleton(runner()[..., :2], "HALPE_26"), np.random.default_rng(0)
    for _ in range(30):
        with pytest.raises(KinefuseError, match="no whole body"):
            order_by_shape(points[:, rng.permutation(26)], "a")
    with pytest.raises(KinefuseError, match="has 21 keypoints"):
        order_by_shape(points[:, :21], "a")


def test_a_pose2sim_project_opens_by_its_pose_folder_or_by_the_setting(tmp_path):
    write_openpose(tmp_path / "pose/side_json", [runner(), bystander()])
    video(tmp_path / "pose/side_pose.mp4")
    assert find_takes(tmp_path) == [tmp_path]
    assert_is_runner(side(tmp_path, Settings()))

    video(tmp_path / "videos/side.mp4")
    (tmp_path / "pose/side_pose.mp4").write_bytes(b"damaged")
    assert_is_runner(side(tmp_path / "pose", Settings()))
    assert open_take(tmp_path).is_video
    with_video = side(tmp_path, Settings(detector="imported"))
    assert_is_runner(with_video)
    assert (with_video.source.name, with_video.others_px.shape[1]) == ("side.mp4", 5)


def test_changed_keypoints_or_another_detector_are_read_again(tmp_path):
    video(tmp_path / "side.mp4")
    write_deeplabcut(tmp_path / DLC, [runner()])
    take, settings = open_take(tmp_path), Settings(detector="imported")

    def inputs(settings):
        return read_inputs(take, settings, Corrections(), {})

    seen = observe(take, settings)
    before = Detection(take=take, settings=settings, observation=seen, fingerprints=inputs(settings).fingerprints)
    assert list(reusable_views(inputs(settings), before)) == ["side"]
    assert not reusable_views(inputs(Settings()), before)
    write_deeplabcut(tmp_path / DLC, [bystander()])
    assert not reusable_views(inputs(settings), before)


def test_the_runner_is_kept_through_a_crossing_and_a_gap(tmp_path):
    crossing, hidden = bystander(scale=1.1), runner().copy()
    crossing[..., 0] += np.linspace(0, -300, len(crossing))[:, None]
    hidden[20:25] = np.nan
    write_openpose(tmp_path / "side_json", [hidden, crossing, bystander((-200, 0), 0.5)])
    np.testing.assert_allclose(scored(side(tmp_path))[:, LIMBS], hidden[:, LIMBS], atol=1e-3)


def test_two_runners_need_a_pick_which_the_message_offers(tmp_path):
    write_deeplabcut(tmp_path / DLC, [np.add(runner()[::-1], [170, 0, 0]), runner()])
    with pytest.raises(KinefuseError, match=r"Two people .* --pick VIEW=SECONDS,X,Y: \d"):
        side(tmp_path)
    x, y, _ = np.nanmean(runner()[9], 0)
    for turns, pick in ((0, Pick(0.3, x, y)), (1, Pick(0.3, SIZE[1] - y, x))):
        view = side(tmp_path, Settings(views={"side": replace(DESCRIBED.view("side"), pick=pick, quarter_turns=turns)}))
        np.testing.assert_allclose(view.points_px[:, KNEES, turns], runner()[:, KNEES, 0], atol=1e-3)
    with pytest.raises(KinefuseError, match="Nobody is at 5,5"):
        side(tmp_path, Settings(views={"side": replace(DESCRIBED.view("side"), pick=Pick(0.3, 5, 5))}))


@pytest.mark.parametrize(
    "rename",
    [
        str,
        short_name,
        lambda joint: joint.title().replace("_", " ").replace("Toe", "Big Toe"),
        lambda joint: "_".join(short_name(joint).partition(short_name(joint)[0])[:0:-1]) if "_" in joint else joint,
    ],
)
@pytest.mark.parametrize("people", [1, 2])
def test_deeplabcut_names_and_headers(tmp_path, rename, people):
    write_deeplabcut(tmp_path / DLC, [bystander(), runner()][-people:], rename)
    assert_is_runner(side(tmp_path), slice(None))


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace(",", ";").replace(".", ","),
        lambda text: "Run 3\n\n" + text.replace(",", "\t").upper(),
    ],
)
def test_deeplabcut_saved_again_and_among_its_other_files(tmp_path, change):
    path = write_deeplabcut(tmp_path / DLC, [runner()])
    path.write_bytes(change(path.read_text()).encode())
    write_deeplabcut(path.with_stem(f"{path.stem}_filtered"), [bystander()])
    video(tmp_path / f"{path.stem}_labeled.mp4")
    assert_is_runner(side(tmp_path, Settings()))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text.replace("left_knee", "knee1"), "no body part named like left_knee"),
        (lambda text: text.replace("left_heel", "LKnee"), "both left_knee and LKnee"),
        (lambda text: text.replace("likelihood", "z"), "3D points"),
        (lambda text: text.replace("likelihood", "p"), "no likelihood"),
        (lambda text: text.replace("\n3,", "\n2,"), "line 7: frame 2 is there twice"),
        (lambda text: text.replace("\n3,", "\n2.5,"), "not a frame's number"),
        (lambda text: text.replace("\n3,", "\n900000,"), "past 30 minutes"),
        (lambda text: text[:-50], "ends early"),
        (lambda text: text[: text.index("\n0,")], "no rows"),
        (lambda text: "", "no header"),
    ],
)
def test_a_fault_in_a_deeplabcut_file_is_named(tmp_path, change, message):
    path = write_deeplabcut(tmp_path / DLC, [runner()])
    path.write_text(change(path.read_text()))
    with pytest.raises(KinefuseError, match=f"{DLC}.*{message}"):
        side(tmp_path)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"people": [', "side_000003.json is not JSON"),
        ('{"people": [{"pose_keypoints_2d": [1, 2]}]}', "side_000003.json must list people"),
        ("[]", "side_000003.json must list people"),
        (json.dumps({"people": [{"pose_keypoints_2d": [1] * 75}]}), "mixes skeletons of 25 and 26"),
    ],
)
def test_a_fault_in_an_openpose_file_is_named(tmp_path, content, message):
    (write_openpose(tmp_path / "side_json", [runner()]) / "side_000003.json").write_text(content)
    with pytest.raises(KinefuseError, match=message):
        side(tmp_path)


def test_what_cannot_be_known_is_asked_for(tmp_path):
    write_deeplabcut(tmp_path / DLC, [runner()])
    with pytest.raises(KinefuseError, match="neither the frame rate nor the picture's size"):
        side(tmp_path, Settings())
    for options, message in (({"count": 9}, "has only 9 frames"), ({"size": (160, 90)}, "turned or resized")):
        video(tmp_path / "side.mp4", **options)
        with pytest.raises(KinefuseError, match=message):
            side(tmp_path, Settings(detector="imported"))
    write_deeplabcut(tmp_path / DLC, [runner() / [*SIZE, 1]])
    with pytest.raises(KinefuseError, match="must be in pixels"):
        side(tmp_path, Settings(detector="imported"))
    write_openpose(tmp_path / "side_json", [runner()])
    with pytest.raises(KinefuseError, match="both keypoints of side"):
        side(tmp_path, Settings(detector="imported"))


@pytest.mark.parametrize("tool", ["openpose", "deeplabcut"])
def test_any_damage_gives_a_view_or_a_message(tmp_path, tool):
    people = np.array([runner(), bystander()])[:, :8]
    if tool == "openpose":
        path = write_openpose(tmp_path / "side_json", people) / "side_000003.json"
    else:
        path = write_deeplabcut(tmp_path / DLC, people)
    rng, whole = np.random.default_rng(0), np.fromfile(path, np.uint8)
    for _ in range(100):
        damaged = whole[: rng.integers(0, 5 * len(whole))].copy()
        damaged[rng.integers(0, len(damaged), 2)] = rng.choice(list(b'\0\n",;e-9. \xff[]{}'), 2)
        damaged.tofile(path)
        try:
            assert not np.isinf(side(tmp_path).points_px).any()
        except KinefuseError as error:
            assert "side" in str(error)


def test_any_json_gives_a_view_or_a_message(tmp_path):
    path = write_openpose(tmp_path / "side_json", [runner()[:8]]) / "side_000003.json"
    for odd in (None, 1, "a", [], {}, [None], [[]], [[1, 2, 3]], ["a"] * 78, [10**400] * 78, [1e308] * 78, [{}]):
        for content in (odd, {"people": odd}, {"people": [odd]}, {"people": [{"pose_keypoints_2d": odd}]}):
            path.write_text(json.dumps(content))
            with suppress(KinefuseError):
                assert np.isnan(side(tmp_path).points_px[3]).all()


def test_the_command_line_analyses_a_take_without_videos(tmp_path):
    options = []
    for name, azimuth_deg in (("a", 90), ("b", 30)):
        write_openpose(tmp_path / f"run/pose/{name}_json", [runner(azimuth_deg)], "BODY_25")
        options += ["--size", f"{name}=640x360", "--capture-fps", f"{name}=30"]
    assert main(["analyze", str(tmp_path / "run"), "--out", str(tmp_path / "out"), "--formats", "csv", *options]) == 0
    assert [view["name"] for view in json.loads((tmp_path / "out/summary.json").read_text())["views"]] == ["a", "b"]
