"""The one way from a folder to a result, for the window, the command line and Python. The stages, in order:

    open_take              takes          which files are the views
    find_runs              analysis       which stretches of them are runs; the rest is for one of those
    detect_keypoints       pose2d         the athlete's 2D keypoints in each view, and who else runs
    correct_views          corrections    what the coach placed or swapped
    without_hidden_joints  pose2d         less the joints that the detector put on someone else
    find_slow_motion       sync           the slow stretches of each file
    synchronise            sync           one clock, one left and right
    in_real_time           sync           the view whose pace is the real one
    lift_views             fusion         each view's keypoints repaired and lifted to 3D
    fuse                   fusion         the views' poses fused
    adjust_bundle          bundle         cameras and motion fitted to the keypoints
    place_in_world         world          gravity, floor, scale and the verdict
    fit_body               biomechanics   an articulated body fitted to the joints
    measure_angles         biomechanics   joint angles with their bands
    find_footfalls         sports         touchdowns and toe-offs, proposed from the pose
    time_footfalls         sports         those timed by the foot's own pixels
    measure                sports         events and the sport's figures
    grade_run              analysis       the verdict, by how much of the run was measured and how well

The stages that load OpenVINO or SciPy are imported where they run, which a saved take spares.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from threadpoolctl import threadpool_limits

from kinefuse.core.analysis.clock import found_clock
from kinefuse.core.analysis.grading import grade_run
from kinefuse.core.analysis.marks import on_clock, placeable_events, trim_on
from kinefuse.core.analysis.result import Analysis, Detection, run_parts
from kinefuse.core.analysis.search import Found, is_long, is_one_run, run_title, runs_in_keypoints, runs_in_videos
from kinefuse.core.analysis.staleness import (
    Inputs,
    Stage,
    as_detection,
    before_synchronising,
    first_outdated,
    provenance_of,
    read_inputs,
    rebound,
    reusable_views,
    worth_reusing,
)
from kinefuse.core.biomechanics.angles import measure_angles
from kinefuse.core.common.limits import check_settings
from kinefuse.core.common.progress import SILENT, CancelToken, ProgressCallback, Reporter
from kinefuse.core.corrections import Corrections
from kinefuse.core.errors import KinefuseError
from kinefuse.core.inference.device import choose_device
from kinefuse.core.pose2d.view import View
from kinefuse.core.settings import MarkedDistance, Settings
from kinefuse.core.sports import Event, Given, find_bangs, find_footfalls, measure
from kinefuse.core.takes.take import open_take
from kinefuse.core.world.result import Reconstruction

if TYPE_CHECKING:
    from kinefuse.core.pose2d.detect import FirstPasses

SEARCH_SHARE, DETECTION_SHARE, READING_SHARE = 0.5, 0.8, 0.05
"""Of the progress bar: for finding the runs in long videos, for watching videos, and for keypoints that are there."""


def analyze(
    folder: Path | str,
    settings: Settings | None = None,
    *,
    corrections: Corrections | None = None,
    previous: Detection | None = None,
    progress: ProgressCallback | None = None,
    cancel: CancelToken | None = None,
    files: Sequence[Path] | None = None,
    on_detected: Callable[[Detection], None] | None = None,
) -> Analysis:
    """Analyse one run of the take in `folder`, or of only `files` of it. Nothing is written.

    The run is the one that `settings` or `previous` names, or else the first. With `previous`, only the stages after
    what has changed since are run. `on_detected` gets the keypoints whenever they had to be found. Raises KinefuseError
    with a sentence for the user, or CancelledError.
    """
    reporter, settings = Reporter(progress, cancel), settings or Settings()
    if settings.whole:
        settings = settings.without_stretches()
    elif previous is not None and not is_one_run(settings):
        settings = settings.within(previous.settings.stretches_s)
    inputs = open_inputs(Path(folder), files, settings, corrections or Corrections(), previous, reporter)
    found = Found()
    if previous is None and not (is_one_run(settings) or settings.stretches_s):
        found, reporter = find_runs(inputs, None, reporter)
        inputs, previous = replace(inputs, settings=inputs.settings.within(found.first)), found.detection
        if on_detected is not None and previous is not None and not found.stretches:
            on_detected(previous)
    return found.said_in(analyze_run(inputs, previous, reporter, on_detected))


def analyze_runs(
    folder: Path | str,
    settings: Settings | None = None,
    *,
    everyone: bool = False,
    progress: ProgressCallback | None = None,
    cancel: CancelToken | None = None,
    files: Sequence[Path] | None = None,
) -> Iterator[Analysis]:
    """As `analyze`, for each run in time order. With `everyone`, each is followed by the others who run in it."""
    from kinefuse.core.pose2d.detect import FirstPasses

    reporter, shared, found = Reporter(progress, cancel), FirstPasses(), Found()
    inputs = open_inputs(Path(folder), files, settings or Settings(), Corrections(), None, reporter)
    if not (is_one_run(inputs.settings) or inputs.settings.stretches_s):
        found, reporter = find_runs(inputs, None, reporter, shared)
    heats = [inputs.settings.within(stretches) for stretches in found.stretches or [{}]]
    for place, heat in enumerate(heats):
        part = reporter.part(place / len(heats), (place + 1) / len(heats))
        first = analyze_run(
            replace(inputs, settings=heat), found.detection, part.part(0, 1 / (1 + everyone)), None, shared
        )
        others = first.other_runners if everyone else []
        yield replace(first, run_title=run_title(place, len(heats), 0, 1 + len(others)))
        for lane, runner in enumerate(others, 1):
            rest = part.part(0.5, 1).part((lane - 1) / len(others), lane / len(others))
            analysis = analyze_run(replace(inputs, settings=runner), None, rest, None, shared)
            yield replace(analysis, run_title=run_title(place, len(heats), lane, 1 + len(others)))


def open_inputs(
    folder: Path,
    files: Sequence[Path] | None,
    settings: Settings,
    corrections: Corrections,
    previous: Detection | None,
    reporter: Reporter,
) -> Inputs:
    reporter("Reading the files", 0.0)
    check_settings(settings)
    return read_inputs(open_take(folder, files), settings, corrections, previous.fingerprints if previous else {})


def find_runs(
    inputs: Inputs, previous: Detection | None, reporter: Reporter, shared: "FirstPasses | None" = None
) -> tuple[Found, Reporter]:
    """With the rest of the progress bar. A short take is simply watched, which its analysis would do anyway."""
    inputs = replace(inputs, settings=inputs.settings.without_stretches())
    if is_long(inputs):
        return Found(runs_in_videos(inputs, reporter.part(0, SEARCH_SHARE))), reporter.part(SEARCH_SHARE, 1)
    detection, rest = detect_keypoints(inputs, previous, reporter, shared)
    return Found(runs_in_keypoints(inputs, detection), detection), rest


def analyze_run(
    inputs: Inputs,
    previous: Detection | None,
    reporter: Reporter,
    on_detected: Callable[[Detection], None] | None = None,
    shared: "FirstPasses | None" = None,
) -> Analysis:
    stage = first_outdated(inputs, previous)
    if previous is None or stage == Stage.DETECT:
        previous, reporter = detect_keypoints(inputs, previous, reporter, shared)
        if on_detected is not None:
            on_detected(previous)
    if isinstance(previous, Analysis) and stage >= Stage.MEASURE:
        reconstruction, angles = previous.reconstruction, previous.angles
        footfalls = previous.performance.known_footfalls
    else:
        views, distance = run_parts(previous, inputs.corrections)
        reconstruction = reconstruct(views, before_synchronising(inputs, previous), reporter.part(0, 0.8), distance)
        reporter("Measuring angles", 0.8)
        angles = measure_angles(reconstruction)
        views = rebound(previous.observation.views, inputs.take)
        footfalls = detect_footfalls(reconstruction, views, inputs.settings, reporter.part(0.85, 0.98))
    clock = found_clock(inputs.settings, inputs.fingerprints, previous.observation.views, reconstruction.views)
    settings, corrections = on_clock(inputs.settings, inputs.corrections, clock)
    if isinstance(previous, Analysis) and stage == Stage.DONE:
        performance = previous.performance
    else:
        reporter("Measuring", 0.98)
        moved = placeable_events(corrections, clock)
        rate_set = any(settings.view(view.name).capture_fps for view in reconstruction.views)
        given = Given(settings.mass_kg, find_bangs(reconstruction, previous.observation.views), rate_set=rate_set)
        performance = measure(reconstruction, angles, settings.sport, moved, None, footfalls, given)
        reconstruction = grade_run(reconstruction, angles, performance)
    reporter("Done", 1.0)
    return Analysis(
        take=inputs.take,
        settings=settings,
        corrections=corrections,
        fingerprints=previous.fingerprints if stage == Stage.DETECT else inputs.fingerprints,
        calibration_sha256=inputs.calibration_sha256,
        provenance=previous.provenance if stage == Stage.DONE else provenance_of(inputs, previous),
        observation=replace(previous.observation, views=rebound(previous.observation.views, inputs.take)),
        spare_views=rebound(previous.spare_views, inputs.take),
        spare_notices=previous.spare_notices,
        reconstruction=reconstruction,
        angles=angles,
        performance=performance,
    )


def detect_keypoints(
    inputs: Inputs, previous: Detection | None, reporter: Reporter, shared: "FirstPasses | None" = None
) -> tuple[Detection, Reporter]:
    """With the rest of the progress bar."""
    from kinefuse.core.pose2d.observe import observe

    previous = worth_reusing(inputs, previous)
    reusable, settings = reusable_views(inputs, previous), inputs.settings
    to_watch = [name for name in inputs.take.sources if name not in reusable and not settings.view(name).excluded]
    share = DETECTION_SHARE if inputs.take.is_video and to_watch else READING_SHARE
    observation = observe(inputs.take, settings, reporter.part(0, share), reusable, shared)
    return as_detection(inputs, observation, previous), reporter.part(share, 1)


def reconstruct(
    views: Sequence[View], settings: Settings, reporter: Reporter = SILENT, distance: MarkedDistance | None = None
) -> Reconstruction:
    """From the views' keypoints to one body in 3D. Only the method "auto" has the bundle adjustment."""
    reporter("Loading the 3D networks", 0.0)
    from kinefuse.core.biomechanics.body import fit_body
    from kinefuse.core.bundle.solution import adjust_bundle, misfitting_view, networks_only
    from kinefuse.core.fusion.fuse import absent_views, fuse, loading_ahead
    from kinefuse.core.fusion.lifting import lift_views, sketch
    from kinefuse.core.fusion.runtime import trained
    from kinefuse.core.pose2d.occlusion import without_hidden_joints
    from kinefuse.core.sync.pace import in_real_time
    from kinefuse.core.sync.slow_motion import find_slow_motion
    from kinefuse.core.sync.synchronise import synchronise, take_times
    from kinefuse.core.world.assembly import place_in_world, with_unused

    views, hidden = without_hidden_joints(views)
    device, device_name = choose_device(settings.device)
    with threadpool_limits(1, "blas"):  # The matrices are small; BLAS threads only wait for each other.
        lifter = trained("lifter", device)
        with loading_ahead(settings.method, device):
            paced, said = find_slow_motion(views, settings)
            synced, dropped = synchronise(
                views, paced, trained("sides"), partial(sketch, lifter), reporter.part(0, 0.15)
            )
        synced = in_real_time(synced, paced, said)
        used = 1 if settings.method == "mono" else len(synced)
        lifted, unused = lift_views(synced[:used], lifter, reporter.part(0.15, 0.25)), synced[used:]
        while True:  # Once more without each view that turns out to be of no use.
            time_s = take_times(lifted, trim_on(settings, lifted))
            fused = fuse(lifted, time_s, settings.method, device, reporter.part(0.25, 0.4))
            absent = absent_views(lifted, fused)
            adjusting = settings.method == "auto" and not absent
            solution = adjust_bundle(lifted, fused, settings, reporter.part(0.4, 0.95), distance) if adjusting else None
            if not (useless := absent | misfitting_view(solution)):
                break
            lifted, dropped = [view for view in lifted if view.series.name not in useless], dropped | useless
        failed = adjusting and not (solution and solution.is_sound)
        if failed and settings.calibration is not None:
            name = settings.calibration.name
            raise KinefuseError(f"{name} does not fit these views. Were the cameras moved or renamed?")
        reporter("Finding the floor", 0.95)
        solution = solution if solution and not failed else networks_only(lifted, fused)
        result = place_in_world(solution, time_s, settings.height_m, device_name, failed, distance)
        reporter("Fitting the body", 0.96)
        result = fit_body(result, reporter, views)
    return with_unused(replace(result, notices=(*hidden, *result.notices)), unused, dropped)


def detect_footfalls(
    reconstruction: Reconstruction, views: Sequence[View], settings: Settings, reporter: Reporter = SILENT
) -> tuple[Event, ...]:
    from kinefuse.core.sports.contact_timing import time_footfalls

    return time_footfalls(find_footfalls(reconstruction), reconstruction, views, settings, reporter)
