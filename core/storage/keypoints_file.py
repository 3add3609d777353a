"""The detected keypoints to the saved schema and back, field by field."""

from collections.abc import Callable
from pathlib import Path

from kinefuse.core.analysis.result import Detection
from kinefuse.core.common.arrays import Array
from kinefuse.core.common.notices import Notice
from kinefuse.core.pose2d.stretch import cut, in_file, view_rows
from kinefuse.core.pose2d.view import KeypointNoise, Observation, View
from kinefuse.core.settings import Pick, Settings
from kinefuse.core.storage import schema
from kinefuse.core.takes.take import Take

Put = Callable[[Array], schema.Member]
Get = Callable[[schema.Member], Array]


def save_keypoints(detection: Detection, put: Put) -> schema.Keypoints:
    observation = detection.observation
    return schema.Keypoints(
        device=observation.device,
        views=[_save_view(view, detection.settings, put) for view in observation.views],
        notices=list(map(_save_notice, observation.notices)),
        dropped=observation.dropped,
        spare_views=[_save_view(view, detection.settings, put) for view in detection.spare_views],
        spare_notices=list(map(_save_notice, detection.spare_notices)),
        runners=[[save_pick(name, pick) for name, pick in runner.items()] for runner in observation.runners],
    )


def load_keypoints(
    saved: schema.Keypoints, take: Take, get: Get
) -> tuple[Observation, tuple[View, ...], tuple[Notice, ...]]:
    """The observation, the spare views and what was said of those."""
    views, spare = (tuple(_load_view(view, take, get) for view in each) for each in (saved.views, saved.spare_views))
    notices, spare_notices = (tuple(map(_load_notice, each)) for each in (saved.notices, saved.spare_notices))
    runners = tuple({each.view: _load_pick(each) for each in runner} for runner in saved.runners)
    return Observation(views, saved.device, notices, saved.dropped, runners), spare, spare_notices


def _save_view(whole: View, settings: Settings, put: Put) -> schema.View:
    def optional(array: Array | None) -> schema.Member | None:
        return None if array is None else put(array)

    rows = view_rows(whole, settings.view(whole.name).watched_s)
    view = cut(whole, rows)
    return schema.View(
        view=view.name,
        file=view.source.name,
        size_px=view.size_px,
        time_s=put(whole.time_s),
        points_px=put(view.points_px),
        score=put(view.score),
        file_time_s=optional(whole.file_time_s),
        first_frame=rows.start,
        background_step=optional(view.background_step),
        sound=optional(view.sound),
        others_px=optional(view.others_px),
        measured=optional(view.measured),
        depth_px=optional(view.depth_px),
        spread_px=optional(view.spread_px),
        extra_px=optional(view.extra_px),
        noise=schema.Noise(random_m=view.noise.random_m, bias_m=view.noise.bias_m),
        recorded_s=view.recorded_s,
        timecode_s=view.timecode_s,
    )


def _load_view(saved: schema.View, take: Take, get: Get) -> View:
    def optional(member: schema.Member | None) -> Array | None:
        return None if member is None else get(member)

    part = View(
        name=saved.view,
        # A view whose file has gone may be here under another name. Its old one is only for rewording messages.
        source=take.sources.get(saved.view, take.folder / Path(saved.file).name),
        size_px=saved.size_px,
        time_s=get(saved.time_s),
        points_px=get(saved.points_px),
        score=get(saved.score),
        file_time_s=optional(saved.file_time_s),
        background_step=optional(saved.background_step),
        sound=optional(saved.sound),
        others_px=optional(saved.others_px),
        measured=optional(saved.measured),
        depth_px=optional(saved.depth_px),
        spread_px=optional(saved.spread_px),
        extra_px=optional(saved.extra_px),
        noise=KeypointNoise(saved.noise.random_m, saved.noise.bias_m) if saved.noise else KeypointNoise(),
        recorded_s=saved.recorded_s,
        timecode_s=saved.timecode_s,
    )
    return in_file(part, saved.first_frame, part.time_s, part.file_time_s)


def save_pick(view: str, pick: Pick) -> schema.Pick:
    turns = pick.quarter_turns
    return schema.Pick(view=view, file_time_s=pick.file_time_s, x_px=pick.x_px, y_px=pick.y_px, quarter_turns=turns)


def _load_pick(saved: schema.Pick) -> Pick:
    return Pick(saved.file_time_s, saved.x_px, saved.y_px, saved.quarter_turns)


def _save_notice(notice: Notice) -> schema.Notice:
    return schema.Notice(code=notice.code, text=notice.text, view=notice.view, stretch_s=notice.stretch_s)


def _load_notice(saved: schema.Notice) -> Notice:
    return Notice(saved.code, saved.text, saved.view, saved.stretch_s)
