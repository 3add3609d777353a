"""The part of an analysis that is being exported."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

import numpy as np

from kinefuse.core.analysis.result import Analysis
from kinefuse.core.common.arrays import Array
from kinefuse.core.common.notices import Notice, texts
from kinefuse.core.corrections import Bookmark
from kinefuse.core.errors import KinefuseError
from kinefuse.core.export import wording
from kinefuse.core.export.units import with_speeds_in
from kinefuse.core.sports import measure
from kinefuse.core.sports.result import Performance, Sequence
from kinefuse.core.takes.dates import recording_date
from kinefuse.core.world.result import Motion


@dataclass(frozen=True)
class Excerpt:
    analysis: Analysis
    rows: slice
    performance: Performance
    """Of these rows alone."""
    speed_unit: str = "m/s"

    @cached_property
    def shown(self) -> Performance:
        """As people read it: with speeds in their unit."""
        return with_speeds_in(self.speed_unit, self.performance)

    @cached_property
    def recorded(self) -> date | None:
        return self.analysis.settings.filmed_on or recording_date(self.analysis.take)

    @property
    def caption(self) -> str:
        """Enough to tell it from another run."""
        parts = self.athlete, self.take_name, wording.day(self.recorded) if self.recorded else ""
        return ", ".join(wording.isolated(part) for part in parts if part)

    @property
    def motion(self) -> Motion:
        """Of the whole take."""
        return self.analysis.reconstruction.motion

    @property
    def time_s(self) -> Array:
        return self.motion.time_s[self.rows]

    @property
    def joints_m(self) -> Array:
        return self.motion.joints_m[self.rows]

    @property
    def seen(self) -> Array:
        return np.asarray(np.isfinite(self.joints_m).all((1, 2)))

    @property
    def range_s(self) -> tuple[float, float]:
        return float(self.time_s[0]), float(self.time_s[-1])

    @property
    def take_name(self) -> str:
        name = self.analysis.take.title
        return printable(", ".join(filter(None, (name, self.analysis.run_title.lower()))))

    @property
    def athlete(self) -> str:
        return printable(self.analysis.settings.athlete)

    @property
    def made_by(self) -> str:
        """The version and weights that made the result, which may be older than those that export it."""
        return printable(self.analysis.provenance.text)

    @property
    def notices(self) -> tuple[Notice, ...]:
        """Those about the footage, and those about the measures of this range."""
        said = replace(self.analysis, performance=self.performance).notices
        return tuple(replace(notice, text=printable(notice.text)) for notice in said)

    @property
    def warnings(self) -> tuple[str, ...]:
        return texts(self.notices)

    @property
    def bookmarks(self) -> list[Bookmark]:
        start_s, stop_s = self.range_s
        marks = [mark for mark in self.analysis.corrections.bookmarks if start_s <= mark.time_s <= stop_s]
        return sorted(marks, key=lambda mark: mark.time_s)

    @property
    def sequences(self) -> tuple[Sequence, ...]:
        """With the step that the coach chose, if it is in the range. Their number counts the whole take's steps."""
        number = self.analysis.settings.kinogram_step
        wanted = {
            m.time_s for each in self.analysis.performance.kinograms if each.number == number for m in each.moments
        }
        alike = (
            each
            for each in self.performance.kinograms
            if 2 * sum(m.time_s in wanted for m in each.moments) > len(wanted)
        )
        return self.performance.sequences_with(next((each.number for each in alike), None))

    def angles(self) -> dict[str, Array]:
        return {name: values[self.rows] for name, values in self.analysis.angles.degrees.items()}

    def angular_velocities(self) -> dict[str, Array]:
        return {name: self.analysis.angles.velocity(name)[self.rows] for name in self.analysis.angles.degrees}

    def angle_bands(self) -> dict[str, Array]:
        return {name: self.analysis.angles.uncertainty_deg[name][self.rows] for name in self.analysis.angles.degrees}


def cut(
    analysis: Analysis, range_s: tuple[float, float] | None = None, sport: str | None = None, speed_unit: str = "m/s"
) -> Excerpt:
    """A range of the take, measured as `sport` or else as it was."""
    time, performance = analysis.reconstruction.motion.time_s, analysis.performance
    start_s, stop_s = range_s or (time[0], time[-1])
    rows = slice(int(np.searchsorted(time, start_s - 1e-6)), int(np.searchsorted(time, stop_s + 1e-6)))
    if rows.stop - rows.start < 2:
        raise KinefuseError(
            f"The range {start_s:g} to {stop_s:g} s holds less than two frames of {analysis.take.folder.name}, "
            f"which runs from {time[0]:.2f} to {time[-1]:.2f} s."
        )
    excerpt, sport = Excerpt(analysis, rows, performance, speed_unit), sport or performance.sport
    return (
        measured_again(excerpt, sport) if rows.stop - rows.start < len(time) or sport != performance.sport else excerpt
    )


def measured_again(excerpt: Excerpt, sport: str) -> Excerpt:
    """Its range alone, from the footfalls that were found, so that it needs no video."""
    analysis, found = excerpt.analysis, excerpt.analysis.performance
    parts = analysis.corrections.events, excerpt.range_s, found.known_footfalls, found.given
    return replace(excerpt, performance=measure(analysis.reconstruction, analysis.angles, sport, *parts))


def printable(text: str) -> str:
    """A file's name may hold bytes that are no text, and which no report can store."""
    return text.encode(errors="replace").decode()
