"""The coach's work to the saved schema and back, field by field."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

import msgspec

from kinefuse.core.common.fingerprints import Fingerprint
from kinefuse.core.corrections import Bookmark, Corrections, Drawing, MovedKeypoint, SideSwap
from kinefuse.core.settings import (
    Anchor,
    FileTime,
    GroundMark,
    MarkedDistance,
    Pick,
    Settings,
    SlowMotion,
    ViewSettings,
    anchor_at,
)
from kinefuse.core.sports.result import MovedEvent
from kinefuse.core.storage import format1, schema
from kinefuse.core.storage.keypoints_file import save_pick
from kinefuse.core.storage.work import Work


@dataclass(frozen=True)
class WorkFile:
    runs: Mapping[int, Work]
    """By number; at least one, and the first says what all share. Without a calibration: no path is ever saved."""
    contents: Mapping[str, Fingerprint]
    """Of the file that each view's name stood for."""
    calibration_sha256: str | None = None
    removed: frozenset[int] = frozenset()

    @property
    def work(self) -> Work:
        return next(iter(self.runs.values()))

    def with_run(self, number: int, work: Work) -> "WorkFile":
        """With this one first."""
        return replace(self, runs={number: work} | {key: each for key, each in self.runs.items() if key != number})


def encode_work(file: WorkFile) -> bytes:
    return msgspec.json.format(msgspec.json.encode(save_work(file), enc_hook=lambda number: number.item()))


def decode_work(data: bytes) -> WorkFile:
    """Of any format so far. Raises ValueError for a damaged file, or NewerFormatError."""
    try:
        version = msgspec.json.decode(data, type=schema.Header).format
        if version > schema.FORMAT:
            raise schema.NewerFormatError
        return load_work(format1.work(data) if version == 1 else msgspec.json.decode(data, type=schema.Work))
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from error


def save_work(file: WorkFile) -> schema.Work:
    settings = file.work.settings
    return schema.Work(
        detector=settings.detector,
        method=settings.method,
        cameras=settings.cameras,
        device=settings.device,
        filmed_on=settings.filmed_on,
        calibration_sha256=file.calibration_sha256,
        files=[
            _save_file(name, settings.view(name), file.contents.get(name))
            for name in sorted({*settings.views, *file.contents})
        ],
        runs=[_save_run(number, file.runs[number], number in file.removed) for number in sorted(file.runs)],
    )


def load_work(saved: schema.Work) -> WorkFile:
    runs = {run.number: _load_run(saved, run) for run in saved.runs or [schema.Run()]}
    if len(runs) < len(saved.runs):
        raise ValueError("two runs have one number")
    contents = {file.view: load_content(file.content) for file in saved.files if file.content}
    return WorkFile(
        runs, contents, saved.calibration_sha256, frozenset(run.number for run in saved.runs if run.removed)
    )


def _load_run(saved: schema.Work, run: schema.Run) -> Work:
    named = [*run.excluded, *(each.view for each in run.picks), *(each.view for each in run.stretches)]
    files = {name: schema.File(view=name) for name in named} | {file.view: file for file in saved.files}
    views = {name: _load_view(file, run) for name, file in files.items()}
    settings = Settings(
        athlete=run.athlete,
        height_m=run.height_m,
        sport=run.sport,
        method=saved.method,
        cameras=saved.cameras,
        device=saved.device,
        trim_s=run.trim and (run.trim[0].take_s, run.trim[1].take_s),
        views={name: view for name, view in views.items() if view != ViewSettings()},
        detector=saved.detector,
        anchors=_load_anchors(*run.trim or ()),
        mass_kg=run.mass_kg,
        kinogram_view=run.kinogram_view,
        kinogram_step=run.kinogram_step,
        whole=run.whole,
        filmed_on=saved.filmed_on,
    )
    return Work(settings, _load_corrections(run))


def save_content(known: Fingerprint) -> schema.Content:
    return schema.Content(sha256=known.sha256, size=known.size, modified_ns=known.modified_ns)


def load_content(saved: schema.Content) -> Fingerprint:
    return Fingerprint(saved.sha256, saved.size, saved.modified_ns)


def save_slow_motion(parts: Iterable[SlowMotion]) -> list[schema.SlowMotion]:
    return [schema.SlowMotion(start_s=part.start_s, stop_s=part.stop_s, factor=part.factor) for part in parts]


def load_slow_motion(saved: Iterable[schema.SlowMotion]) -> tuple[SlowMotion, ...]:
    return tuple(SlowMotion(part.start_s, part.stop_s, part.factor) for part in saved)


def _save_file(name: str, view: ViewSettings, content: Fingerprint | None) -> schema.File:
    return schema.File(
        view=name,
        content=save_content(content) if content else None,
        quarter_turns=view.quarter_turns,
        start=None if view.offset_s is None else _save_moment(view.offset_s, view.anchors),
        capture_fps=view.capture_fps,
        size_px=view.size_px,
        slow_motion=None if view.slow_motion is None else save_slow_motion(view.slow_motion),
        mirrored=view.mirrored,
    )


def _load_view(file: schema.File, run: schema.Run) -> ViewSettings:
    pick = next((each for each in run.picks if each.view == file.view), None)
    turned = pick.quarter_turns if pick and pick.quarter_turns != file.quarter_turns else None
    return ViewSettings(
        excluded=file.view in run.excluded,
        quarter_turns=file.quarter_turns,
        offset_s=file.start.take_s if file.start else None,
        capture_fps=file.capture_fps,
        pick=Pick(pick.file_time_s, pick.x_px, pick.y_px, turned) if pick else None,
        size_px=file.size_px,
        anchors=_load_anchors(file.start) if file.start else (),
        slow_motion=None if file.slow_motion is None else load_slow_motion(file.slow_motion),
        mirrored=file.mirrored,
        stretch_s=next(((each.start_s, each.stop_s) for each in run.stretches if each.view == file.view), None),
    )


