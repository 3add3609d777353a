"""How far a take can be trusted, and what the coach can do about it."""

import numpy as np

from kinefuse.core.arrays import Array, smooth
from kinefuse.core.geometry.result import Motion, Verdict
from kinefuse.core.geometry.solution import Solution
from kinefuse.core.skeleton import ANKLES, LIMBS, STANDARD_HEIGHT_M, rooted

GRADES = ("good", "usable", "poor")
GOOD, USABLE, POOR = range(3)
POOR_BAND_M = 0.075

Finding = tuple[int, str]


def judge(solution: Solution, motion: Motion, fit_failed: bool) -> Verdict:
    in_view = np.isfinite(motion.joints_m).all((1, 2))
    band = smooth(motion.uncertainty_m[:, LIMBS].max(-1).mean(1), 0.05 * motion.rate_hz)
    poor_frames = ~(band < POOR_BAND_M) | ((motion.views_seen[:, LIMBS] > 0).mean(1) < 0.7)
    findings = [*_placement(solution), *_views(solution), *_frame_rate(solution, motion)]
    if fit_failed:
        findings.append(
            (
                POOR,
                "No set of cameras fits these videos, so this is the networks' rougher result. Check that every view follows the same athlete, and that the offsets are right.",
            )
        )
    elif solution.kinds is None:
        findings.append((USABLE, "This is the networks' own result. The automatic method is more accurate."))
    if (share := poor_frames[in_view].mean()) > 0.15:
        findings.append(
            (
                POOR if share > 0.5 else USABLE,
                f"The pose is doubtful for {share:.0%} of the take. Keep the whole athlete in the picture, clear of other people.",
            )
        )
    findings.sort(key=lambda finding: -finding[0])
    return Verdict(GRADES[findings[0][0] if findings else GOOD], tuple(text for _, text in findings), poor_frames)


def _placement(solution: Solution) -> list[Finding]:
    if len(solution.views) == 1:
        return [
            (
                USABLE,
                "With one camera, movement towards or away from it is estimated and not measured. Add a second, 45 to 90 degrees round from the first.",
            )
        ]
    findings = []
    if (alone := (solution.fused.present.sum(1) < 2).mean()) > 0.2:
        findings.append(
            (
                USABLE if alone > 0.4 else GOOD,
                f"Only one camera sees the athlete for {alone:.0%} of the take. Start the cameras together and aim them at the same stretch.",
            )
        )
    if (spread := solution.spread_deg) < 25:
        findings.append(
            (
                USABLE,
                f"The cameras stand too close together, or opposite each other: their lines of sight differ by {spread:.0f} degrees. Put them 45 to 90 degrees apart.",
            )
        )
    return findings


def _views(solution: Solution) -> list[Finding]:
    findings = []
    for view, error in zip(solution.views, solution.view_errors_m, strict=True):
        track, name = view.track, view.track.view.source.name
        if view.confidence < 0.7:
            findings.append(
                (
                    POOR if view.confidence < 0.35 else USABLE,
                    f"{name} may be out of step with the other views. Check its offset; a clap at the start makes it certain.",
                )
            )
        if (tall := STANDARD_HEIGHT_M / np.median(track.metres[track.seen]) * max(track.view.size_px)) < 150:
            findings.append(
                (USABLE, f"The athlete is only about {tall:.0f} pixels tall in {name}. Move closer or zoom in.")
            )
        if error > 0.025 and solution.kinds is not None:
            findings.append(
                (
                    USABLE,
                    f"The joints found in {name} are {1000 * error:.0f} mm from the fitted ones. More light, a faster shutter and close-fitting clothes help.",
                )
            )
    return findings


def _frame_rate(solution: Solution, motion: Motion) -> list[Finding]:
    step: Array = np.linalg.norm(np.diff(rooted(motion.joints_m)[:, ANKLES], axis=0), axis=-1)
    rate = 1 / min(view.track.interval_s for view in solution.views)
    if np.percentile(np.nan_to_num(step), 90) * motion.rate_hz / rate < 0.2:
        return []
    return [(USABLE, f"At {rate:.0f} frames a second the feet move too far between frames. Film at 120 or more.")]
