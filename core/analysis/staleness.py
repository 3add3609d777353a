"""What a result depends on, and how much of an earlier one still stands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from enum import IntEnum

from kinefuse.core.analysis.clock import Clock, clock_views, expected_clock, unplaced_files
from kinefuse.core.analysis.marks import on_clock, renamed, with_hand_set_starts
from kinefuse.core.analysis.provenance import IMPORTED, Provenance, running
from kinefuse.core.analysis.result import Analysis, Detection
from kinefuse.core.common.fingerprints import Fingerprint, fingerprint, fingerprints
from kinefuse.core.common.notices import Notice
from kinefuse.core.corrections import Corrections
from kinefuse.core.pose2d.stretch import within
from kinefuse.core.pose2d.view import Observation, View
from kinefuse.core.settings import Pick, Settings, Span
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
    """`known` are the files as they were: what was set for one that has been renamed since goes with it."""
    settings, now = settings.in_effect(), read_fingerprints(take, settings.detector, known)
    views = {now[name].sha256: name for name in take.sources if name in now}
    gone = {name: views.get(old.sha256) for name, old in known.items() if name not in take.sources}
    names = {old: new for old, new in gone.items() if new is not None and new not in settings.views}
    calibration_sha256 = fingerprint(settings.calibration).sha256 if settings.calibration else None
    return Inputs(take, *renamed(settings, corrections, names, views), now, calibration_sha256)


def read_fingerprints(take: Take, detector: str, known: Mapping[str, Fingerprint]) -> dict[str, Fingerprint]:
    """Of every file that the first stage reads."""
    files = dict(take.sources)
    if take.is_video and detector == IMPORTED:
        beside = {_keypoints_key(name): keypoints_of(name, video) for name, video in take.sources.items()}
        files |= {key: path for key, path in beside.items() if path is not None}
    return fingerprints(files, known)


def view_fingerprints(known: Mapping[str, Fingerprint]) -> dict[str, Fingerprint]:
    """Without those of the keypoints that lie beside a video."""
    return {name: each for name, each in known.items() if not name.endswith(_keypoints_key(""))}


def first_outdated(inputs: Inputs, previous: Detection | None) -> Stage:
    """The first stage whose result in `previous` was made from other inputs.

    An older Kinefuse's result stands while nothing has changed, but today's stages do not build on its 3D.
    """
    if previous is None or previous.fingerprints != inputs.fingerprints:
        return Stage.DETECT
    names = list(inputs.take.sources)
    if _detection_key(previous.settings, names) != _detection_key(inputs.settings, names):
        return Stage.DETECT
    if not isinstance(previous, Analysis):
        return Stage.RECONSTRUCT
    (then_3d, then_measures), (now_3d, now_measures) = (_keys(e, names, previous.clock) for e in (previous, inputs))
    if then_3d != now_3d:
        return Stage.RECONSTRUCT
    if then_measures != now_measures:
        return Stage.MEASURE if previous.provenance.networks_are_current else Stage.RECONSTRUCT
    return Stage.DONE


def still_current(previous: Detection | None) -> Detection | None:
    """As much of a result as this Kinefuse would make the same again: all of it, its keypoints, or nothing."""
    if previous is None or previous.provenance.is_current:
        return previous
    if previous.provenance.detector == IMPORTED or not previous.provenance.detector_is_current:
        return None  # Reading keypoints again costs little.
    return Detection(**{item.name: getattr(previous, item.name) for item in fields(Detection)})


def same_result(one: Inputs, other: Inputs, clock: Clock = ()) -> bool:
    """Whether they differ only in what no stage reads, such as the notes. Their marks are compared on `clock`."""
    names = list(one.take.sources)
    return (one.fingerprints, _keys(one, names, clock)) == (other.fingerprints, _keys(other, names, clock))


def same_detection(one: Inputs, other: Inputs) -> bool:
    names = list(one.take.sources)
    keys = [(each.fingerprints, _detection_key(each.settings, names)) for each in (one, other)]
    return keys[0] == keys[1]


def reusable_views(inputs: Inputs, previous: Detection | None) -> dict[str, View]:
    """The detected views whose content, detector, rotation and choice of athlete are unchanged, by today's names."""
    if previous is None:
        return {}

    def narrowed(view: View, name: str) -> View:
        then_s, now_s = previous.settings.view(view.name).watched_s, inputs.settings.view(name).watched_s
        return view if then_s == now_s else within(view, now_s)

    detected = {view.name: view for view in (*previous.observation.views, *previous.spare_views)}
    return {
        name: replace(narrowed(detected[old], name), name=name, source=inputs.take.sources[name])
        for old, name in _unchanged(inputs, previous).items()
    }


def worth_reusing(inputs: Inputs, previous: Detection | None) -> Detection | None:
    """None where a view has to be detected, and the others were found with other weights: a take has one detector."""
    if previous is None or previous.provenance.detector_is_current:
        return previous
    reusable = reusable_views(inputs, previous)
    whole = all(name in reusable or inputs.settings.view(name).excluded for name in inputs.take.sources)
    return previous if whole else None


def _unchanged(inputs: Inputs, previous: Detection) -> dict[str, str]:
    """Today's name for each view of `previous` that needs no new detection."""

    def key(made: Inputs | Detection, name: str) -> object:
        return made.fingerprints.get(name), made.fingerprints.get(_keypoints_key(name)), _view_key(made.settings, name)

    return {
        view.name: name
        for view in (*previous.observation.views, *previous.spare_views)
        for name in inputs.take.sources
        if name in inputs.fingerprints and key(previous, view.name) == key(inputs, name)
        if _holds(previous.settings.view(view.name).watched_s, inputs.settings.view(name).watched_s)
    }


