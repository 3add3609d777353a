"""The chosen detector's keypoints, on the frames where the athlete was followed."""

from collections.abc import Mapping
from itertools import islice

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.pose2d.detectors.registry import Chosen
from kinefuse.core.pose2d.layouts import order_by_shape, ours
from kinefuse.core.pose2d.person import Person
from kinefuse.core.pose2d.view import FAINTEST
from kinefuse.core.skeleton import LIMBS, TORSO
from kinefuse.core.video import FrameReader

_BATCH = 4
_OTHER_PERSON = 0.15
"""In body heights: a trunk this far from the athlete's is someone else's."""


def redetect(
    found: Mapping[int, Person | None], reader: FrameReader, chosen: Chosen, reporter: Reporter
) -> dict[int, Person | None]:
    """A joint that the detector lacks or misses gets the score NaN."""
    guides = {row: person for row, person in found.items() if person}
    if not guides:
        return dict(found)
    pictures = (picture for picture in reader.pictures(min(guides), max(guides) + 1) if picture.index in guides)
    raw: dict[int, Array] = {}
    while batch := list(islice(pictures, _BATCH)):
        reporter("Placing the keypoints", len(raw) / len(guides))
        points = chosen.detector([(picture, guides[picture.index]) for picture in batch])
        raw |= {picture.index: each for picture, each in zip(batch, points, strict=True)}
    source = f"What {chosen.name} finds in {reader.path.name}"
    people = _people(raw, guides, chosen, source) if raw else {}
    if sum(person is not None for person in people.values()) < len(guides) / 4:
        raise KinefuseError(f"{chosen.name} seldom finds the athlete in {reader.path.name}. Choose another detector.")
    return dict.fromkeys(found) | people


def _people(
    raw: Mapping[int, Array], guides: Mapping[int, Person], chosen: Chosen, source: str
) -> dict[int, Person | None]:
    points = np.stack(list(raw.values()))
    points[~(points[..., 2] >= FAINTEST)] = np.nan
    if np.isnan(points).all():
        return {}
    joints = ours(points, chosen.detector.order or order_by_shape(points[..., :2], source))
    return {row: _person(each, guides[row]) for row, each in zip(raw, joints, strict=True)}


def _person(joints: Array, guide: Person) -> Person | None:
    seen = np.asarray(np.isfinite(joints).all(1))
    points = np.where(seen[:, None], joints[:, :2], guide.points_px)  # Interpolation needs a place for every joint.
    off = np.linalg.norm((points - guide.points_px)[TORSO].mean(0))
    if seen[LIMBS].mean() < 0.5 or off > _OTHER_PERSON * guide.size_px:
        return None
    return Person(points, joints[:, 2].clip(0, 1), guide.confidence, guide.crop)
