"""Human3.6M's test subjects, in the files that VideoPose3D's scripts make from it."""

import pickle
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.errors import KinefuseError
from kinefuse.core.pose2d.view import View
from kinefuse.core.skeleton import JOINTS

SUBJECTS, RATE_HZ, SIZE_PX = ("S9", "S11"), 50, (1000, 1000)
# Where our nose and twelve limb joints are in each layout. None of them has heels.
LAYOUTS = {"h36m": [9, 11, 14, 12, 15, 13, 16, 4, 1, 5, 2, 6, 3], "coco": [0, *range(5, 17)]}
IN_32_JOINTS = [14, 17, 25, 18, 26, 19, 27, 6, 1, 7, 2, 8, 3]


class _ArraysOnly(pickle.Unpickler):
    """The files hold pickled dictionaries. Nothing in them but arrays may be built, so opening one runs no code."""

    def find_class(self, module: str, name: str) -> Any:
        if module.partition(".")[0] == "numpy" and name in ("_reconstruct", "scalar", "ndarray", "dtype"):
            return super().find_class("numpy" if name in ("ndarray", "dtype") else "numpy._core.multiarray", name)
        raise pickle.UnpicklingError(f"it holds {module}.{name}, which is not an array")


def read_human36m(folder: Path, keypoints: str) -> Iterator[tuple[list[View], Array]]:
    """For each action, its four views and the (T, 17, 3) true joints, with NaN for the feet."""
    path = folder / f"data_2d_h36m_{keypoints}.npz"
    truth, detected = _load(folder / "data_3d_h36m.npz", "positions_3d"), _load(path, "positions_2d")
    try:
        layout = LAYOUTS[_load(path, "metadata").get("layout_name", "h36m")]
        for subject in SUBJECTS:
            for action, joints in truth[subject].items():
                # Some videos run a few frames past their capture.
                cameras = [points[: len(joints)] for points in detected[subject][action]]
                views = [_view(f"cam{index + 1}", path, points[:, layout]) for index, points in enumerate(cameras)]
                yield views, _with_missing_feet(joints[:, IN_32_JOINTS])
    except (KeyError, IndexError, TypeError, AttributeError) as error:
        raise KinefuseError(f"{path.name} or data_3d_h36m.npz is not in VideoPose3D's layout ({error!r}).") from error


def _load(path: Path, key: str) -> Any:
    try:
        with ZipFile(path) as archive, archive.open(f"{key}.npy") as file:
            np.lib.format.read_magic(file)
            np.lib.format.read_array_header_1_0(file)
            return _ArraysOnly(file).load().item()
    except (OSError, KeyError, ValueError, EOFError, BadZipFile, pickle.UnpicklingError) as error:
        raise KinefuseError(f"{path.name} cannot be read as VideoPose3D's {key}: {error}.") from error


def _view(name: str, path: Path, points: Array) -> View:
    points = _with_missing_feet(points[..., :2])
    return View(name, path, SIZE_PX, np.arange(len(points)) / RATE_HZ, points, np.ones(points.shape[:2]))


def _with_missing_feet(points: Array) -> Array:
    return np.pad(points.astype(float), ((0, 0), (0, len(JOINTS) - points.shape[1]), (0, 0)), constant_values=np.nan)
