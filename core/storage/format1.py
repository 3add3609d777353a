"""What Kinefuse 0.1.0 saved, turned into format 2. It goes from file to file, and knows none of today's dataclasses.

Its times were plain seconds on the take's clock; the store anchors them as it reads.
"""

import re
from collections.abc import Mapping
from typing import Any

import msgspec

from kinefuse.core.storage import schema

VERSION = "0.1.0"
WARNING = "unclassified"
"""The code of a warning from when they had only their text."""
_MEASURE_KEYS = {
    "Knee flexion at touchdown": "knee_touchdown",
    "Shank angle at touchdown": "shank_touchdown",
    "Trunk lean at touchdown": "trunk_touchdown",
    "Thigh separation at touchdown": "thigh_separation",
    "Knee flexion at toe-off": "knee_toe_off",
    "Shank angle at toe-off": "shank_toe_off",
    "Trunk lean at toe-off": "trunk_toe_off",
    "Thigh swing forward": "thigh_forward",
    "Thigh swing back": "thigh_back",
    "Thigh angular velocity": "thigh_velocity",
    "Initiation": "initiation_time",
    "Steering": "steering_time",
    "Completion": "completion_time",
    "Turn radius": "radius",
    "Peak angular velocity": "peak_velocity",
    "Time down": "descent_time",
    "Time up": "ascent_time",
    "Peak knee flexion": "knee_flexion",
    "Peak hip flexion": "hip_flexion",
    "Peak ankle dorsiflexion": "ankle_dorsiflexion",
    "Peak trunk lean": "trunk_lean",
    "Peak knee extension velocity": "knee_velocity",
}
"""For the labels that are not simply their key in words."""


class _Pick(msgspec.Struct):
    file_time_s: float
    x_px: float
    y_px: float


class _ViewSettings(msgspec.Struct):
    excluded: bool = False
    quarter_turns: int = 0
    offset_s: float | None = None
    capture_fps: float | None = None
    pick: _Pick | None = None
    size_px: tuple[int, int] | None = None


class _Settings(msgspec.Struct):
    athlete: str = ""
    height_m: float | None = None
    sport: str | None = None
    method: str = "auto"
    cameras: str = "auto"
    device: str = "auto"
    trim_s: tuple[float, float] | None = None
    views: dict[str, _ViewSettings] = {}
    detector: str = "blazepose"


class _Event(msgspec.Struct):
    type: str
    side: str
    found_s: float
    time_s: float


class _Bookmark(msgspec.Struct):
    time_s: float
    note: str = ""


class _Corrections(msgspec.Struct):
    keypoints: list[schema.Keypoint] = []
    swaps: list[schema.Swap] = []
    events: list[_Event] = []
    bookmarks: list[_Bookmark] = []
    notes: str = ""


class _Work(msgspec.Struct, kw_only=True):
    settings: _Settings
    corrections: _Corrections
    calibration_sha256: schema.Sha256 | None = None


class _Overview(_Work, kw_only=True):
    fingerprints: dict[str, schema.Content]
    grade: str | None


class _View(msgspec.Struct):
    name: str
    source: str
    size_px: tuple[int, int]
    time_s: str
    points_px: str
    score: str
    file_time_s: str | None = None
    background_step: str | None = None
    sound: str | None = None
    others_px: str | None = None
    measured: str | None = None


class _Observation(msgspec.Struct):
    views: list[_View]
    device: str
    warnings: list[str] = []
    dropped: dict[str, str] = {}


class _Detected(msgspec.Struct):
    observation: _Observation
    spare_views: list[_View]
    spare_warnings: list[str] = []


def work(data: bytes) -> schema.Work:
    """From take.json."""
    return _work(msgspec.json.decode(data, type=_Work))


def overview(content: object, from_video: bool) -> schema.Overview:
    """From overview.json. It had no clock and no list of dropped views, which have to come from the result itself."""
    old = msgspec.convert(content, _Overview)
    detector = old.settings.detector if from_video else "imported"
    made_by = schema.Provenance(version=VERSION, weights_sha256="", detector=detector, detector_sha256="")
    runs = [schema.RunOverview(grade=old.grade)]
    return schema.Overview(made_by=made_by, work=_work(old), contents=old.fingerprints, runs=runs)


