"""The other athletes of a heat."""

from collections.abc import Mapping
from dataclasses import dataclass

from kinefuse.core.analysis.result import Analysis
from kinefuse.core.presentation.view_overlay import ViewOverlay


@dataclass(frozen=True)
class Companion:
    run: int
    name: str
    """The athlete's, or else the run's title. It is the user's text."""
    colour: str
    analysis: Analysis
    tracks: Mapping[str, ViewOverlay]
    """By view. A row is the same frame as in the open run's overlay; the times are on this run's own clock."""
