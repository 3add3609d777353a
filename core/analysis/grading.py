"""The last stage: the footage's verdict, lowered where little of the run was measured or it was measured badly."""

from dataclasses import replace

from kinefuse.core.biomechanics.angles import Angles
from kinefuse.core.sports.result import Performance
from kinefuse.core.world.result import Reconstruction, Verdict


def grade_run(reconstruction: Reconstruction, angles: Angles, performance: Performance) -> Reconstruction:
    """Grading again, as after the coach has moved an event, replaces what this stage said before."""
    verdict = reconstruction.verdict
    return replace(reconstruction, verdict=Verdict.of(verdict.findings, verdict.poor_frames))
