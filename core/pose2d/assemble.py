"""A surveyed video and its chosen athlete as a `View`, with what the user should know about it."""

import numpy as np

from kinefuse.core.common.arrays import runs
from kinefuse.core.common.notices import Notice
from kinefuse.core.common.progress import Reporter
from kinefuse.core.pose2d.facing import facing_one_way
from kinefuse.core.pose2d.framing import framing_notices, without_guessed_legs
from kinefuse.core.pose2d.interpolate import every_row
from kinefuse.core.pose2d.person import Person
from kinefuse.core.pose2d.stretch import VideoStretch, file_sound, in_file
from kinefuse.core.pose2d.tracking.choose import Candidate, other_boxes
from kinefuse.core.pose2d.tracking.survey import Survey
from kinefuse.core.pose2d.view import View
from kinefuse.core.settings import Pick
from kinefuse.core.video.files import SEQUENCE_RATE_HZ
from kinefuse.core.video.recording import read_recording

_LEFT_OVER_S = 0.3
"""Another shot this short is a few frames left over from editing."""
_HARMLESS_LOSS = 3
"""Frames in a row that cannot be decoded, as at the start of a file that was cut between keyframes."""


def assemble(
    name: str, survey: Survey, athlete: Candidate, pick: Pick | None, reporter: Reporter
) -> tuple[View, list[Notice]]:
    reader, background = survey.reader, survey.search.background
    info, times_s = reader.info, reader.capture_times_s
    athlete, found = survey.finish(athlete, reporter)
    notes = _drop_frozen(name, found, reader, background.changes.freezes())
    notes += _keep_one_shot(name, found, reader, background.shot_starts(), pick)
    rows = every_row(
        facing_one_way(found, times_s), times_s, info.size_px, background.cuts, background.changes.repeats()
    )
    is_slowed = info.capture_rate_hz != info.rate_hz  # Then the sound runs at a pace of its own.
    recording = read_recording(reader.path)
    view = View(
        name,
        reader.path,
        info.size_px,
        times_s,
        rows.points_px,
        rows.score,
        file_time_s=reader.times_s,
        background_step=background.steps(),
        sound=None if is_slowed else file_sound(reader.path),
        others_px=other_boxes(survey.search.tracker.tracks, athlete, reader.times_s),
        measured=rows.measured,
        depth_px=rows.depth_px,
        spread_px=rows.spread_px,
        extra_px=rows.extra_px,
        noise=survey.detector.estimator.noise,
        recorded_s=recording.time.timestamp() if recording.time else None,
        timecode_s=recording.timecode_s,
    )
    notes += _file_notices(name, survey) + framing_notices(view)
    view, guessed = without_guessed_legs(view)
    return in_file(view, reader.rows.start, reader.reader.capture_times_s, reader.reader.times_s), notes + guessed


def _drop_frozen(
    name: str, found: dict[int, Person | None], reader: VideoStretch, spans: list[tuple[int, int]]
) -> list[Notice]:
    # The picture also stops when the athlete has left it.
    frozen = [(a, b) for a, b in spans if any(found.get(row) for row in range((a + b) // 2, b))]
    if not frozen:
        return []
    found.update({row: None for start, stop in frozen for row in range(start, stop)})
    stretch_s = _stretch_s(reader, *frozen[0])
    text = f"The picture of {reader.path.name} freezes at {stretch_s[0]:.1f} s; that part is not used."
    return [Notice("frozen", text, name, stretch_s)]


def _keep_one_shot(
    name: str, found: dict[int, Person | None], reader: VideoStretch, starts: list[int], pick: Pick | None
) -> list[Notice]:
    """Another shot is another camera. Keep the one that was clicked in, or else the one with most of the athlete."""
    rows = np.array(sorted(row for row, person in found.items() if person), int)
    shots = np.searchsorted(starts, rows, side="right")
    if not starts or not len(rows):
        return []
    if pick is None:
        kept = max(set(shots), key=lambda shot: np.ptp(rows[shots == shot]))
    else:
        kept = shots[np.abs(reader.times_s[rows] - pick.file_time_s).argmin()]
    found.update(dict.fromkeys(rows[shots != kept].tolist()))
    start_s, stop_s = reader.times_s[[0, *starts, -1]][kept : kept + 2]
    if stop_s - start_s > np.ptp(reader.times_s) - _LEFT_OVER_S:
        return []
    text = f"{reader.path.name} has a cut in it, so only the shot from {start_s:.1f} to {stop_s:.1f} s is used."
    return [Notice("one_shot_used", text, name, (float(start_s), float(stop_s)))]


def _file_notices(view: str, survey: Survey) -> list[Notice]:
    reader, notes = survey.reader, []
    name, times_s = reader.path.name, reader.times_s
    lost = np.ones(len(reader), bool)
    lost[survey.decoded_rows] = False
    damaged = [(start, stop) for start, stop in runs(lost) if stop - start > _HARMLESS_LOSS]
    if reader.reader.is_cut_short and reader.rows.stop == len(reader.reader):
        text = f"{name} ends early, at {times_s[-1]:.1f} s: it was probably not copied whole."
        notes.append(Notice("cut_short", text, view))
    elif damaged:
        text = f"{name} is damaged at {times_s[damaged[0][0]]:.1f} s; the frames there are not used."
        notes.append(Notice("damaged", text, view, _stretch_s(reader, *damaged[0])))
    if reader.path.is_dir():
        text = f"The images in {name} are taken as {SEQUENCE_RATE_HZ} a second, unless you set a capture rate."
        notes.append(Notice("rate_assumed", text, view))
    return notes


def _stretch_s(reader: VideoStretch, start: int, stop: int) -> tuple[float, float]:
    return float(reader.times_s[start]), float(reader.times_s[stop - 1])
