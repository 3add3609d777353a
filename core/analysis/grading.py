"""The last stage: the footage's verdict, lowered where little of the run was measured, or it was measured roughly."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from kinefuse.core.biomechanics.angles import Angles
from kinefuse.core.sports.result import Coverage, Performance
from kinefuse.core.sports.trial import Movement
from kinefuse.core.world.result import GOOD, POOR, USABLE, Finding, Reconstruction, Verdict

# A pair is the limit of a good take, and that of a usable one. They are judged, and checked against true errors.
MEASURED_SHARES = (0.8, 0.5)
FEWEST_CYCLES = 2
"""One step or turn does not show how much they vary."""
ANGLE_BANDS_DEG = (10, 18)
KEY_ANGLES = ("knee_flexion_l", "knee_flexion_r", "thigh_angle_l", "thigh_angle_r", "trunk_lean")
END_ON_SHARE = 0.5
MOST_LIMITS = 3
"""Their errors add up, so a take with more kinds of limit than this is poor, though none alone would make it so."""
DOUBTS = ("distance_contradicts_height", "mirror_unsettled")
"""The notices that leave a question open, so that the take cannot be good."""

_PREFIX = "run_"
"""Of the codes of this stage's findings."""


def grade_run(reconstruction: Reconstruction, angles: Angles, performance: Performance) -> Reconstruction:
    """Grading again, as after the coach has moved an event, replaces what this stage said before."""
    verdict = reconstruction.verdict
    own = [*_how_much(performance), *_how_well(reconstruction, angles, performance)]
    own += [Finding(notice.code, USABLE, notice.text) for notice in reconstruction.notices if notice.code in DOUBTS]
    findings = [replace(finding, code=_PREFIX + finding.code) for finding in own]
    findings += [finding for finding in verdict.findings if not finding.code.startswith(_PREFIX)]
    grades = {finding.code: finding.grade for finding in findings if finding.grade != GOOD}
    twice = {"doubtful", _PREFIX + "coverage"} <= grades.keys()  # Steps go missing where the pose is doubtful.
    if len(grades) - twice > MOST_LIMITS and POOR not in grades.values():
        findings.append(Finding(_PREFIX + "limits", POOR, "Too many things limit this take for its figures to hold."))
    return replace(reconstruction, verdict=Verdict.of(findings, verdict.poor_frames))


def _how_much(performance: Performance) -> Iterator[Finding]:
    if performance.clock_refused:
        yield Finding("clock", POOR, performance.clock_refused)
    elif (coverage := performance.coverage) is not None:
        if coverage.share < MEASURED_SHARES[0]:
            yield Finding("coverage", POOR if coverage.share < MEASURED_SHARES[1] else USABLE, _few(coverage))
        elif coverage.found < FEWEST_CYCLES:
            yield Finding(
                "coverage", USABLE, f"The figures come from one of the {coverage.what}. Film more of the run."
            )


def _few(coverage: Coverage) -> str:
    if not coverage.found:
        return f"No {coverage.what} could be measured. Check the sport, and that the skeleton follows the athlete."
    return (
        f"Only {coverage.found} of about {coverage.expected} {coverage.what} could be measured. "
        "Keep the whole athlete large in the picture, clear of other people."
    )


def _how_well(reconstruction: Reconstruction, angles: Angles, performance: Performance) -> Iterator[Finding]:
    bands = np.concatenate([angles.uncertainty_deg[name] for name in KEY_ANGLES])
    if len(bands := bands[np.isfinite(bands)]) and (band := np.median(bands)) > ANGLE_BANDS_DEG[0]:
        text = f"The legs' and trunk's angles are known only to about ±{band:.0f}°. Film closer, or add a camera."
        yield Finding("wide_bands", POOR if band > ANGLE_BANDS_DEG[1] else USABLE, text)
    # A skier leans across the line of travel, which is what a camera ahead or behind sees best.
    if performance.sport != "ski" and Movement(reconstruction).end_on.mean() > END_ON_SHARE:
        text = "One camera, from ahead or behind, can only estimate how the legs bend and swing. Film from the side."
        yield Finding("end_on", USABLE, text)
