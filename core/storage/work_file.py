"""The coach's work to the saved schema and back, field by field."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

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
from kinefuse.core.storage.work import Work


@dataclass(frozen=True)
class WorkFile:
    work: Work
    """Without a calibration, since a saved take never names a path."""
    contents: Mapping[str, Fingerprint]
    """Of the file that each view's name stood for."""
    calibration_sha256: str | None = None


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
        calibration_sha256=file.calibration_sha256,
        files=[
            _save_file(name, settings.view(name), file.contents.get(name))
            for name in sorted({*settings.views, *file.contents})
        ],
        runs=[_save_run(settings, file.work.corrections)],
    )


def load_work(saved: schema.Work) -> WorkFile:
    if len(saved.runs) > 1:
        raise schema.NewerFormatError
    run = saved.runs[0] if saved.runs else schema.Run()
    picks = {pick.view: Pick(pick.file_time_s, pick.x_px, pick.y_px) for pick in run.picks}
    files = {name: schema.File(view=name) for name in picks} | {file.view: file for file in saved.files}
    views = {name: _load_view(file, picks.get(name)) for name, file in files.items()}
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
    )
    contents = {file.view: load_content(file.content) for file in saved.files if file.content}
    return WorkFile(Work(settings, _load_corrections(run)), contents, saved.calibration_sha256)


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
        excluded=view.excluded,
        quarter_turns=view.quarter_turns,
        start=None if view.offset_s is None else _save_moment(view.offset_s, view.anchors),
        capture_fps=view.capture_fps,
        size_px=view.size_px,
        slow_motion=None if view.slow_motion is None else save_slow_motion(view.slow_motion),
        mirrored=view.mirrored,
    )


def _load_view(file: schema.File, pick: Pick | None) -> ViewSettings:
    return ViewSettings(
        excluded=file.excluded,
        quarter_turns=file.quarter_turns,
        offset_s=file.start.take_s if file.start else None,
        capture_fps=file.capture_fps,
        pick=pick,
        size_px=file.size_px,
        anchors=_load_anchors(file.start) if file.start else (),
        slow_motion=None if file.slow_motion is None else load_slow_motion(file.slow_motion),
        mirrored=file.mirrored,
    )


def _save_run(settings: Settings, corrections: Corrections) -> schema.Run:
    trim_s, anchors = settings.trim_s, corrections.anchors
    return schema.Run(
        athlete=settings.athlete,
        height_m=settings.height_m,
        sport=settings.sport,
        trim=trim_s and (_save_moment(trim_s[0], settings.anchors), _save_moment(trim_s[1], settings.anchors)),
        picks=[
            schema.Pick(view=name, file_time_s=view.pick.file_time_s, x_px=view.pick.x_px, y_px=view.pick.y_px)
            for name, view in sorted(settings.views.items())
            if view.pick
        ],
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
                quarter_turns=each.quarter_turns,
            )
            for each in corrections.drawings
        ],
        distance=_save_distance(corrections.distance) if corrections.distance else None,
    )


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
