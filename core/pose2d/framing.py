"""What a view does not show of the athlete. The network puts a whole body in any picture."""

from dataclasses import replace

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.notices import Notice
from kinefuse.core.pose2d.view import View
from kinefuse.core.skeleton import ANKLES, HEELS, SEGMENTS, TOES, TORSO, neck

LENGTH_PER_HEIGHT = {"flank": 0.29, "thigh": 0.245, "shank": 0.25, "upper_arm": 0.17, "forearm": 0.15}
_UNSEEN = 0.3
"""An ankle's usual score, as a share of the trunk's. It is about 0.9, and falls to 0.4 behind the other leg."""
_MOSTLY, _NEARLY_ALWAYS = 0.5, 0.9
"""Shares of the frames."""
_UPRIGHT = 0.6
"""The cosine of the body's lean in the picture: 53 degrees."""


def apparent_height(points: Array) -> Array:
    """(T,) how tall the athlete is in the units of the (T, 17, 2) points, by the least foreshortened segments."""
    heights = [
        np.linalg.norm(points[:, SEGMENTS[name][0]] - points[:, SEGMENTS[name][1]], axis=-1) / share
        for name, share in LENGTH_PER_HEIGHT.items()
    ]
    third_longest: Array = -np.sort(-np.hstack(heights), axis=1)[:, 2]
    return third_longest


def without_guessed_legs(view: View) -> tuple[View, list[Notice]]:
    """A lower leg that is missing, or is a blade, still gets an ankle and a foot: faint ones, in the wrong place."""
    points, score, notes = view.points_px.copy(), view.score.copy(), []
    relative = score / np.fmax.reduce(score[:, TORSO], axis=1, keepdims=True).clip(1e-6)
    for side, lower_leg in zip(("left", "right"), zip(ANKLES, HEELS, TOES, strict=True), strict=True):
        known = relative[np.isfinite(relative[:, lower_leg[0]]), lower_leg[0]]
        if len(known) and np.median(known) < _UNSEEN:
            points[:, lower_leg] = score[:, lower_leg] = np.nan
            text = (
                f"The {side} lower leg cannot be made out in {view.source.name}, so it is not measured there. "
                "It may be hidden, or a prosthesis."
            )
            notes.append(Notice("lower_leg_unseen", text, view.name))
    return replace(view, points_px=points, score=score), notes


def framing_notices(view: View) -> list[Notice]:
    name = view.source.name
    notes: list[Notice] = []
    if not (seen := np.isfinite(neck(view.points_px)).all(1)).any():
        return notes
    ankles = view.points_px[seen][:, ANKLES]
    if (share := np.isnan(ankles).all((1, 2)).mean()) > _MOSTLY:
        text = f"The feet are out of the picture for {share:.0%} of {name}. Keep the whole athlete in it."
        notes.append(Notice("feet_out_of_picture", text, view.name))
    body = neck(view.points_px)[seen] - ankles.mean(1)
    body = body[np.isfinite(body).all(1)]
    if len(body) and (-body[:, 1] < _UPRIGHT * np.linalg.norm(body, axis=1)).mean() > _NEARLY_ALWAYS:
        text = f"The athlete is never upright in {name}. If the video is on its side or upside down, rotate it."
        notes.append(Notice("never_upright", text, view.name))
    return notes