def _holds(watched_s: Span | None, wanted_s: Span | None) -> bool:
    return watched_s is None or (wanted_s is not None and watched_s[0] <= wanted_s[0] and wanted_s[1] <= watched_s[1])


def _keypoints_key(name: str) -> str:
    return f"{name}/keypoints"


def _view_key(settings: Settings, name: str) -> object:
    view = settings.view(name)
    return view.quarter_turns % 4, view.pick, view.size_px and (view.size_px, view.capture_fps), settings.detector


def _detection_key(settings: Settings, names: list[str]) -> object:
    return [(settings.view(name).excluded, settings.view(name).watched_s, _view_key(settings, name)) for name in names]


def _keys(inputs: Inputs | Analysis, names: list[str], clock: Clock) -> tuple[object, object]:
    """What the 3D stages read, and what the measures read besides."""
    settings, corrections = on_clock(inputs.settings.in_effect(), inputs.corrections, clock)
    # Settings are left out by name, so that a new one counts until someone says that it does not.
    others = replace(settings, athlete="", sport=None, calibration=None, views={})
    others = replace(others, mass_kg=None, kinogram_view=None, kinogram_step=None, whole=False, filmed_on=None)
    views = [settings.view(name) for name in names]
    calibration = inputs.calibration_sha256 if settings.fits_cameras else None
    placed = corrections.keypoints, corrections.swaps, corrections.distance
    measured = settings.sport, settings.mass_kg, corrections.events
    return (others, views, calibration, placed), measured


def rebound(views: Sequence[View], take: Take) -> tuple[View, ...]:
    """The same views, pointing at the take's files as they are now: its folder may have moved."""
    return tuple(replace(view, source=take.sources[view.name]) for view in views)


def before_synchronising(inputs: Inputs, detection: Detection) -> Settings:
    """The settings for the 3D stages, with the starts and the trim on the clock that those are expected to find."""
    settings, found = inputs.settings, detection.clock if isinstance(detection, Analysis) else ()
    useless = detection.observation.dropped | (detection.dropped if isinstance(detection, Analysis) else {})
    own_s = {view.name: view.time_s for view in (*detection.observation.views, *detection.spare_views)}
    files = unplaced_files(clock_views(inputs.take.sources, settings, useless), settings, inputs.fingerprints, own_s)
    trimmed, _ = on_clock(settings, Corrections(), expected_clock(settings, files, found))
    # The stages know a view only by its name, which a file that has gone may have had too.
    anchors = tuple(
        replace(anchor, in_files=tuple(at for at in anchor.in_files if any(file.is_of(at) for file in files)))
        for anchor in trimmed.anchors
    )
    return replace(with_hand_set_starts(settings, files), trim_s=trimmed.trim_s, anchors=anchors)


def provenance_of(inputs: Inputs, keypoints_from: Detection | None) -> Provenance:
    """This Kinefuse's, with the detector that found the keypoints, if those are an earlier result's."""
    now = running(inputs.settings.detector if inputs.take.is_video else IMPORTED)
    if keypoints_from is None or keypoints_from.provenance.detector != now.detector:
        return now
    return replace(now, detector_sha256=keypoints_from.provenance.detector_sha256)


def as_detection(inputs: Inputs, observation: Observation, old: Detection | None) -> Detection:
    """A new observation, with what was said of the views that were not detected again, and the device they ran on."""
    reused = reusable_views(inputs, old)
    # A file that went away was not read to its end. Without its fingerprint, it is read again once it is back.
    now = read_fingerprints(inputs.take, inputs.settings.detector, inputs.fingerprints)
    whole = {name: known for name, known in inputs.fingerprints.items() if name in now or name in reused}
    made_by = provenance_of(inputs, old if reused else None)
    new = Detection(
        take=inputs.take, settings=inputs.settings, observation=observation, fingerprints=whole, provenance=made_by
    )
    if old is None or not reused:
        return new
    spare = {name for name in reused if inputs.settings.view(name).excluded}
    said = _still_said(inputs, old)
    kept = [notice for notice in said if notice.view not in spare]
    nothing_ran = all(view.name in reused for view in observation.views)
    observation = replace(
        observation,
        device=old.observation.device if nothing_ran else observation.device,
        notices=tuple(dict.fromkeys((*observation.notices, *kept))),
        runners=_still_running(inputs, old) or observation.runners,
    )
    return replace(
        new,
        observation=observation,
        spare_views=tuple(reused[name] for name in sorted(spare)),
        spare_notices=tuple(notice for notice in said if notice.view in spare),
    )


def _still_running(inputs: Inputs, old: Detection) -> tuple[Mapping[str, Pick], ...]:
    """The other runners, in those of the views that are used again and within the run's stretch."""
    names = _unchanged(inputs, old)
    runners = [
        {
            names[name]: pick
            for name, pick in runner.items()
            if name in names and _holds(inputs.settings.view(names[name]).watched_s, (pick.file_time_s,) * 2)
        }
        for runner in old.observation.runners
    ]
    return tuple(filter(None, runners))


def _still_said(inputs: Inputs, old: Detection) -> list[Notice]:
    """What the detection said of the whole take and of the views that are used again, under today's names."""
    names = _unchanged(inputs, old)
    files = {view.name: view.source.name for view in (*old.observation.views, *old.spare_views)}
    said = []
    for notice in (*old.observation.notices, *old.spare_notices):
        if notice.view is None:
            said.append(notice)
        elif name := names.get(notice.view):
            text = notice.text.replace(files[notice.view], inputs.take.sources[name].name)
            said.append(replace(notice, view=name, text=text))
    return said
