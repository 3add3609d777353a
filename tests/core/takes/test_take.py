import pytest

from kinefuse.core.errors import KinefuseError
from kinefuse.core.takes.take import find_takes, open_take
from tests.footage import numbered_frame, write_video


def files(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(name.encode())
    return folder


@pytest.mark.parametrize(
    ("names", "views"),
    [
        (["b.MOV", "a.mp4", "._a.mp4", "Thumbs.db", "GL01.LRV", ".kinefuse/c.mp4", "a.keypoints.csv"], ["a", "b"]),
        (["videos/cam1.mp4", "videos/cam2.avi", "pose/cam1_pose.mp4"], ["cam1", "cam2"]),
        (
            [f"Videos/Cam{n}/InputMedia/run/run{end}" for n in (0, 1) for end in (".mov", "_sync.mp4")],
            ["Cam0", "Cam1"],
        ),
        (["côté 側.keypoints.csv", "Front.KEYPOINTS.CSV", "notes.csv"], ["Front", "côté 側"]),
        (["a.mp4", *(f"a_superanimal_x_labeled_{when}_adapt.mp4" for when in ("before", "after"))], ["a"]),
        (["run.mp4", "run.mov"], ["run.mov", "run.mp4"]),
        ([f"{side}/{n:03}.jpg" for side in ("left", "right") for n in range(12)], ["left", "right"]),
        (["a.mp4", *(f"{name}/{n:03}.jpg" for name in ("a_frames", "b") for n in range(12))], ["a", "b"]),
    ],
)
def test_the_views_of_a_folder(tmp_path, names, views):
    take = open_take(files(tmp_path, *names))
    assert list(take.sources) == views
    assert take.is_video == ("keypoints" not in names[0])


def test_copies_and_our_own_exports_are_not_views(tmp_path):
    frames = [numbered_frame(0)]
    (tmp_path / "Copy of side.mp4").write_bytes(write_video(tmp_path / "side.mp4", frames).read_bytes())
    write_video(tmp_path / "overlay.mp4", frames, prepare=lambda c, _: c.metadata.update(comment="Made by Kinefuse 1"))
    assert list(open_take(tmp_path).sources) == ["side"]


def test_dropped_files_are_the_whole_take(tmp_path):
    files(tmp_path, "a.mp4", "b.mp4", "x/IMG_1.MOV", "y/IMG_1.MOV")
    assert list(open_take(tmp_path, [tmp_path / "b.mp4"]).sources) == ["b"]
    assert list(open_take(tmp_path / "a.mp4").sources) == ["a"]
    assert (open_take(tmp_path / "a.mp4").title, open_take(tmp_path).title) == ("a", tmp_path.name)
    assert list(open_take(tmp_path, sorted(tmp_path.glob("*/*.MOV"))).sources) == ["x IMG_1.MOV", "y IMG_1.MOV"]


def test_a_days_takes(tmp_path):
    files(tmp_path, "run 1/a.mp4", "run 2/a.mp4", "Ann/run 3/videos/a.mp4", ".trash/a.mp4", "notes/a.txt")
    assert find_takes(tmp_path) == [tmp_path / name for name in ("Ann/run 3", "run 1", "run 2")]
    with pytest.raises(KinefuseError, match="Open one of the takes"):
        open_take(tmp_path)


def test_folders_that_are_no_take(tmp_path):
    with pytest.raises(KinefuseError, match="has no videos"):
        open_take(tmp_path)
    with pytest.raises(KinefuseError, match="does not exist"):
        open_take(tmp_path / "nowhere")
    with pytest.raises(KinefuseError, match="17 views"):
        open_take(files(tmp_path, *(f"{n}.mp4" for n in range(17))))
