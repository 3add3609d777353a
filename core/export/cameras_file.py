"""cameras.toml, in the layout of Pose2Sim and Anipose."""

from pathlib import Path
from typing import Any

import numpy as np
import tomli_w
from scipy.spatial.transform import Rotation

from kinefuse.core.biomechanics.model import OPENSIM_FROM_WORLD
from kinefuse.core.common.files import atomic_write
from kinefuse.core.world.result import Reconstruction, ViewResult

CALIBRATION_FROM_WORLD = OPENSIM_FROM_WORLD[[2, 0, 1]]
"""Pose2Sim takes the y, z and x of a calibration's world for a TRC's X, Y and Z. So Z is up here, and Y forward."""


def fixed_views(reconstruction: Reconstruction) -> list[ViewResult]:
    """The views that `write_cameras` describes: the fixed ones, if there are two or more."""
    fixed = [view for view in reconstruction.views if view.camera_kind == "fixed" and view.camera is not None]
    return fixed if len(fixed) > 1 and reconstruction.motion.in_world else []


def write_cameras(reconstruction: Reconstruction, path: Path, made_by: str = "Kinefuse") -> None:
    tables: dict[str, Any] = {}
    for view in fixed_views(reconstruction):
        camera = view.camera
        assert camera is not None
        rotation, focal, (x, y) = camera.camera_from_world[0], float(camera.focal_px[0]), camera.principal_px
        tables[view.name] = {
            "name": view.name,
            "size": list(camera.size_px),
            "matrix": [[focal, 0.0, float(x)], [0.0, focal, float(y)], [0.0, 0.0, 1.0]],
            "distortions": [float(term) for term in camera.distortion],
            "rotation": Rotation.from_matrix(rotation @ CALIBRATION_FROM_WORLD.T).as_rotvec().tolist(),
            "translation": (-rotation @ camera.centre_m[0]).tolist(),
            "fisheye": camera.fisheye,
        }
    with atomic_write(path) as draft:
        turn = np.rint(CALIBRATION_FROM_WORLD).astype(int).tolist()
        metadata = {"adjusted": False, "error": 0.0, "made_by": made_by, "world_from_pose3d": turn}
        draft.write_text(tomli_w.dumps({"metadata": metadata} | tables), encoding="utf-8")
