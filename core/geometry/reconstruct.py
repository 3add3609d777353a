"""From the views' keypoints to one body in 3D."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
from threadpoolctl import threadpool_limits

from kinefuse.core.errors import KinefuseError
from kinefuse.core.fusion.fuse import Fused, fuse, fusion_network
from kinefuse.core.fusion.runtime import trained
from kinefuse.core.fusion.timeline import Timed, on_one_clock, take_times
from kinefuse.core.geometry.assembly import assemble, unused_view
from kinefuse.core.geometry.result import Reconstruction
from kinefuse.core.geometry.solution import Solution, calibrate, networks_only, solve, solve_calibrated
from kinefuse.core.keypoints.view import View
from kinefuse.core.models.device import choose_device
from kinefuse.core.progress import SILENT, Reporter
from kinefuse.core.settings import Settings


def reconstruct(views: Sequence[View], settings: Settings, reporter: Reporter = SILENT) -> Reconstruction:
    """Synchronise, lift and fuse the views and, for the method "auto", fit cameras and motion to them."""
    device, device_name = choose_device(settings.device)
    # The matrices are small; BLAS threads only wait for each other.
    with threadpool_limits(1, "blas"):
        lifter = trained("lifter", device)
        with ThreadPoolExecutor(1) as pool:
            # They load on another core meanwhile; a failure comes up again where they are used.
            pool.submit(trained, "pelvis")
            if name := fusion_network(settings.method):
                pool.submit(trained, name, device)
            timed, dropped = on_one_clock(views, settings, lifter, reporter.part(0, 0.2))
        timed, unused = (timed[:1], timed[1:]) if settings.method == "mono" else (timed, [])
        while True:
            time_s = take_times(timed, settings.trim_s)
            fused = fuse(timed, time_s, settings.method, device, reporter.part(0.2, 0.4))
            absent = [view for view, seen in zip(timed, fused.present.T, strict=True) if not seen.any()]
            wanted = settings.method == "auto" and not absent
            solution = _fit(timed, fused, settings, reporter.part(0.4, 0.95)) if wanted else None
            if not (unusable := _unusable(absent, solution)):
                break
            timed, dropped = [view for view in timed if view.track.name not in unusable], dropped | unusable
        reporter("Finding the floor", 0.95)
        failed = wanted and (solution is None or not solution.is_sound)
        if failed and settings.calibration is not None:
            raise KinefuseError(
                f"{settings.calibration.name} does not fit these views. Were the cameras moved or renamed?"
            )
        solution = networks_only(timed, fused) if solution is None or failed else solution
        result = assemble(solution, time_s, settings.height_m, device_name, failed)
    all_views = (*result.views, *(unused_view(view, len(result.motion.time_s)) for view in unused))
    return replace(result, views=all_views, dropped=dropped, warnings=(*dropped.values(), *result.warnings))


def _fit(views: list[Timed], fused: Fused, settings: Settings, reporter: Reporter) -> Solution | None:
    try:
        if settings.calibration is None:
            solution = solve(views, fused, settings.cameras, reporter)
        else:
            undistorted, cameras = calibrate(views, settings.calibration)
            solution = solve_calibrated(undistorted, fused, cameras, reporter)
    except np.linalg.LinAlgError:
        return None
    return solution if np.isfinite(solution.fit.joints).all() else None


def _unusable(absent: list[Timed], solution: Solution | None) -> dict[str, str]:
    """Views that miss this part of the take, or the one view that does not fit the others."""
    if solution is not None and len(solution.views) > 2:
        errors = solution.view_errors_m
        if errors.max() > max(0.8 * solution.worst_error_m, 2 * np.median(errors)):
            view = solution.views[int(errors.argmax())].track.view
            return {view.name: f"{view.source.name} does not fit the other views, so it was left out."}
    return {
        v.track.name: f"{v.track.view.source.name} does not show the athlete in this part of the take." for v in absent
    }
