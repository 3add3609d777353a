"""The exports' pictures show the geometry that the window shows."""

from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from kinefuse.core.export.excerpt import cut
from kinefuse.core.export.painters import draw_scene
from kinefuse.core.export.stills import FigureStills, ViewStills
from kinefuse.core.presentation.follow_crop import place_picture
from kinefuse.core.presentation.orbit_camera import OrbitCamera, on_screen
from kinefuse.core.presentation.palette import ON_DARK, ON_LIGHT, rgb8
from kinefuse.core.presentation.scene import Layers, SceneColours, compose
from kinefuse.core.skeleton import HIPS, KNEES

SIZE = (300, 400)
pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def blueness(picture):
    """Positive on the left limbs, negative on the right, and about 0 on the trunk and the floor."""
    return picture[..., 2].astype(int) - picture[..., 0]


@pytest.mark.parametrize(("azimuth_deg", "near_side", "sign"), [(90, 0, 1), (-90, 1, -1)])
def test_the_nearer_leg_covers_the_other(sprint, azimuth_deg, near_side, sign):
    camera = OrbitCamera(azimuth_deg, 0)
    for time_s in np.linspace(0.5, 0.9, 6):
        scene = compose(sprint, time_s, Layers(), SceneColours.of(ON_LIGHT, {}), camera.axes)
        clip_from_world = camera.clip_from_world(scene.target, scene.extent_m, SIZE[0] / SIZE[1])
        thigh = np.linspace(*scene.joints[[HIPS[near_side], KNEES[near_side]]], 20)[4:]
        x, y = on_screen(thigh, clip_from_world, SIZE).astype(int).T
        assert (sign * blueness(draw_scene(scene, camera, SIZE))[y, x] > 60).all()


@pytest.mark.parametrize("drop_m", [0.0, 0.4])
def test_the_whole_figure_is_in_the_picture_even_below_the_level_where_it_began(sprint, drop_m):
    motion = sprint.reconstruction.motion
    motion = replace(motion, joints_m=motion.joints_m - [0, 0, drop_m])
    figure = FigureStills(cut(replace(sprint, reconstruction=replace(sprint.reconstruction, motion=motion))))
    limbs = abs(blueness(figure.picture(0.7, SIZE))) > 60
    assert limbs.sum() == limbs[5:-5, 5:-5].sum() > 2000
    assert not (abs(blueness(figure.picture(1.82, SIZE))) > 60).any()  # In the gap there is only the floor.


@pytest.mark.parametrize("pixel_ratio", [1, 2])
def test_a_still_has_the_skeleton_where_the_window_has_it(sprint, pixel_ratio):
    with closing(ViewStills(sprint, "cam1", pixel_ratio)) as view:
        picture = view.picture(1.0, (pixel_ratio * SIZE[0], pixel_ratio * SIZE[1]))
    overlay, row = view.overlay, view.overlay.row_at(1.0)
    scale, shift = place_picture(overlay.size_px, SIZE, overlay.follow_box(row))
    x, y = (pixel_ratio * (overlay.refined(row)[KNEES[0]] * scale + shift)).astype(int)
    assert tuple(picture[y, x]) == rgb8(ON_DARK.left)
