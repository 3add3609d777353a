"""Calibration files in the TOML layout of Pose2Sim, Anipose and FreeMoCap, and in that of Caliscope."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.notices import Notice
from kinefuse.core.errors import KinefuseError

_ROUNDED = 0.002
"""A matrix that was written to three decimals is this far from a rotation."""


@dataclass(frozen=True)
class Calibrated:
    size_px: tuple[float, float]
    matrix: Array
    distortions: Array
    fisheye: bool
    camera_from_world: Array
    centre: Array
    """In the file's unit of length."""
    file_name: str
    notices: tuple[Notice, ...] = ()


def read_calibration(path: Path, names: Sequence[str]) -> dict[str, Calibrated]:
    """Each named view's camera. Tables are matched by `name`, the camera's letter or number in it, or their key."""
    try:
        document = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise KinefuseError(f"{path.name} cannot be read: {error.strerror}.") from error
    except ValueError as error:
        raise KinefuseError(f"{path.name} is not a TOML calibration saved as UTF-8: {error}.") from error
    if isinstance(nested := document.get("cameras"), dict):
        document = nested
    tables = {
        key: {k.lower(): v for k, v in table.items()} for key, table in document.items() if isinstance(table, dict)
    }
    tables = {key: table for key, table in tables.items() if table.keys() & {"rotation", "matrix"}}
    keys = [_table_of(name, tables, path) for name in names]
    if len(set(keys)) < len(keys):
        raise KinefuseError(f"{path.name} has one camera for two views. Name each table after its view.")
    return {name: _camera(tables[key], path.name, key) for name, key in zip(names, keys, strict=True)}


def _table_of(name: str, tables: dict[str, dict[str, Any]], path: Path) -> str:
    def number(text: str) -> list[int]:
        return [int(digits) for digits in re.findall(r"\d{1,9}", text)]

    def tag(text: str) -> str:
        """The `a` of vid01-camA, the 2 of take_camera_02 and of port_2, or else the whole text."""
        found = re.findall(r"(?:camera|cam|port)[-_ ]?(\d+|[a-z]+)", text)
        return (found[-1] if found else text).lstrip("0") or "0"

    labels = {key: str(table.get("name", key)).casefold() for key, table in tables.items()}
    for matches in (
        [key for key, label in labels.items() if label == name.casefold()],
        [key for key, label in labels.items() if tag(label) == tag(name.casefold())],
        [key for key in tables if key.casefold() == name.casefold()],
        [key for key, label in labels.items() if number(name) and number(label) == number(name)],
    ):
        if len(matches) == 1:
            return matches[0]
    known = ", ".join(labels.values()) or "none"
    raise KinefuseError(f"{path.name} has no camera for {name} (it has {known}). Name each table after its view.")


def _camera(table: dict[str, Any], file_name: str, table_key: str) -> Calibrated:
    place = f"{file_name}, [{table_key}]"

    def numbers(key: str, *shapes: tuple[int, ...]) -> Array:
        try:
            values = np.array(table[key], float)
        except (KeyError, TypeError, ValueError):
            values = np.zeros(0)
        if values.shape not in shapes or not (np.abs(values) < 1e9).all():
            raise KinefuseError(f"{place}: {key} must be {' x '.join(map(str, shapes[0]))} numbers.")
        return values

    size, matrix = numbers("size", (2,)), numbers("matrix", (3, 3))
    if min(*size, matrix[0, 0], matrix[1, 1]) <= 0:
        raise KinefuseError(f"{place}: the size and the focal lengths must be above zero.")
    fisheye = table.get("fisheye") is True
    distortions = numbers("distortions", (4,), *([] if fisheye else [(5,), (8,)]))
    rotation = numbers("rotation", (3,), (3, 3))
    if rotation.ndim == 1:
        rotation = Rotation.from_rotvec(rotation).as_matrix()
    elif not np.allclose(rotation @ rotation.T, np.eye(3), atol=_ROUNDED) or np.linalg.det(rotation) < 0:
        raise KinefuseError(f"{place}: rotation is not a rotation matrix.")
    centre = -numbers("translation", (3,)) @ rotation
    return Calibrated((size[0], size[1]), matrix, distortions, fisheye, rotation, centre, file_name)
