"""Each foot's touchdowns and toe-offs in a clip: as generated, or model-labelled from the feet's own motion."""

import numpy as np

from kinefuse.core.common.arrays import Array, dot, runs, smooth, unit
from kinefuse.core.skeleton import ANKLES, HEELS, SIDES, TOES, pelvis
from kinefuse.core.sports.contact_features import HEADING_S, leftward, leg_length
from kinefuse.core.sports.trial import UP
from kinefuse.core.training.simulation.clip import Clip

NEVER_S = 1e3
"""The time of an event that is far outside its clip."""
# Empirical choices, which give the captured walks the textbook 60% or so of a stride on each foot.
_AT_REST_M_S = 0.4
_AT_REST_SHARE = 0.18
"""A heel or toe is planted below `_AT_REST_M_S` plus this share of the body's speed."""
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
    excess = np.linalg.norm(velocity[:, [HEELS[side], TOES[side]]], axis=-1).min(1)
    excess -= _AT_REST_M_S + _AT_REST_SHARE * body_m_s
    down = excess < 0
    for state in (False, True):
        for start, stop in runs(down == state):
            if start > 0 and stop < len(down) and stop - start < _SHORTEST_S * clip.rate_hz:
                down[start:stop] = not state

    def crossing_s(row: int) -> float:
        if row in (0, len(down)):
            return NEVER_S if row else -NEVER_S
        return float(row - 0.5 + excess[row - 1] / (excess[row - 1] - excess[row])) / clip.rate_hz

    spans = [(crossing_s(start), crossing_s(stop)) for start, stop in runs(down)]
    return np.array(spans or [(-2 * NEVER_S, -NEVER_S)])


def are_steps(clip: Clip, side: int, contacts_s: Array) -> Array:
    """(N, 2) whether each touchdown and toe-off is a step's."""
    joints = clip.joints_m
    facing = unit(np.cross(smooth(leftward(joints), HEADING_S * clip.rate_hz), UP))
    lead = dot(joints[:, ANKLES[side]] - joints[:, ANKLES[1 - side]], facing) / leg_length(joints)
    steps: Array = (np.interp(contacts_s, clip.time_s, lead) * [1, -1] > _STEP_LEAD) & (np.abs(contacts_s) < NEVER_S)
    return steps
