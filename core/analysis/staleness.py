"""What a result depends on, and how much of an earlier one still stands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from kinefuse.core.analysis.result import Analysis, Detection
from kinefuse.core.common.fingerprints import Fingerprint, fingerprint, fingerprints
from kinefuse.core.corrections import Corrections
from kinefuse.core.pose2d.view import Observation, View
from kinefuse.core.settings import Settings
from kinefuse.core.takes.take import Take, keypoints_of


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
    return {view.name: view for view in rebound(views, inputs.take)}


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


def rebound(views: Sequence[View], take: Take) -> tuple[View, ...]:
    """The same views, pointing at the take's files as they are now: its folder may have moved."""
    return tuple(replace(view, source=take.sources[view.name]) for view in views)


def as_detection(inputs: Inputs, observation: Observation, old: Detection | None) -> Detection:
    """A new observation, with what was said of the views that were not detected again, and the device they ran on."""
    reused = reusable_views(inputs, old)
    # A file that went away was not read to its end. Without its fingerprint, it is read again once it is back.
    now = read_inputs(inputs.take, inputs.settings, inputs.corrections, inputs.fingerprints).fingerprints
    whole = {name: known for name, known in inputs.fingerprints.items() if name in now or name in reused}
    new = Detection(take=inputs.take, settings=inputs.settings, observation=observation, fingerprints=whole)
    if old is None or not reused:
        return new
    spare = {name for name in reused if inputs.settings.view(name).excluded}
    said = (*old.observation.notices, *old.spare_notices)
    kept = [notice for notice in said if notice.view is None or notice.view in reused.keys() - spare]
    nothing_ran = all(view.name in reused for view in observation.views)
    observation = replace(
        observation,
        device=old.observation.device if nothing_ran else observation.device,
        notices=tuple(dict.fromkeys((*observation.notices, *kept))),
    )
    return replace(
        new,
        observation=observation,
        spare_views=tuple(reused[name] for name in sorted(spare)),
        spare_notices=tuple(notice for notice in said if notice.view in spare),
    )
