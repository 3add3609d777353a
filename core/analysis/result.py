"""Everything that is known about one run, with the inputs that it was made from."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from kinefuse.core.analysis.clock import Clock, found_clock
from kinefuse.core.analysis.marks import placeable_events
from kinefuse.core.analysis.provenance import Provenance, running
from kinefuse.core.biomechanics.angles import Angles
from kinefuse.core.common.fingerprints import Fingerprint
from kinefuse.core.common.notices import Notice, texts
from kinefuse.core.corrections import Corrections, correct_view
from kinefuse.core.pose2d.clicks import miss
from kinefuse.core.pose2d.stretch import cut, view_rows
from kinefuse.core.pose2d.view import Observation, View, turn_points, turn_size
from kinefuse.core.settings import GroundMark, MarkedDistance, Pick, Settings
from kinefuse.core.sports.result import Performance
from kinefuse.core.takes.take import Take
from kinefuse.core.world.result import Reconstruction


@dataclass(frozen=True, kw_only=True)
class Detection:
    """The slow first stage alone. It is worth keeping even when a later stage fails."""

    take: Take
    settings: Settings
    observation: Observation
    """As detected, without the corrections."""
    fingerprints: Mapping[str, Fingerprint] = field(default_factory=dict)
    """Of each view's file, when it was read."""
    spare_views: tuple[View, ...] = ()
    """Views that were detected and then excluded, so that taking one back costs nothing."""
    spare_notices: tuple[Notice, ...] = ()
    """What the detection had to say about those."""
    provenance: Provenance = field(default_factory=running)


@dataclass(frozen=True, kw_only=True)
class Analysis(Detection):
    corrections: Corrections
    reconstruction: Reconstruction
    angles: Angles
    performance: Performance
    calibration_sha256: str | None = None
    run_title: str = ""
    """What tells it from the take's other runs, such as "Run 2". Empty for the only one. It is not saved."""

    @property
    def other_runners(self) -> list[Settings]:
        """The settings that analyse each of the others who run in this stretch."""
        return [runner_settings(self.settings, picks, self.take.sources) for picks in self.observation.runners]

    @property
    def clock(self) -> Clock:
        """The one that all its times are on, those of `settings` and `corrections` too."""
        return found_clock(self.settings, self.fingerprints, self.observation.views, self.reconstruction.views)

    @property
    def corrected_views(self) -> tuple[View, ...]:
        """The keypoints that the 3D stages were given."""
        return correct_views(self, self.corrections)

    @property
    def dropped(self) -> dict[str, str]:
        """The reason for each view that the result does not use."""
        return self.observation.dropped | self.reconstruction.dropped

    @property
    def notices(self) -> tuple[Notice, ...]:
        """What every stage has to say, in the stages' order, each once."""
        said = (
            *self.observation.notices,
            *self._unapplied(),
            *self.reconstruction.notices,
            *self.performance.notices,
        )
        return tuple(dict.fromkeys(said))

    @property
    def warnings(self) -> tuple[str, ...]:
        return texts(self.notices)

    def _unapplied(self) -> list[Notice]:
        made, applied = self.corrections, applicable(self.corrections, self.fingerprints)
        names = [point.view for point in made.keypoints if point not in applied.keypoints]
        names += [swap.view for swap in made.swaps if swap not in applied.swaps]
        text = "The corrections to {} are not applied, because its file has changed."
        notices = [Notice("corrections_unapplied", text.format(name), name) for name in names]
        if made.events and placeable_events(made, self.clock) != made.events:
            text = "A moved event is not applied, because none of the files that it was marked on is in use."
            notices.append(Notice("moved_event_unapplied", text))
        return notices


def runner_settings(heat: Settings, picks: Mapping[str, Pick], shown_in: Collection[str] = ()) -> Settings:
    """For another athlete of the same stretch, with nothing of the first one's. Of the views that `shown_in` names,
    those without a click are left out, since the athlete would there be guessed among people who all run."""
    settings = replace(heat, athlete="", height_m=None, mass_kg=None, kinogram_view=None, kinogram_step=None)
    settings = settings.with_views("pick", dict.fromkeys(heat.picks) | dict(picks))
    return settings.with_views("excluded", {name: True for name in shown_in if name not in picks})


def is_athlete_of(result: Detection, picks: Mapping[str, Pick]) -> bool:
    """Whether these clicks are on the person whom that result follows, in all of its views that they are in."""
    views = [view for view in (*result.observation.views, *result.spare_views) if view.name in picks]
    misses = [miss(picks[view.name], view, result.settings.view(view.name).quarter_turns) for view in views]
    return bool(misses) and max(misses) < 1


def run_parts(detection: Detection, corrections: Corrections) -> tuple[tuple[View, ...], MarkedDistance | None]:
    """What the 3D stages are given: the corrected views, cut to the run's stretch, and the distance marked in them."""
    views = correct_views(detection, corrections)
    rows = {view.name: view_rows(view, detection.settings.view(view.name).watched_s) for view in views}
    sizes_px = {view.name: view.size_px for view in views}

    def placed(mark: GroundMark) -> GroundMark:
        if mark.view not in rows:
            return mark
        now = detection.settings.view(mark.view).quarter_turns
        turns, point_px = now - mark.quarter_turns, np.array([mark.x_px, mark.y_px])
        x_px, y_px = turn_points(point_px, turn_size(sizes_px[mark.view], turns), turns).tolist()
        return replace(mark, frame=max(mark.frame - rows[mark.view].start, 0), x_px=x_px, y_px=y_px, quarter_turns=now)

    marked = applicable(corrections, detection.fingerprints).distance
    marked = marked and replace(marked, start=placed(marked.start), end=placed(marked.end))
    return tuple(cut(view, rows[view.name]) for view in views), marked


def correct_views(detection: Detection, corrections: Corrections) -> tuple[View, ...]:
    applied = applicable(corrections, detection.fingerprints)
    return tuple(
        correct_view(view, applied, detection.settings.view(view.name).quarter_turns)
        for view in detection.observation.views
    )


def applicable(corrections: Corrections, fingerprints: Mapping[str, Fingerprint]) -> Corrections:
    return corrections.for_files({name: known.sha256 for name, known in fingerprints.items()})
