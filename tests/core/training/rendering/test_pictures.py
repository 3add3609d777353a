"""These need the `render` extra, and the body shapes that the first rendering keeps in the model folder."""

from importlib.util import find_spec

import numpy as np
import pytest

from kinefuse.core.skeleton import ANKLES, HIPS, KNEES, LIMBS, SHOULDERS
from kinefuse.core.training.rendering.cameras import Viewpoint
from kinefuse.core.training.rendering.detections import detect_take, read_detected
from kinefuse.core.training.rendering.rasteriser import Pinhole, Rasteriser
from kinefuse.core.training.rendering.scenes import random_scene
from kinefuse.core.training.rendering.shapes import body_shapes, shapes_path
from kinefuse.core.training.rendering.stills import render_stills
from kinefuse.core.training.rendering.takes import read_truth, render_take, render_takes

pytestmark = pytest.mark.skipif(
    not (find_spec("moderngl") and shapes_path().exists()), reason="Nothing has been rendered on this computer."
)


def test_joints_are_anatomical():
    marks = body_shapes().landmarks.mean((0, 1))
    assert marks[HIPS[0], 1] - marks[HIPS[1], 1] == pytest.approx(0.09, abs=0.006)
    assert marks[[SHOULDERS[0], HIPS[0], KNEES[0], ANKLES[0]], 2] == pytest.approx(
        [0.81, 0.525, 0.285, 0.042], abs=0.012
    )


def test_a_body_is_drawn_where_its_joints_project():
    rng = np.random.default_rng(0)
    scene = random_scene(rng, "sprint", 0.5, [])
    athlete, joints = scene.actors[0], scene.actors[0].clip.joints_m[48]
    camera = Pinhole(np.array([[1.0, 0, 0], [0, 0, -1], [0, 1, 0]]), joints[HIPS[0]] - [0.2, 5, 0], 600, (320, 300))
    pictures = []
    for actors in ([athlete], [random_scene(rng, "squat", 0.5, []).actors[0]]):
        with Rasteriser(actors, scene.scenery, scene.up, np.array([0, 0, 20])) as rasteriser:
            pictures.append(rasteriser.photograph(camera, camera, 0.2, 0.0))
    changed = (pictures[0] != pictures[1]).any(-1)
    x, y = camera.project(joints[LIMBS]).astype(int).T
    assert changed[y, x].all()
    assert changed.mean() < 0.3


def test_stills_are_seeded_upright_and_centred():
    stills, again = (render_stills(np.random.default_rng(4), [], 3) for _ in range(2))
    for still, same in zip(stills, again, strict=True):
        assert np.array_equal(still.picture, same.picture)
        assert still.joints_px[HIPS].mean(0) == pytest.approx([128, 128, 0], abs=20)
        assert still.joints_px[SHOULDERS, 1].mean() < 110


def test_the_detector_finds_the_true_joints_of_a_rendered_take(tmp_path):
    rng, take = np.random.default_rng(5), tmp_path / "train-0000"
    render_take(take, random_scene(rng, "run", 0.7, []), [Viewpoint(40, True, 30, 220)], rng)
    written = (take / "truth.npz").stat().st_mtime_ns
    assert list(render_takes(tmp_path, "train", [0], [])) == [take]
    assert (take / "truth.npz").stat().st_mtime_ns == written
    detect_take(take, "cpu")
    truth, found = read_truth(take), read_detected(take)["cam1"]
    (view,) = truth.views
    assert {event[0] for event in truth.clip.events} == {"touchdown", "toe_off"}
    assert view.start_s > 0
    assert found.size_px == view.size_px
    assert found.time_s == pytest.approx(view.time_s, abs=1e-3)
    assert np.nanmedian(np.linalg.norm(found.points_px - view.joints_px, axis=-1)) < 0.03 * 220
