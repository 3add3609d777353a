"""Everything that is known about one run, with the inputs that it was made from."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from kinefuse.core.analysis.clock import Clock, found_clock
from kinefuse.core.analysis.marks import placeable_events
from kinefuse.core.analysis.provenance import Provenance, running
from kinefuse.core.biomechanics.angles import Angles
from kinefuse.core.common.fingerprints import Fingerprint
from kinefuse.core.common.notices import Notice, texts
from kinefuse.core.corrections import Corrections, correct_view
from kinefuse.core.pose2d.view import Observation, View, turn_points, turn_size
from kinefuse.core.settings import GroundMark, MarkedDistance, Settings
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


def correct_views(detection: Detection, corrections: Corrections) -> tuple[View, ...]:
    applied = applicable(corrections, detection.fingerprints)
    return tuple(
        correct_view(view, applied, detection.settings.view(view.name).quarter_turns)
        for view in detection.observation.views
    )


def marked_distance(detection: Detection, corrections: Corrections) -> MarkedDistance | None:
    """With its marks in the pictures as they are turned now."""
    marked = applicable(corrections, detection.fingerprints).distance
    sizes_px = {view.name: view.size_px for view in detection.observation.views}

    def turned(mark: GroundMark) -> GroundMark:
        if mark.view not in sizes_px:
            return mark
        now = detection.settings.view(mark.view).quarter_turns
        turns = now - mark.quarter_turns
        x_px, y_px = turn_points(
            np.array([mark.x_px, mark.y_px]), turn_size(sizes_px[mark.view], turns), turns
        ).tolist()
        return replace(mark, x_px=x_px, y_px=y_px, quarter_turns=now)

    return marked and replace(marked, start=turned(marked.start), end=turned(marked.end))


def applicable(corrections: Corrections, fingerprints: Mapping[str, Fingerprint]) -> Corrections:
    return corrections.for_files({name: known.sha256 for name, known in fingerprints.items()})
