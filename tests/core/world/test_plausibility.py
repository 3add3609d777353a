from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from kinefuse.core.common.rotations import about
from kinefuse.core.skeleton import LEGS, pelvis, rooted, swapped_order
from kinefuse.core.world.assembly import place_in_world
from tests.scenes import JOG, make, rigs, solution_of


@cache
def sound(*azimuths):
    return solution_of(make(JOG, rigs(*azimuths, rate_hz=30)).views)


def turned(axis, times_s, degrees):
    def change(joints, time_s):
        turn = about(axis, np.radians(np.interp(time_s, times_s, degrees)))
        return rooted(joints) @ turn.mT + pelvis(joints)[:, None]

    return change


def crossed(joints, time_s):
    return np.where(((time_s > 1) & (time_s < 1.4))[:, None, None], joints[:, swapped_order(LEGS)], joints)


def placed(change, *azimuths):
    solution = sound(*azimuths)
    fit = replace(solution.fit, joints=change(solution.fit.joints, solution.fused.time_s))
    result = place_in_world(replace(solution, fit=fit), solution.fused.time_s, 1.8, "CPU", False)
    return result, result.motion.time_s[np.isnan(result.motion.joints_m[:, 0, 0])]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (turned("x", [1, 1.03, 1.4, 1.43], [0, 96, 96, 0]), "flips"),
        (turned("z", [0.7, 1.15, 1.25, 1.7], [0, 130, 130, 0]), "backwards"),
        (crossed, "crossed"),
    ],
)
def test_what_one_view_gets_impossibly_wrong_is_blank_and_named(change, fault):
    result, blank_s = placed(change, 90)
    assert 0.7 < blank_s.min() < 1.05 and 1.35 < blank_s.max() < 1.7 and np.diff(blank_s).max() < 0.04
    assert any(notice.code == "impossible_motion" and fault in notice.text for notice in result.notices)
    assert result.verdict.poor_frames[np.isin(result.motion.time_s, blank_s)].all()


@pytest.mark.parametrize(
    ("change", "azimuths"),
    [
        (lambda joints, _: joints, (90,)),
        (turned("z", [0, 1], [180, 180]), (90,)),
        (crossed, (90, 30)),
        (turned("z", [1, 1.5], [0, 360]), (90, 30)),
    ],
    ids=["sound", "backwards throughout", "crossover in two views", "spin in two views"],
)
def test_what_may_be_real_stays(change, azimuths):
    result, blank_s = placed(change, *azimuths)
    assert not len(blank_s) and not result.notices


def test_a_wrong_beginning_is_cut_off():
    result, blank_s = placed(turned("x", [0.5, 0.53], [96, 0]), 90)
    assert not len(blank_s) and 0.5 < result.motion.time_s[0] < 0.7
