"""A sprint's horizontal force-velocity profile, after Samozino et al. 2016 (doi 10.1111/sms.12490).

The centre of mass's way is fitted with v(t) = vmax (1 - exp(-(t - t0) / tau)). Unlike the paper's, t0 is fitted too, so
that neither a reaction time nor the choice of time zero reaches the force. Level ground and still air are assumed.
"""

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.sports.path import NO_PATH, Path
from kinefuse.core.sports.result import HIGHER, Chart, Estimate, Figure, Findings, LeftOut, Quantity, Trace
from kinefuse.core.sports.start import Start
from kinefuse.core.sports.trial import Trial

F0 = Quantity("f0", "Force F0", "N/kg", 1, "Forward push at the very start", HIGHER)
V0 = Quantity("v0", "Velocity V0", "m/s", 1, "The speed at which no forward push is left", HIGHER)
PMAX = Quantity("pmax", "Power Pmax", "W/kg", 1, "Greatest forward power", HIGHER)
F0_TOTAL = Quantity("f0_total", "Force F0, whole body", "N", 0, better=HIGHER)
PMAX_TOTAL = Quantity("pmax_total", "Power Pmax, whole body", "W", 0, better=HIGHER)
LABEL = "Force-velocity profile"

# The paper's air resistance: the frontal area is a share of Du Bois's body surface.
AIR_KG_M3, DRAG_COEFFICIENT, FRONTAL_SHARE = 1.2, 0.9, 0.266
SURFACE_M2, SURFACE_HEIGHT_POWER, SURFACE_MASS_POWER = 0.2025, 0.725, 0.425
USUAL_KG_M2 = 23.0
"""The body mass index that stands in for a mass. It matters only to the air's share, a twentieth of F0 at top speed."""

# These are empirical.
_PUSH_S = 0.3
"""The force takes about this long to build up, which the model does not follow."""
_REACHED = 0.9
"""The share of vmax that must have been reached in view. Short of it, vmax is a guess."""
_TAUS_S, _SLOWEST_M_S, _WORST_FIT_M = (0.5, 2.0), 4.5, 0.12
"""Beyond these it was no all-out sprint."""
_BEND_M = 0.06
"""The band of a slow error in the path, which a fit cannot tell from the athlete's own acceleration."""


def describe_profile(trial: Trial, path: Path | None, start: Start, top_s: float) -> Findings:
    """From the start until `top_s`, when the athlete is fastest."""
    from scipy.optimize import least_squares  # SciPy is slow to import, and the window starts without it.

    if path is None:
        return _left_out(NO_PATH)
    zero_s = start.first_movement.time_s
    rows = trial.during(zero_s + _PUSH_S, top_s)
    if not trial.timed(zero_s, top_s):
        return _left_out("The pace of the video's clock is not known throughout the acceleration.")
    rest_m = np.interp(start.held_s, trial.time_s, path.way.values)
    time_s, way_m = trial.time_s[rows] - zero_s, path.way.values[rows] - rest_m
    time_s, way_m = time_s[np.isfinite(way_m)], way_m[np.isfinite(way_m)]
    if len(time_s) < trial.rows(1.0):
        return _left_out("It needs the whole acceleration in view, about 20 m from the start.")

    def misfit(values: Array) -> Array:
        top, tau, delay = values
        since = (time_s - delay).clip(0)
        residual: Array = top * (since + tau * np.expm1(-since / tau)) - way_m
        return residual

    fit = least_squares(misfit, [9.0, 1.2, 0.0], bounds=([1, 0.1, -0.5], [20, 10, 0.5]))
    top_m_s, tau_s, delay_s = fit.x
    if (reached := -np.expm1((delay_s - time_s[-1]) / tau_s)) < _REACHED:
        return _left_out(
            f"The athlete reaches only about {reached:.0%} of their top speed in view. Film the first 20 to 30 m."
        )
    if not _TAUS_S[0] < tau_s < _TAUS_S[1] or top_m_s < _SLOWEST_M_S or np.std(fit.fun) > _WORST_FIT_M:
        return _left_out("The speed does not build up as it does in an all-out sprint.")
    mass_kg, height_m = trial.given.mass_kg, trial.motion.height_m
    drag = _drag_per_kg(height_m, mass_kg or USUAL_KG_M2 * height_m**2)
    values = _profile(top_m_s, tau_s, drag, time_s[-1] - delay_s)
    # Errors in the path last for a second or so, and each second counts as one measurement.
    spread = np.linalg.inv(fit.jac.T @ fit.jac) * trial.rows(1.0) * (_BEND_M**2 + np.var(fit.fun))
    shifted = [_profile(top, tau, drag, time_s[-1] - delay_s) for top, tau, _ in fit.x + np.linalg.cholesky(spread).T]
    bands = np.linalg.norm(np.array(shifted) - values, axis=0)
    f0, v0, pmax = (trial.scaled(Estimate(*each), power) for *each, power in zip(values, bands, (1, 1, 2), strict=True))
    figures = [Figure(F0, f0), Figure(V0, v0), Figure(PMAX, pmax)]
    if mass_kg:
        figures += [
            Figure(quantity, Estimate(*(mass_kg * part for part in (each.value, each.uncertainty, each.systematic))))
            for quantity, each in ((F0_TOTAL, f0), (PMAX_TOTAL, pmax))
        ]
    return Findings(figures=tuple(figures), charts=(_chart(f0, v0),))


def _drag_per_kg(height_m: float, mass_kg: float) -> float:
    """Times the square of the speed, it is the air's deceleration."""
    area_m2 = FRONTAL_SHARE * SURFACE_M2 * height_m**SURFACE_HEIGHT_POWER * mass_kg**SURFACE_MASS_POWER
    return float(AIR_KG_M3 * area_m2 * DRAG_COEFFICIENT / 2 / mass_kg)


def _profile(top_m_s: float, tau_s: float, drag: float, duration_s: float) -> list[float]:
    """F0, V0 and Pmax for each kilogram, from the line through the force against the speed."""
    speed = -top_m_s * np.expm1(-np.linspace(0, duration_s) / tau_s)
    slope, f0 = np.polyfit(speed, (top_m_s - speed) / tau_s + drag * speed**2, 1).tolist()
    return [f0, -f0 / slope, -(f0**2) / slope / 4]


def _chart(f0: Estimate, v0: Estimate) -> Chart:
    share = np.linspace(0, 1, 21)
    band = np.hypot((1 - share) * f0.uncertainty, share * f0.value * v0.uncertainty / v0.value)
    line = Trace("Force", share * v0.value, (1 - share) * f0.value, band, share * np.nan, style="model")
    return Chart(
        "force_velocity", LABEL, Quantity("speed", "Speed", "m/s", 1), Quantity("force", "Force", "N/kg", 1), (line,)
    )


def _left_out(reason: str) -> Findings:
    return Findings(left_out={"force_velocity": LeftOut(LABEL, reason)})