def _save_run(number: int, work: Work, removed: bool) -> schema.Run:
    settings, corrections = work.settings, work.corrections
    trim_s, anchors = settings.trim_s, corrections.anchors
    return schema.Run(
        number=number,
        removed=removed,
        whole=settings.whole,
        stretches=[
            schema.Stretch(view=name, start_s=a, stop_s=b) for name, (a, b) in sorted(settings.stretches_s.items())
        ],
        excluded=sorted(name for name, view in settings.views.items() if view.excluded),
        athlete=settings.athlete,
        height_m=settings.height_m,
        sport=settings.sport,
        trim=trim_s and (_save_moment(trim_s[0], settings.anchors), _save_moment(trim_s[1], settings.anchors)),
        picks=[_save_pick(name, pick, settings.view(name)) for name, pick in sorted(settings.picks.items())],
        keypoints=[
            schema.Keypoint(
                view=point.view,
                file_sha256=point.file_sha256,
                frame=point.frame,
                joint=point.joint,
                x_px=point.x_px,
                y_px=point.y_px,
                quarter_turns=point.quarter_turns,
            )
            for point in corrections.keypoints
        ],
        swaps=[
            schema.Swap(
                view=swap.view,
                file_sha256=swap.file_sha256,
                first_frame=swap.first_frame,
                last_frame=swap.last_frame,
                group=swap.group,
            )
            for swap in corrections.swaps
        ],
        events=[
            schema.Event(
                type=move.type,
                side=move.side,
                found=_save_moment(move.found_s, anchors),
                moved_to=_save_moment(move.time_s, anchors),
                change=move.change,
            )
            for move in corrections.events
        ],
        bookmarks=[
            schema.Bookmark(at=_save_moment(mark.time_s, anchors), note=mark.note) for mark in corrections.bookmarks
        ],
        notes=corrections.notes,
        mass_kg=settings.mass_kg,
        kinogram_view=settings.kinogram_view,
        kinogram_step=settings.kinogram_step,
        drawings=[
            schema.Drawing(
                kind=each.kind,
                view=each.view,
                file_sha256=each.file_sha256,
                first_frame=each.first_frame,
                last_frame=each.last_frame,
                points_px=list(each.points_px),
                text=each.text,
                colour=each.colour,
                frame=each.frame,
                quarter_turns=each.quarter_turns,
            )
            for each in corrections.drawings
        ],
        distance=_save_distance(corrections.distance) if corrections.distance else None,
    )


def _save_pick(name: str, pick: Pick, view: ViewSettings) -> schema.Pick:
    return save_pick(name, pick if pick.quarter_turns is not None else replace(pick, quarter_turns=view.quarter_turns))


def _load_corrections(run: schema.Run) -> Corrections:
    moments = [moment for event in run.events for moment in (event.found, event.moved_to)]
    return Corrections(
        keypoints=tuple(
            MovedKeypoint(each.view, each.frame, each.joint, each.x_px, each.y_px, each.quarter_turns, each.file_sha256)
            for each in run.keypoints
        ),
        swaps=tuple(
            SideSwap(each.view, each.first_frame, each.last_frame, each.group, each.file_sha256) for each in run.swaps
        ),
        events=tuple(
            MovedEvent(each.type, each.side, each.found.take_s, each.moved_to.take_s, each.change)
            for each in run.events
        ),
        bookmarks=tuple(Bookmark(each.at.take_s, each.note) for each in run.bookmarks),
        notes=run.notes,
        anchors=_load_anchors(*moments, *(mark.at for mark in run.bookmarks)),
        drawings=tuple(map(_load_drawing, run.drawings)),
        distance=_load_distance(run.distance) if run.distance else None,
    )


def _load_drawing(saved: schema.Drawing) -> Drawing:
    return Drawing(
        saved.kind,
        saved.view,
        saved.first_frame,
        saved.last_frame,
        tuple(saved.points_px),
        saved.text,
        saved.colour,
        saved.quarter_turns,
        saved.file_sha256,
        saved.frame,
    )


def _save_distance(marked: MarkedDistance) -> schema.Distance:
    return schema.Distance(start=_save_mark(marked.start), end=_save_mark(marked.end), metres=marked.metres)


def _load_distance(saved: schema.Distance) -> MarkedDistance:
    return MarkedDistance(_load_mark(saved.start), _load_mark(saved.end), saved.metres)


def _save_mark(mark: GroundMark) -> schema.GroundMark:
    return schema.GroundMark(
        view=mark.view,
        file_sha256=mark.file_sha256,
        frame=mark.frame,
        x_px=mark.x_px,
        y_px=mark.y_px,
        quarter_turns=mark.quarter_turns,
    )


def _load_mark(saved: schema.GroundMark) -> GroundMark:
    return GroundMark(saved.view, saved.frame, saved.x_px, saved.y_px, saved.quarter_turns, saved.file_sha256)


def _save_moment(take_s: float, anchors: tuple[Anchor, ...]) -> schema.Moment:
    in_files = [
        schema.FileTime(view=at.view, file_sha256=at.file_sha256, time_s=at.time_s, fps=at.rate_hz)
        for at in anchor_at(take_s, anchors).in_files
    ]
    return schema.Moment(take_s=take_s, in_files=in_files)


def _load_anchors(*moments: schema.Moment) -> tuple[Anchor, ...]:
    return tuple(
        Anchor(moment.take_s, tuple(FileTime(at.view, at.time_s, at.fps, at.file_sha256) for at in moment.in_files))
        for moment in moments
        if moment.in_files
    )
