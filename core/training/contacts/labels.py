"""Each foot's touchdowns and toe-offs in a clip: as generated, or model-labelled from the feet's own motion."""

import numpy as np

from kinefuse.core.common.arrays import Array, dot, runs, smooth, unit
from kinefuse.core.skeleton import ANKLES, HEELS, SIDES, TOES, pelvis
from kinefuse.core.sports.contact_features import HEADING_S, leftward, leg_length
from kinefuse.core.training.simulation.clip import Clip
from kinefuse.core.world.gravity import UP

NEVER_S = 1e3
"""The time of an event that is far outside its clip."""
_BODY_M_S = (0.0, 1.2, 3.5)
_LANDED_M_S, _LEFT_M_S = (0.3, 0.42, 1.05), (0.5, 1.35, 1.7)
"""At each of the body's speeds, the slower of heel and toe has landed below the one, and has left above the other.
Empirical: in the captured walks and runs they fall where the heel stops sinking, and where the foot is steepest in a
walk and the knee straightest in a run. The second is higher because a foot rolls on over the tip of its shoe."""
_SHORTEST_S = 0.11
"""A briefer rest is a foot turning round in the air, and a briefer move is a marker's slip."""
_STEP_LEAD = 0.33
"""In leg lengths: a step lands this far ahead of the other foot, and leaves from this far behind it."""


def known_contacts(clip: Clip, side: int) -> Array:
    """(N, 2) the times at which a generated clip's foot lands and leaves. With no events it stays on the ground."""
    own = [(kind, at) for kind, foot, at in clip.events if foot in ("", SIDES[side])]
    downs = [at for kind, at in own if kind in ("touchdown", "landing")]
    offs = [at for kind, at in own if kind in ("toe_off", "takeoff")]
    if not downs or (offs and offs[0] < downs[0]):
        downs.insert(0, -NEVER_S)
    return np.column_stack([downs, [*offs, NEVER_S][: len(downs)]])


def labelled_contacts(clip: Clip, side: int) -> Array:
    """The same for captured motion: a foot is down while its heel or its toe is at rest."""
    velocity = np.diff(clip.joints_m, axis=0) * clip.rate_hz
    body_m_s = np.linalg.norm(smooth(pelvis(velocity)[:, :2], HEADING_S * clip.rate_hz), axis=1)
    speed = np.linalg.norm(velocity[:, [HEELS[side], TOES[side]]], axis=-1).min(1)
    landing, leaving = (speed - np.interp(body_m_s, _BODY_M_S, limits) for limits in (_LANDED_M_S, _LEFT_M_S))
    down = np.zeros(len(speed), bool)
    for start, stop in runs(leaving < 0):
        down[start:stop] = np.logical_or.accumulate(landing[start:stop] < 0)
    for state in (False, True):
        for start, stop in runs(down == state):
            if start > 0 and stop < len(down) and stop - start < _SHORTEST_S * clip.rate_hz:
                down[start:stop] = not state

    def crossing_s(excess: Array, row: int) -> float:
        if row in (0, len(down)):
            return NEVER_S if row else -NEVER_S
        return float(row - 0.5 + excess[row - 1] / (excess[row - 1] - excess[row])) / clip.rate_hz

    spans = [(crossing_s(landing, start), crossing_s(leaving, stop)) for start, stop in runs(down)]
    return np.array(spans or [(-2 * NEVER_S, -NEVER_S)])


def are_steps(clip: Clip, side: int, contacts_s: Array) -> Array:
    """(N, 2) whether each touchdown and toe-off is a step's."""
    joints = clip.joints_m
    facing = unit(np.cross(smooth(leftward(joints), HEADING_S * clip.rate_hz), UP))
    lead = dot(joints[:, ANKLES[side]] - joints[:, ANKLES[1 - side]], facing) / leg_length(joints)
    steps: Array = (np.interp(contacts_s, clip.time_s, lead) * [1, -1] > _STEP_LEAD) & (np.abs(contacts_s) < NEVER_S)
    return steps
