"""The one way from a folder to a result, for the window, the command line and Python."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from pathlib import Path

from kinefuse.core.analysis import Analysis, Detection, correct_views
from kinefuse.core.biomechanics.angles import Angles, measure_angles
from kinefuse.core.corrections import Corrections
from kinefuse.core.fingerprints import Fingerprint, fingerprint, fingerprints
from kinefuse.core.geometry.result import Reconstruction
from kinefuse.core.keypoints.take import Take, keypoints_of, open_take
from kinefuse.core.keypoints.view import View
from kinefuse.core.limits import check_settings
from kinefuse.core.progress import CancelToken, ProgressCallback, Reporter
from kinefuse.core.settings import Settings
from kinefuse.core.sports import measure

DETECTION_SHARE = 0.8
"""Of the progress bar, when every video has to be watched."""


class Stage(IntEnum):
    DETECT = 0
    RECONSTRUCT = 1
    MEASURE = 2
    DONE = 3


@dataclass(frozen=True)
class Inputs:
    """All that a result depends on."""

    take: Take
    settings: Settings
    corrections: Corrections
    fingerprints: Mapping[str, Fingerprint]
    calibration_sha256: str | None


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
    """Analyse the take in `folder`, or only `files` of it. Nothing is written.

    With `previous`, only the stages after what has changed since are run. `on_detected` gets the first stage's result
    whenever that stage ran. Raises KinefuseError with a sentence for the user, or CancelledError.
    """
    reporter = Reporter(progress, cancel)
    reporter("Reading the files", 0.0)
    settings = settings or Settings()
    check_settings(settings)
    take, known = open_take(Path(folder), files), previous.fingerprints if previous else {}
    inputs = read_inputs(take, settings, corrections or Corrections(), known)
    stage = first_outdated(inputs, previous)
    if previous is None or stage == Stage.DETECT:
        share = _detection_share(inputs, previous)
        previous = _detect(inputs, previous, reporter.part(0, share))
        reporter = reporter.part(share, 1)
        if on_detected is not None:
            on_detected(previous)
    if isinstance(previous, Analysis) and stage >= Stage.MEASURE:
        reconstruction, angles = previous.reconstruction, previous.angles
    else:
        reconstruction, angles = _reconstruct(inputs, previous, reporter.part(0, 0.98))
    if isinstance(previous, Analysis) and stage == Stage.DONE:
        performance = previous.performance
    else:
        reporter("Measuring", 0.98)
        performance = measure(reconstruction, angles, inputs.settings.sport, inputs.corrections.events)
    reporter("Done", 1.0)
    return Analysis(
        take=inputs.take,
        settings=inputs.settings,
        corrections=inputs.corrections,
        fingerprints=previous.fingerprints if stage == Stage.DETECT else inputs.fingerprints,
        calibration_sha256=inputs.calibration_sha256,
        observation=replace(previous.observation, views=_rebound(previous.observation.views, inputs.take)),
        spare_views=_rebound(previous.spare_views, inputs.take),
        spare_warnings=previous.spare_warnings,
        reconstruction=reconstruction,
        angles=angles,
        performance=performance,
    )


def read_inputs(take: Take, settings: Settings, corrections: Corrections, known: Mapping[str, Fingerprint]) -> Inputs:
    files = dict(take.sources)
    if take.is_video and settings.detector == "imported":
        beside = {f"{name}/keypoints": keypoints_of(name, video) for name, video in take.sources.items()}
        files |= {key: path for key, path in beside.items() if path is not None}
    return Inputs(
        take,
        settings,
        corrections,
        fingerprints(files, known),
        fingerprint(settings.calibration).sha256 if settings.calibration else None,
    )


def first_outdated(inputs: Inputs, previous: Detection | None) -> Stage:
    """The first stage whose result in `previous` was made from other inputs."""
    if previous is None or previous.fingerprints != inputs.fingerprints:
        return Stage.DETECT
    names = list(inputs.take.sources)
    if _detection_key(previous.settings, names) != _detection_key(inputs.settings, names):
        return Stage.DETECT
    if not isinstance(previous, Analysis) or _reconstruction_key(previous, names) != _reconstruction_key(inputs, names):
        return Stage.RECONSTRUCT
    if _measure_key(previous) != _measure_key(inputs):
        return Stage.MEASURE
    return Stage.DONE


def same_result(one: Inputs, other: Inputs) -> bool:
    """Whether they differ only in what no stage reads, such as the athlete's name and the notes."""
    names = list(one.take.sources)
    keys = [(each.fingerprints, _reconstruction_key(each, names), _measure_key(each)) for each in (one, other)]
    return keys[0] == keys[1]


