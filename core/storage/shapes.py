"""Checks that the arrays read from a file fit together, so that nothing later fails on them. All raise ValueError."""

from collections.abc import Iterable

import numpy as np

from kinefuse.core.biomechanics.angles import Angles
from kinefuse.core.common.arrays import Array
from kinefuse.core.pose2d.view import Observation, View
from kinefuse.core.skeleton import EXTRA_POINTS, JOINTS
from kinefuse.core.sports.result import SIDE_NAMES, Performance
from kinefuse.core.world.result import Reconstruction, ViewResult

J = len(JOINTS)
MOST_DECIMALS = 9


def check_observation(views: Iterable[View]) -> None:
    for view in views:
        rows = _check_clock(view.time_s)
        _check(view.points_px, rows, J, 2)
        _check(view.score, rows, J)
        _check(view.file_time_s, rows)
        _check(view.background_step, rows, 4)
        _check(view.measured, rows)
        _check(view.depth_px, rows, J)
        _check(view.spread_px, rows, J)
        _check(view.extra_px, rows, len(EXTRA_POINTS), 2)


def check_result(reconstruction: Reconstruction, angles: Angles, observation: Observation) -> None:
    motion = reconstruction.motion
    rows = _check_clock(motion.time_s)
    for joints in (motion.joints_m, motion.uncertainty_m, reconstruction.person_frame_m):
        _check(joints, rows, J, 3)
    _check(motion.world_from_pelvis, rows, 3, 3)
    _check(motion.views_seen, rows, J)
    for curve in (*motion.coordinates.values(), *motion.coordinate_sigmas_deg.values()):
        _check(curve, rows)
    for curve in (angles.time_s, *angles.degrees.values(), *angles.uncertainty_deg.values()):
        _check(curve, rows)
    if angles.degrees.keys() != angles.uncertainty_deg.keys():
        raise ValueError("an angle has no band")
    if not {view.name for view in reconstruction.views} <= {view.name for view in observation.views}:
        raise ValueError("the result uses a view that is not there")
    for view in reconstruction.views:
        _check_view(view, rows)


def check_performance(found: Performance, rows: int) -> None:
    curves = [curve for plot in found.plots for curve in plot.curves]
    lines = [row for table in found.tables for row in table.rows]
    quantities = [
        *(each.quantity for each in found.figures),
        *(each.quantity for each in found.differences),
        *(each.quantity for each in found.plots),
        *(each.quantity for each in found.series),
        *(axis for chart in found.charts for axis in (chart.x, chart.y)),
        *(column for table in found.tables for column in table.columns),
    ]
    if not all(0 <= quantity.decimals <= MOST_DECIMALS for quantity in quantities):
        raise ValueError("a number cannot be written")
    sides = [*(event.side for event in found.events), *(row.side for row in lines), *(curve.side for curve in curves)]
    if not set(sides) <= SIDE_NAMES.keys():
        raise ValueError("a side is unknown")
    if any(column.key not in row.cells for table in found.tables for row in table.rows for column in table.columns):
        raise ValueError("a table lacks a cell")
    for series in found.series:
        _check(series.values, rows)
        _check(series.uncertainty, rows)
        _check(series.points_m, rows, 3, 3)
    for trace in (trace for chart in found.charts for trace in chart.traces):
        for values in (trace.x, trace.y, trace.band, trace.time_s):
            _check(values, trace.x.size)
    for curve in curves:
        _check(curve.mean, curves[0].mean.size)
        _check(curve.spread, curves[0].mean.size)


def _check_view(view: ViewResult, rows: int) -> None:
    _check(view.lifted_m, rows, J, 3)
    _check(view.refined_m, rows, J, 3)
    _check(view.confidence, rows, 3)
    _check(view.projected_px, rows, J, 2)
    if view.camera is not None:
        _check(view.camera.camera_from_world, rows, 3, 3)
        _check(view.camera.centre_m, rows, 3)
        _check(view.camera.focal_px, rows)


def _check_clock(time_s: Array) -> int:
    if time_s.ndim != 1 or not len(time_s) or not np.isfinite(time_s).all() or (np.diff(time_s) < 0).any():
        raise ValueError("the times do not increase")
    return len(time_s)


def _check(array: Array | None, *shape: int) -> None:
    if array is not None and array.shape != shape:
        raise ValueError(f"an array of shape {array.shape} should be {shape}")
