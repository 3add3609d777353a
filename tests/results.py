"""Results made straight from generated motion, with the error that a fit leaves, and none of the slow stages."""

from dataclasses import replace

import numpy as np
from scipy.ndimage import gaussian_filter1d

from kinefuse.core.analysis.result import Analysis
from kinefuse.core.biomechanics.angles import measure_angles
from kinefuse.core.biomechanics.mass import centre_of_mass
from kinefuse.core.common.arrays import dot, unit
from kinefuse.core.corrections import Corrections
from kinefuse.core.pose2d.view import Observation
from kinefuse.core.settings import Settings
from kinefuse.core.skeleton import ANKLES, FEET, in_person_frame, rooted
from kinefuse.core.sports import measure
from kinefuse.core.takes.take import Take
from kinefuse.core.training.simulation.detector import Faults
from kinefuse.core.training.simulation.takes import VirtualCamera, film_take, write_take
from kinefuse.core.world.result import BAND_PER_SIGMA, Camera, Motion, Reconstruction, Verdict, ViewResult
from tests.footage import write_video

FLAWLESS = Faults(0, 0, 0, 0)
SMALL = (640, 360)
GREEN = (30, 140, 50)


def reconstruction_of(clip, *, noise_m=0.0, in_world=True, feet=True, gap_s=None, seed=0, rigs=None):
    """`noise_m` is the standard deviation of a slow drift of each joint along each axis."""
    rng = np.random.default_rng(seed)

    def drift(*draws):
        noise = gaussian_filter1d(
            rng.normal(size=(*draws, *clip.joints_m.shape)), 0.05 * clip.rate_hz, axis=-3, mode="wrap"
        )
        return max(noise_m, 1e-5) * noise / noise.std()

    joints = clip.joints_m + drift()
    joints = joints if in_world else rooted(joints)
    seen = np.full(joints.shape[:2], 2)
    seen[:, FEET] *= feet
    if gap_s:
        hidden = (clip.time_s >= gap_s[0]) & (clip.time_s <= gap_s[1])
        joints[hidden], seen[hidden] = np.nan, 0
    motion = Motion(
        time_s=clip.time_s,
        joints_m=joints,
        in_world=in_world,
        world_from_pelvis=clip.world_from_pelvis,
        uncertainty_m=np.full(joints.shape, BAND_PER_SIGMA * noise_m + 0.001),
        views_seen=seen,
        height_m=clip.height_m,
        height_assumed=False,
        scale_uncertainty=0.02,
        vertical_uncertainty_deg=1.5,
    )
    filmed = _film(clip, rigs or _rigs(clip, "fixed" if in_world else "panning"))
    views = tuple(_view_result(virtual, motion, kind=rig.kind) for rig, virtual in filmed)
    verdict = Verdict("good", (), np.zeros(len(joints), bool))
    return Reconstruction(motion, in_person_frame(joints), views, "fixed", verdict, drift(8), "CPU")


def performance_of(clip, sport=None, moves=(), range_s=None, **faults):
    reconstruction = reconstruction_of(clip, **faults)
    return measure(reconstruction, measure_angles(reconstruction), sport, moves, range_s)


def analysis_of(clip, folder, *, video=False, settings=None, corrections=None, rigs=None, **faults):
    """With the take's files in `folder`: keypoints, or videos of a green picture, or the given video for each."""
    rigs = rigs or _rigs(clip, "fixed")
    reconstruction = reconstruction_of(clip, rigs=rigs, **faults)
    filmed = [virtual for _, virtual in _film(clip, rigs)]
    write_take([] if video else filmed, folder)
    views = [replace(virtual.view, source=folder / virtual.view.source.name) for virtual in filmed]
    if video:
        sources = [_write_video(view, folder) if video is True else video for view in views]
        views = [replace(v, source=source, file_time_s=v.time_s) for v, source in zip(views, sources, strict=True)]
    angles, settings = measure_angles(reconstruction), settings or Settings()
    return Analysis(
        take=Take(folder, {view.name: view.source for view in views}, bool(video)),
        settings=settings,
        observation=Observation(tuple(views), "CPU"),
        corrections=corrections or Corrections(),
        reconstruction=reconstruction,
        angles=angles,
        performance=measure(reconstruction, angles, settings.sport),
    )


def times_of(events, kind, side=None):
    """Of a clip's events or a performance's."""
    rows = [event if isinstance(event, tuple) else (event.type, event.side, event.time_s) for event in events]
    return np.array([at for each, own, at in rows if each == kind and side in (None, own)])


def figures_of(performance):
    return {figure.quantity.key: figure.estimate for figure in performance.figures}


def timing_errors(clip, performance, kind, margin_s=0.15):
    """The error and the band of each true event away from the clip's ends; infinite where it was not found."""
    rows = []
    for each, side, at in clip.events:
        if each == kind and margin_s < at < clip.time_s[-1] - margin_s:
            found = [(e.time_s - at, e.uncertainty_s) for e in performance.events if (e.type, e.side) == (kind, side)]
            error, band = min(found, key=lambda pair: abs(pair[0]), default=(np.inf, 0))
            rows.append((error if abs(error) < 0.15 else np.inf, band))
    return np.array(rows).reshape(-1, 2).T


def inclination_errors(clip, performance):
    """Each turn's inclination, less the true lean from the outside ankle to the centre of mass at that moment."""
    centre, errors = centre_of_mass(clip.joints_m), []
    right = unit(np.cross(np.gradient(centre, axis=0), [0, 0, 1]))
    for row, at in zip(performance.tables[0].rows, times_of(performance.events, "turn_apex"), strict=True):
        line = centre - clip.joints_m[:, ANKLES[row.side == "l"]]
        truth = np.degrees(np.arctan2(np.abs(dot(line, right)), line[:, 2]))
        errors.append(row.cells["inclination"].value - np.interp(at, clip.time_s, truth))
    return np.array(errors)


def _rigs(clip, kind):
    return [VirtualCamera(azimuth, kind, clip.rate_hz, size_px=SMALL) for azimuth in (-80, 20)]


def _film(clip, rigs):
    # The cameras stop a frame before their clip does.
    longer = replace(clip, joints_m=np.concatenate([clip.joints_m, clip.joints_m[-1:]]))
    return list(zip(rigs, film_take(longer, rigs, np.random.default_rng(0), FLAWLESS), strict=True))


def _view_result(virtual, motion, kind):
    frames, view = len(motion.time_s), virtual.view
    size = view.size_px
    camera = Camera(
        size,
        virtual.camera_from_world[:frames],
        virtual.centre_m[:frames],
        virtual.focal_px[:frames],
        (size[0] / 2, size[1] / 2),
    )
    pose = rooted(motion.joints_m)
    projected = np.where(np.isfinite(pose[..., :2]), view.points_px[:frames], np.nan)
    return ViewResult(
        view.name, 0.0, 1.0, 1.0, 1 / motion.rate_hz, kind, camera, pose, pose, np.ones((frames, 3)), projected, 9.0
    )


def _write_video(view, folder):
    path = folder / f"{view.name}.mp4"
    pictures = [np.full((*view.size_px[::-1], 3), GREEN, np.uint8)] * len(view.time_s)
    write_video(path, pictures, round(1 / view.time_s[1]), preset="ultrafast")
    return path