def same_detection(one: Inputs, other: Inputs) -> bool:
    names = list(one.take.sources)
    keys = [(each.fingerprints, _detection_key(each.settings, names)) for each in (one, other)]
    return keys[0] == keys[1]


def reusable_views(inputs: Inputs, previous: Detection | None) -> dict[str, View]:
    """The detected views whose file, detector, rotation and choice of athlete are unchanged."""
    if previous is None:
        return {}
    views = [
        view
        for view in (*previous.observation.views, *previous.spare_views)
        if view.name in inputs.fingerprints
        and previous.fingerprints.get(view.name) == inputs.fingerprints[view.name]
        and previous.fingerprints.get(f"{view.name}/keypoints") == inputs.fingerprints.get(f"{view.name}/keypoints")
        and _view_key(previous.settings, view.name) == _view_key(inputs.settings, view.name)
    ]
    return {view.name: view for view in _rebound(views, inputs.take)}


def _view_key(settings: Settings, name: str) -> object:
    view = settings.view(name)
    return view.quarter_turns % 4, view.pick, view.size_px and (view.size_px, view.capture_fps), settings.detector


def _detection_key(settings: Settings, names: list[str]) -> object:
    return [(settings.view(name).excluded, _view_key(settings, name)) for name in names]


def _reconstruction_key(inputs: Inputs | Analysis, names: list[str]) -> object:
    # Settings are left out by name, so that a new one counts until someone says that it does not.
    settings = replace(inputs.settings, athlete="", sport=None, calibration=None, views={})
    views = [inputs.settings.view(name) for name in names]
    return settings, views, inputs.calibration_sha256, inputs.corrections.keypoints, inputs.corrections.swaps


def _measure_key(inputs: Inputs | Analysis) -> object:
    return inputs.settings.sport, inputs.corrections.events


def _rebound(views: Sequence[View], take: Take) -> tuple[View, ...]:
    """The same views, pointing at the take's files as they are now: its folder may have moved."""
    return tuple(replace(view, source=take.sources[view.name]) for view in views)


def _detection_share(inputs: Inputs, previous: Detection | None) -> float:
    reusable = reusable_views(inputs, previous)
    to_watch = [
        name for name in inputs.take.sources if name not in reusable and not inputs.settings.view(name).excluded
    ]
    return DETECTION_SHARE if inputs.take.is_video and to_watch else 0.05


def _detect(inputs: Inputs, previous: Detection | None, reporter: Reporter) -> Detection:
    from kinefuse.core.keypoints.observe import observe  # Loads the detectors' libraries, which a saved take spares.

    reusable = reusable_views(inputs, previous)
    observation = observe(inputs.take, inputs.settings, reporter, reusable)
    # A file that went away was not read to its end. Without its fingerprint, it is read again once it is back.
    now = read_inputs(inputs.take, inputs.settings, inputs.corrections, inputs.fingerprints).fingerprints
    whole = {name: known for name, known in inputs.fingerprints.items() if name in now or name in reusable}
    detection = Detection(take=inputs.take, settings=inputs.settings, observation=observation, fingerprints=whole)
    return _carried_over(detection, previous, reusable) if previous and reusable else detection


def _carried_over(new: Detection, old: Detection, reused: Mapping[str, View]) -> Detection:
    """What was said of a view, and the device that it ran on, still hold when it is not detected again."""
    spare = {name for name in reused if new.settings.view(name).excluded}
    kept, set_aside = [], []
    for warning in (*old.observation.warnings, *old.spare_warnings):
        about = _views_named(warning, old.take)
        if about and about <= spare:
            set_aside.append(warning)
        elif not about or about & (reused.keys() - spare):
            kept.append(warning)
    nothing_ran = all(view.name in reused for view in new.observation.views)
    observation = replace(
        new.observation,
        device=old.observation.device if nothing_ran else new.observation.device,
        warnings=tuple(dict.fromkeys((*new.observation.warnings, *kept))),
    )
    spare_views = tuple(reused[name] for name in sorted(spare))
    return replace(new, observation=observation, spare_views=spare_views, spare_warnings=tuple(set_aside))


def _views_named(warning: str, take: Take) -> set[str]:
    """The first stage's warnings name the file that they are about."""
    return {name for name, path in take.sources.items() if re.search(rf"(?<!\w){re.escape(path.name)}(?!\w)", warning)}


def _reconstruct(inputs: Inputs, detection: Detection, reporter: Reporter) -> tuple[Reconstruction, Angles]:
    reporter("Loading the 3D networks", 0.0)
    from kinefuse.core.geometry.reconstruct import reconstruct  # Loads torch.

    reconstruction = reconstruct(correct_views(detection, inputs.corrections), inputs.settings, reporter.part(0, 0.95))
    reporter("Measuring angles", 0.95)
    return reconstruction, measure_angles(reconstruction)
