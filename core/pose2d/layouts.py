"""The one mapping from other tools' skeletons to ours: by the number of points, or by the joints' names."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from kinefuse.core.common.arrays import Array, known_median
from kinefuse.core.errors import KinefuseError
from kinefuse.core.skeleton import HIPS, JOINTS, LIMBS, NOSE, SEGMENTS, SHOULDERS, neck, pelvis

ABSENT = -1
_NO_FEET = (ABSENT,) * 4
_COCO = (0, *range(5, 17))
_OPENPOSE_ARMS = (0, 5, 2, 6, 3, 7, 4)


class Layout(NamedTuple):
    counts: tuple[int, ...]
    """How many points a person has; more with the hands and the face."""
    order: tuple[int, ...]
    """Where each of JOINTS is among them."""


LAYOUTS = {
    "COCO_17": Layout((17,), (*_COCO, *_NO_FEET)),
    "COCO": Layout((18,), (*_OPENPOSE_ARMS, 11, 8, 12, 9, 13, 10, *_NO_FEET)),
    "MPII": Layout((15,), (ABSENT, *_OPENPOSE_ARMS[1:], 11, 8, 12, 9, 13, 10, *_NO_FEET)),  # Its point 0 is the crown.
    "BODY_25": Layout((25,), (*_OPENPOSE_ARMS, 12, 9, 13, 10, 14, 11, 21, 24, 19, 22)),
    "BODY_25B": Layout((25, 135), (*_COCO, 21, 24, 19, 22)),
    "COCO_25": Layout((25,), (0, *range(6, 14), *range(15, 19), 21, 24, 19, 22)),
    "HALPE_26": Layout((26, 68, 136), (*_COCO, 24, 25, 20, 21)),
    "COCO_133": Layout((23, 133), (*_COCO, 19, 22, 17, 20)),
    "BLAZEPOSE": Layout((33,), (0, *range(11, 17), *range(23, 33))),
}

# The most that a segment can measure in a picture, in lengths of trunk + thigh + shank. Bodies have about two thirds.
_LONGEST = {"upper_arm": 0.42, "forearm": 0.42, "thigh": 0.5, "shank": 0.5, "hindfoot": 0.2, "instep": 0.3}
_WIDEST = ((SHOULDERS, 0.5), (HIPS, 0.35))
_LONGEST_NECK, _MOST_UNEVEN_FLANKS, _SHORTEST_TRUNK = 0.35, 0.15, 0.1
_SIDES = {"left": "left|l", "right": "right|r"}
_OTHER_NAMES = {"toe": "toe|toes|bigtoe|toetip|footindex", "shoulder": "shoulder|sho", "elbow": "elbow|elb"}


def ours(points: Array, order: Sequence[int]) -> Array:
    """(..., K, D) to (..., 17, D), with NaN for a joint that the other skeleton lacks."""
    return np.where(np.equal(order, ABSENT)[:, None], np.nan, points[..., list(order), :])


def layouts_of(count: int, source: str) -> dict[str, tuple[int, ...]]:
    """The orders of the skeletons that have this many points."""
    if not (possible := {name: order for name, (counts, order) in LAYOUTS.items() if count in counts}):
        raise KinefuseError(f"{source} has {count} keypoints a person. The known skeletons are {', '.join(LAYOUTS)}.")
    return possible


def order_by_shape(points: Array, source: str) -> tuple[int, ...]:
    """The order under which (N, K, 2) points are bodies. Some skeletons have the same number of points."""
    count = points.shape[1]
    possible = layouts_of(count, source)
    fitting = [name for name, order in possible.items() if _is_body(ours(points, order))]
    if not fitting:
        raise KinefuseError(f"{source} has {count} keypoints that make no whole body as {' or '.join(possible)}.")
    if len(fitting) > 1:
        raise KinefuseError(f"{source} shows too little of the body to tell {' from '.join(fitting)}.")
    return possible[fitting[0]]


def order_by_name(names: Sequence[str], source: str) -> tuple[int, ...]:
    """The order of points named like `left_knee`, `LKnee`, `knee L` or `Knee.left`."""
    plain = [re.sub(r"[\W_]", "", name.casefold()) for name in names]
    order = []
    for index, joint in enumerate(JOINTS):
        matches = [place for place, name in enumerate(plain) if re.fullmatch(_spellings(joint), name)]
        if len(matches) > 1:
            raise KinefuseError(f"{source} has both {names[matches[0]]} and {names[matches[1]]} for the {joint}.")
        if not matches and index in LIMBS:
            raise KinefuseError(f"{source} has no body part named like {joint}. Each name must say its side.")
        order.append(matches[0] if matches else ABSENT)
    return tuple(order)


def _spellings(joint: str) -> str:
    side, _, part = joint.rpartition("_")
    if not side:
        return joint
    side, part = _SIDES[side], _OTHER_NAMES.get(part, part)
    return f"({side})({part})|({part})({side})"


def _is_body(joints: Array) -> bool:
    """Whether the usual proportions could be a person's, from any side and in any pose."""

    def length(start: Array, stop: Array) -> Array:
        return known_median(np.linalg.norm(start - stop, axis=-1), 0)

    lengths = {name: length(joints[:, a], joints[:, b]) for name, (a, b) in SEGMENTS.items()}
    size = sum(np.fmax(*lengths[name]) for name in ("flank", "thigh", "shank"))
    spans = [(np.fmax(*lengths[name]), most) for name, most in _LONGEST.items()]
    spans += [(length(joints[:, a], joints[:, b]), most) for (a, b), most in _WIDEST]
    spans += [(length(joints[:, NOSE], neck(joints)), _LONGEST_NECK)]
    spans += [(abs(np.subtract(*lengths["flank"])), _MOST_UNEVEN_FLANKS)]
    has_trunk = not length(neck(joints), pelvis(joints)) < _SHORTEST_TRUNK * size
    return bool(size > 0 and has_trunk and not any(span > most * size for span, most in spans))
