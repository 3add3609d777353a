from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from kinefuse.core.analysis.grading import grade_run
from kinefuse.core.biomechanics.angles import measure_angles
from kinefuse.core.sports import measure
from kinefuse.core.sports.result import Coverage
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.takes import VirtualCamera
from kinefuse.core.world.result import Finding, Verdict
from tests.results import reconstruction_of


@cache
def measured(azimuth=90):
    clip = run(np.random.default_rng(0), speed_m_s=4, rate_hz=60, treadmill=True)
    reconstruction = reconstruction_of(clip, rigs=[VirtualCamera(azimuth)])
    motion = replace(reconstruction.motion, views_seen=reconstruction.motion.views_seen // 2)
    reconstruction = replace(reconstruction, motion=motion)
    angles = measure_angles(reconstruction)
    return reconstruction, angles, measure(reconstruction, angles, "sprint")


def graded(reconstruction=None, **changes):
    fresh, angles, performance = measured()
    return grade_run(reconstruction or fresh, angles, replace(performance, **changes))


@pytest.mark.parametrize(("found", "grade"), [(19, "good"), (13, "usable"), (5, "poor"), (0, "poor")])
def test_the_grade_follows_how_much_was_measured(found, grade):
    verdict = graded(coverage=Coverage("steps", found, 20)).verdict
    assert verdict.grade == grade
    assert all((f"{found} of about 20 steps" if found else "No steps") in text for text in verdict.advice)


def test_one_camera_is_good_from_the_side_and_not_from_ahead():
    assert [grade_run(*measured(azimuth)).verdict.grade for azimuth in (90, 10)] == ["good", "usable"]


@pytest.mark.parametrize(("band_deg", "grade"), [(6, "good"), (12, "usable"), (25, "poor")])
def test_the_grade_follows_the_bands(band_deg, grade):
    reconstruction, angles, performance = measured()
    bands = {name: np.full_like(band, band_deg) for name, band in angles.uncertainty_deg.items()}
    assert grade_run(reconstruction, replace(angles, uncertainty_deg=bands), performance).verdict.grade == grade


def test_grading_again_forgets_the_run_and_remembers_the_footage():
    footage = Verdict.of([Finding("too_small", "usable", "Move closer.")], np.zeros(0, bool))
    refused = graded(replace(measured()[0], verdict=footage), clock_refused="Slow motion.")
    assert (refused.verdict.grade, refused.verdict.advice) == ("poor", ("Slow motion.", "Move closer."))
    again = graded(refused).verdict
    assert (again.grade, again.advice) == ("usable", ("Move closer.",))


@pytest.mark.parametrize(("third", "grade"), [("too_slow", "poor"), ("doubtful", "usable")])
def test_limits_add_up_unless_one_causes_the_other(third, grade):
    limits = [Finding(code, "usable", code) for code in ("too_small", "too_small", "noisy", third)]
    footage = replace(measured()[0], verdict=Verdict.of(limits, np.zeros(0, bool)))
    grades = [graded(footage, coverage=Coverage("steps", found, 13)).verdict.grade for found in (13, 8)]
    assert grades == ["usable", grade]