def keypoints(content: object) -> schema.Keypoints:
    """From detected.json."""
    old = msgspec.convert(content, _Detected)
    seen = old.observation
    files = {view.name: view.source for view in (*seen.views, *old.spare_views)}
    return schema.Keypoints(
        device=seen.device,
        views=list(map(_view, seen.views)),
        notices=[_notice(text, files, seen.dropped) for text in seen.warnings],
        dropped=seen.dropped,
        spare_views=list(map(_view, old.spare_views)),
        spare_notices=[_notice(text, files, {}) for text in old.spare_warnings],
    )


def measured(content: object, files: Mapping[str, str]) -> dict[str, Any]:
    """From measured.json. `files` has the name of each view's file."""
    parts = msgspec.convert(content, dict[str, dict[str, Any]])
    for part in (parts["reconstruction"], parts["performance"]):
        dropped = msgspec.convert(part.get("dropped", {}), dict[str, str])
        warnings = msgspec.convert(part.pop("warnings"), list[str])
        part["notices"] = msgspec.to_builtins([_notice(text, files, dropped) for text in warnings])
    performance = parts["performance"]
    left_out = msgspec.convert(performance["left_out"], dict[str, str])
    performance["left_out"] = {_key(label): {"label": label, "reason": reason} for label, reason in left_out.items()}
    performance["tables"] = msgspec.convert(performance["tables"], list[dict[str, Any]])
    for table in performance["tables"]:
        if table["key"] == "range_of_motion":
            rows = msgspec.convert(table["rows"], list[dict[str, Any]])
            table["rows"] = [row | {"key": _key(str(row["label"]))} for row in rows]
    return parts


def _work(old: _Work) -> schema.Work:
    settings, corrections = old.settings, old.corrections
    files = [
        schema.File(
            view=name,
            quarter_turns=view.quarter_turns,
            start=None if view.offset_s is None else _moment(view.offset_s),
            capture_fps=view.capture_fps,
            size_px=view.size_px,
        )
        for name, view in settings.views.items()
    ]
    run = schema.Run(
        whole=True,
        excluded=[name for name, view in settings.views.items() if view.excluded],
        athlete=settings.athlete,
        height_m=settings.height_m,
        sport=settings.sport,
        trim=settings.trim_s and (_moment(settings.trim_s[0]), _moment(settings.trim_s[1])),
        picks=[
            schema.Pick(view=name, file_time_s=view.pick.file_time_s, x_px=view.pick.x_px, y_px=view.pick.y_px)
            for name, view in settings.views.items()
            if view.pick
        ],
        keypoints=corrections.keypoints,
        swaps=corrections.swaps,
        events=[
            schema.Event(type=move.type, side=move.side, found=_moment(move.found_s), moved_to=_moment(move.time_s))
            for move in corrections.events
        ],
        bookmarks=[schema.Bookmark(at=_moment(mark.time_s), note=mark.note) for mark in corrections.bookmarks],
        notes=corrections.notes,
    )
    return schema.Work(
        detector=settings.detector,
        method=settings.method,
        cameras=settings.cameras,
        device=settings.device,
        calibration_sha256=old.calibration_sha256,
        files=files,
        runs=[run],
    )


def _moment(take_s: float) -> schema.Moment:
    return schema.Moment(take_s=take_s)


def _view(old: _View) -> schema.View:
    return schema.View(
        view=old.name,
        file=old.source,
        size_px=old.size_px,
        time_s=old.time_s,
        points_px=old.points_px,
        score=old.score,
        file_time_s=old.file_time_s,
        background_step=old.background_step,
        sound=old.sound,
        others_px=old.others_px,
        measured=old.measured,
    )


def _notice(text: str, files: Mapping[str, str], dropped: Mapping[str, str]) -> schema.Notice:
    """A warning named the file that it was about, or began with the reason for which its view was dropped."""
    if view := next((name for name, reason in dropped.items() if text.startswith(reason)), None):
        return schema.Notice(code="view_dropped", text=text, view=view)
    named = [name for name, file in files.items() if re.search(rf"(?<!\w){re.escape(file)}(?!\w)", text)]
    return schema.Notice(code=WARNING, text=text, view=named[0] if len(named) == 1 else None)


def _key(label: str) -> str:
    return _MEASURE_KEYS.get(label, re.sub("[ -]", "_", label.lower()))
