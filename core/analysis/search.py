"""Which runs a take's recordings hold."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from kinefuse.core.analysis.bouts import SHORT_S, Stretches, find_stretches
from kinefuse.core.analysis.clock import hand_set_clock, unplaced_files
from kinefuse.core.analysis.provenance import IMPORTED
from kinefuse.core.analysis.result import Analysis, Detection
from kinefuse.core.analysis.staleness import Inputs
from kinefuse.core.common.arrays import Array
from kinefuse.core.common.notices import Notice
from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.pose2d.effort import Activity, activity_of
from kinefuse.core.pose2d.parallel import each_view
from kinefuse.core.pose2d.stretch import file_sound
from kinefuse.core.pose2d.view import SOUND_RATE_HZ
from kinefuse.core.settings import Settings
from kinefuse.core.video import probe
from kinefuse.core.video.footage import open_footage
from kinefuse.core.video.sound import sound_lag

_LOADED = 0.03
"""Of the progress bar."""


@dataclass(frozen=True)
class Found:
    stretches: Sequence[Stretches] = ()
    """Each run's, in time order. None where the recording is one run as it is."""
    detection: Detection | None = None
    """Of the whole recording, where that is how it was searched."""

    @property
    def first(self) -> Stretches:
        return self.stretches[0] if self.stretches else {}

    def said_in(self, first: Analysis) -> Analysis:
        """For a caller who asked for one result, and might take it for the whole recording's."""
        if len(self.stretches) < 2:
            return first
        text = f"The recording holds {len(self.stretches)} runs, and this is the first. analyze_runs gives them all."
        notices = (*first.observation.notices, Notice("several_runs", text))
        return replace(first, observation=replace(first.observation, notices=notices))


def run_title(heat: int, heats: int, lane: int, lanes: int) -> str:
    """Such as "Run 2", "Runner 3" or "Run 2, runner 3", from places that count from 0. Empty for the only run."""
    return ", ".join([f"run {heat + 1}"] * (heats > 1) + [f"runner {lane + 1}"] * (lanes > 1)).capitalize()


def is_one_run(settings: Settings) -> bool:
    """Whether the coach has said which part of the recording is the run."""
    return settings.whole or settings.trim_s is not None


def is_long(inputs: Inputs) -> bool:
    """Whether there is so much video that it pays to look for the runs before watching it."""
    if not inputs.take.is_video or inputs.settings.detector == IMPORTED:
        return False
    for name, path in inputs.take.sources.items():
        with suppress(KinefuseError):  # The detection says what is wrong with it.
            info, view = probe(path), inputs.settings.view(name)
            if (
                not view.excluded
                and info.duration_s * info.rate_hz / (view.capture_fps or info.capture_rate_hz) > SHORT_S
            ):
                return True
    return False


def runs_in_videos(inputs: Inputs, reporter: Reporter) -> list[Stretches]:
    from kinefuse.core.pose2d.detectors.loading import load_detector
    from kinefuse.core.pose2d.scan import scan

    settings, sources = inputs.settings, inputs.take.sources
    detector = load_detector(settings.detector, settings.device, reporter.part(0, _LOADED))

    def watch(name: str, part: Reporter) -> Activity:
        reader = open_footage(sources[name], settings.view(name).quarter_turns)
        return scan(reader, detector, settings.view(name).capture_fps, part)

    activities = each_view(watch, sources, {}, reporter.part(_LOADED, 1))
    return _runs(inputs, activities, lambda name: file_sound(sources[name]))


def runs_in_keypoints(inputs: Inputs, detection: Detection) -> list[Stretches]:
    views = {view.name: view for view in detection.observation.views}
    activities = {name: activity_of(view, inputs.settings.view(name).capture_fps) for name, view in views.items()}
    return _runs(inputs, activities, lambda name: views[name].sound)


def _runs(inputs: Inputs, activities: Mapping[str, Activity], sound: Callable[[str], Array | None]) -> list[Stretches]:
    settings = inputs.settings
    files = unplaced_files(activities, settings, inputs.fingerprints, {})
    set_s = {file.view: file.start_s for file in hand_set_clock(settings, files)}

    def set_lag(one: str, other: str) -> float | None:
        return set_s[other] - set_s[one] if {one, other} <= set_s.keys() else None

    def heard_lag(one: str, other: str) -> float | None:
        in_real_time = activities[one].slowed == activities[other].slowed == 1
        return sound_lag(sound(one), sound(other), SOUND_RATE_HZ) if in_real_time else None

    return find_stretches(activities, settings.sport in (None, "sprint"), set_lag, heard_lag) if activities else []
