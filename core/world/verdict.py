"""How far the footage and its fit can be trusted, and what the coach can do about it. analysis/grading.py adds
how much of the run was measured."""

from collections.abc import Iterator

import numpy as np

from kinefuse.core.bundle.solution import WORST_DEPARTURE_M, Solution
from kinefuse.core.common.arrays import Array, smooth
from kinefuse.core.skeleton import ANKLES, LIMBS, STANDARD_HEIGHT_M, rooted
from kinefuse.core.sync.offsets import LIKELY, SURE
from kinefuse.core.world.plausibility import disputed
from kinefuse.core.world.result import GOOD, POOR, USABLE, Finding, Motion, Verdict

# These are empirical. A pair is the share of the take that is remarked on, and that which lowers the grade further.
POOR_BAND_M, LEAST_SEEN, STEADIED_S = 0.1, 0.6, 0.05
"""A moment is doubtful when the limbs' band is wider, or fewer of their joints are seen, over about this long."""
DOUBTFUL_SHARES, ALONE_SHARES = (0.15, 0.5), (0.2, 0.4)
LONGEST_LOSS_S = 1.5
"""An athlete who is missing for less long was lost or hidden. For longer, they have left."""
LEAST_SPREAD_DEG = 22
LEAST_HEIGHT_PX = 150
NOISY_OF_WORST = 0.7
LONGEST_FOOT_STEP_M, FAST_PERCENTILE = 0.2, 90
"""How far an ankle may move between frames, at this percentile of its speed."""

NO_FIT = (
    "No set of cameras fits these videos, so this is the networks' rougher result. "
    "Check that every view follows the same athlete, and that the offsets are right."
)
NETWORKS = "This is the networks' own result. The automatic method is more accurate."
DOUBTFUL = "The pose is doubtful for {:.0%} of the take. Keep the whole athlete in the picture, clear of other people."
ONE_CAMERA = (
    "With one camera, movement towards or away from it is estimated and not measured. "
    "Add a second, 45 to 90 degrees round from the first."
)
ALONE = "For {:.0%} of the take only one camera sees the athlete. Start them together and aim at the same stretch."
TOO_CLOSE = (
    "The cameras stand too close together, or opposite each other: their lines of sight differ by {:.0f} degrees. "
    "Put them 45 to 90 degrees apart."
)
OUT_OF_STEP = "{} may be out of step, or show another run. Check its offset; a clap at the start makes it certain."
TOO_SMALL = "The athlete is only about {:.0f} pixels tall in {}. Move closer or zoom in."
NOISY = "The joints found in {} are {:.0f} mm from the fitted ones. More light and close-fitting clothes help."
CONFUSED = "Left and right legs may be exchanged in the marked stretches. Check the overlay, or add a camera."
TOO_SLOW = "At {:.0f} frames a second the feet move too far between frames. Film at 120 or more."

Findings = Iterator[Finding]


def judge(solution: Solution, motion: Motion, impossible: Array, fit_failed: bool) -> Verdict:
    """Of the footage and the fit. `impossible` is for the solution's moments."""
    band = smooth(motion.uncertainty_m[:, LIMBS].max(-1).mean(1), STEADIED_S * motion.rate_hz)
    poor_frames = ~(band < POOR_BAND_M) | (
        smooth((motion.views_seen[:, LIMBS] > 0).mean(1), STEADIED_S * motion.rate_hz) < LEAST_SEEN
    )
    misfit = impossible | disputed(solution) | (solution.departure_m > WORST_DEPARTURE_M)
    poor_frames |= np.interp(motion.time_s, solution.fused.time_s, misfit) > 0.5
    findings = [*_placement(solution), *_views(solution), *_frame_rate(solution, motion)]
    if (confused := _confused(solution, motion)).any():
        poor_frames |= confused
        findings.append(Finding("legs_confused", GOOD, CONFUSED))
    if solution.kinds is None:
        findings.append(Finding("no_fit", POOR, NO_FIT) if fit_failed else Finding("networks", USABLE, NETWORKS))
    if (share := _doubtful_share(solution, motion, poor_frames)) > DOUBTFUL_SHARES[0]:
        findings.append(Finding("doubtful", POOR if share > DOUBTFUL_SHARES[1] else USABLE, DOUBTFUL.format(share)))
    return Verdict.of(findings, poor_frames)


def _doubtful_share(solution: Solution, motion: Motion, poor_frames: Array) -> float:
    """Of the time that the athlete was there. It may begin or end with motion that was left out."""
    moments = solution.fused.time_s
    gaps_s = np.diff(moments) - 1 / motion.rate_hz
    lost_s, seen_s = gaps_s[gaps_s < LONGEST_LOSS_S].sum(), len(moments) / motion.rate_hz
    return float((np.interp(moments, motion.time_s, poor_frames, 1, 1).mean() * seen_s + lost_s) / (seen_s + lost_s))


def _confused(solution: Solution, motion: Motion) -> Array:
    """(T,) where every view that sees the athlete has lost track of the legs' sides."""
    sure = np.zeros(len(solution.fused.time_s), bool)
    for view, present in zip(solution.views, solution.fused.present.T, strict=True):
        own_s = solution.fused.time_s - view.offset_s
        sure |= present & (view.confused is None or np.interp(own_s, view.series.time_s, view.confused) < 0.5)
    confused: Array = np.interp(motion.time_s, solution.fused.time_s, sure) < 0.5
    return confused


def _placement(solution: Solution) -> Findings:
    if len(solution.views) == 1:
        yield Finding("one_camera", GOOD, ONE_CAMERA)
        return
    if (alone := (solution.fused.present.sum(1) < 2).mean()) > ALONE_SHARES[0]:
        yield Finding("alone", USABLE if alone > ALONE_SHARES[1] else GOOD, ALONE.format(alone))
    if alone < 1 and solution.spread_deg < LEAST_SPREAD_DEG:
        yield Finding("too_close", USABLE, TOO_CLOSE.format(solution.spread_deg))


def _views(solution: Solution) -> Findings:
    for view, error in zip(solution.views, solution.view_errors_m, strict=True):
        series, name = view.series, view.series.view.source.name
        if view.confidence < SURE:
            yield Finding("out_of_step", POOR if view.confidence < LIKELY else USABLE, OUT_OF_STEP.format(name))
        if (
            tall := STANDARD_HEIGHT_M / np.median(series.metres[series.seen]) * max(series.view.size_px)
        ) < LEAST_HEIGHT_PX:
            yield Finding("too_small", USABLE, TOO_SMALL.format(tall, name))
        if error > NOISY_OF_WORST * solution.worst_error_m and solution.kinds is not None:
            yield Finding("noisy", USABLE, NOISY.format(name, 1000 * error))


def _frame_rate(solution: Solution, motion: Motion) -> Findings:
    speed = np.linalg.norm(np.diff(rooted(motion.joints_m)[:, ANKLES], axis=0), axis=-1) * motion.rate_hz
    interval_s = min(view.series.interval_s for view in solution.views)
    if np.percentile(np.nan_to_num(speed), FAST_PERCENTILE) * interval_s > LONGEST_FOOT_STEP_M:
        yield Finding("too_slow", USABLE, TOO_SLOW.format(1 / interval_s))
