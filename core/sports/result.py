"""What a sport makes of a take. Every uncertainty is the half-width of a 90% band, and unknown is NaN."""

import math
from dataclasses import dataclass, field, replace
from typing import Any

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.notices import Notice, texts

SIDE_NAMES = {"l": "Left", "r": "Right", "": ""}
FOOTFALLS = ("touchdown", "toe_off")
EVENT_CHANGES = ("moved", "added", "deleted")
HIGHER, LOWER = 1, -1
PHASES = {
    "walking": "Walking",
    "acceleration": "Acceleration",
    "top_speed": "Top speed",
    "steady": "Steady running",
    "slowing": "Slowing down",
    "standing_jump": "Standing jump",
    "drop_jump": "Drop jump",
    "rebound": "Rebound jump",
}
"""The kinds of step and of jump that are never averaged together, with their names."""
HEADLINE_FIGURES = 4


@dataclass(frozen=True)
class MovedEvent:
    """The coach's correction of one event. After a new analysis it moves the like event nearest to `found_s`."""

    type: str
    side: str
    found_s: float
    time_s: float
    change: str = "moved"
    """One of EVENT_CHANGES. An event that was added is `found_s` where it was first put."""

    def __post_init__(self) -> None:
        if self.side not in SIDE_NAMES or self.change not in EVENT_CHANGES:
            raise ValueError(f"not an event: {self}")


@dataclass(frozen=True)
class Event:
    type: str
    """touchdown, toe_off, turn_switch, turn_apex, bottom, takeoff, landing, gate or time_zero."""
    side: str
    """"l", "r" or "". A turn's events have the direction of the turn that they begin or lie in."""
    time_s: float
    uncertainty_s: float
    move: MovedEvent | None = None
    """The correction that put it here."""
    from_pixels: bool = False
    """Whether the foot's own pixels timed it as it was found, and not the pose alone."""

    @property
    def label(self) -> str:
        name = "toe-off" if self.type == "toe_off" else self.type.replace("_", " ")
        return f"{SIDE_NAMES[self.side]} {name}".strip().capitalize()

    @property
    def added(self) -> bool:
        return self.move is not None and self.move.change == "added"

    def moved_to(self, time_s: float) -> MovedEvent:
        """The correction that takes the place of `self.move`."""
        return replace(self.move or MovedEvent(self.type, self.side, self.time_s, time_s), time_s=time_s)


@dataclass(frozen=True)
class Quantity:
    key: str
    label: str
    unit: str
    decimals: int = 0
    meaning: str = ""
    """For an athlete, in a few words."""
    better: int = field(default=0, compare=False)
    """HIGHER or LOWER; 0 where neither is, as for most angles."""

    def number(self, value: float, signed: bool = False) -> str:
        if not math.isfinite(value):
            return ""
        return f"{value:{'+' if signed else ''}z.{self.decimals}f}".replace("-", "−")

    def band(self, uncertainty: float) -> str:
        """Never shown as zero, which would read as exact. A count has no band."""
        return f"±{self.number(max(uncertainty, 10**-self.decimals))}" if uncertainty > 0 else ""

    def with_unit(self, text: str) -> str:
        return f"{text}{'' if self.unit.startswith('°') else ' '}{self.unit}".strip() if text else ""

    @property
    def heading(self) -> str:
        return f"{self.label} ({self.unit})" if self.unit else self.label


@dataclass(frozen=True)
class Estimate:
    value: float = math.nan
    uncertainty: float = math.nan
    systematic: float = 0.0
    """The part of the band that every take of this athlete shares, such as the scale that their height gives."""

    @property
    def known(self) -> bool:
        return math.isfinite(self.value)

    @property
    def random(self) -> float:
        """The rest of the band. The two add in quadrature."""
        return math.sqrt(max(self.uncertainty**2 - self.systematic**2, 0))

    def since(self, other: "Estimate") -> "Estimate":
        """The change from another take of the same athlete, in which the error that both share cancels."""
        band = math.hypot(self.random, other.random, self.systematic - other.systematic)
        return Estimate(self.value - other.value, band)

    def over(self, bottom: "Estimate") -> "Estimate":
        """The ratio of two whose errors are independent. Unknown unless `bottom` is positive."""
        if not bottom.value > 0:
            return Estimate()
        value = self.value / bottom.value
        return Estimate(value, math.hypot(self.uncertainty, value * bottom.uncertainty) / bottom.value)


@dataclass(frozen=True)
class Figure:
    quantity: Quantity
    estimate: Estimate
    headline: bool = False
    """One of the few that a coach quotes first."""
    phase: str = ""
    """The key in PHASES of the steps that it is a mean of. Two takes' figures are alike if key and phase are."""
    basis: str = ""
    """What it rests on, such as "3 left and 4 right turns" or "From the gun". Times compare only from a like zero."""
    column: str = ""
    """The key of the column that it is a mean of."""


@dataclass(frozen=True)
class Row:
    """One step, turn or repetition, or one angle's extremes."""

    label: str
    side: str
    time_s: float
    cells: dict[str, Estimate]
    """By the key of the column; every column has one."""
    doubtful: bool = False
    """It is irregular, or overlaps moments that the verdict does not trust."""
    key: str = ""
    """The angle that a row of extremes is about, such as `knee_flexion`. A numbered row has none."""
    phase: str = ""
    """Its key in PHASES, if it has one."""
    step: int | None = None
    """A step's number since the start, where the start and every step since were seen."""
    duration_s: float | None = None
    """Its weight in a mean rate or speed, which is steps or metres over time."""

    @property
    def title(self) -> str:
        return f"{self.label} {self.side.upper()}".strip() + "*" * self.doubtful


@dataclass(frozen=True)
class Table:
    key: str
    title: str
    columns: tuple[Quantity, ...]
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class SideDifference:
    quantity: Quantity
    left: Estimate
    right: Estimate
    difference: Estimate
    """Left minus right. Its band takes in the scatter from one cycle to the next."""
    doubt: str = ""
    """Why no difference can be trusted here, whatever its size."""

    @property
    def clear(self) -> bool:
        return not self.doubt and abs(self.difference.value) > self.difference.uncertainty


@dataclass(frozen=True)
class CycleCurve:
    """One side's curve at each percent of its cycle, 0 to 100."""

    side: str
    mean: Array
    spread: Array
    """The standard deviation between cycles; NaN for a single one."""
    cycles: int


@dataclass(frozen=True)
class CyclePlot:
    quantity: Quantity
    cycle: str
    """What 0 to 100% runs over, in words."""
    curves: tuple[CycleCurve, ...]


@dataclass(frozen=True)
class Series:
    """A sport's own curve on the take's clock."""

    quantity: Quantity
    values: Array
    uncertainty: Array
    points_m: Array | None = None
    """(T, 3, 3) for an angle that can be drawn on the athlete: one arm's end, the vertex and the other arm's end, in
    the frame of `Motion.joints_m`."""


@dataclass(frozen=True)
class Trace:
    """One line or set of points in a chart. NaN breaks a line."""

    label: str
    x: Array
    y: Array
    band: Array
    """Of `y`."""
    time_s: Array
    """When each point is on the take's clock; NaN for a point of a model."""
    side: str = ""
    style: str = "line"
    """"line", "points", or "model" for a fitted curve."""


@dataclass(frozen=True)
class Chart:
    key: str
    title: str
    x: Quantity
    y: Quantity
    traces: tuple[Trace, ...]
    to_scale: bool = False
    """A map: a metre is as long on both axes."""


@dataclass(frozen=True)
class Phase:
    key: str
    """In PHASES."""
    start_s: float
    stop_s: float

    @property
    def label(self) -> str:
        return PHASES[self.key]


@dataclass(frozen=True)
class Coverage:
    """How much of the run was measured."""

    what: str
    """"steps" or "turns"."""
    found: int
    """Those that were found whole, and are not doubtful."""
    expected: int
    """Those that the athlete made while in view, going by their pace."""

    @property
    def share(self) -> float:
        return self.found / max(self.expected, 1)


@dataclass(frozen=True)
class Moment:
    label: str
    time_s: float


@dataclass(frozen=True)
class Sequence:
    """The positions that a coach looks at first: a kinogram, or the phases of a turn."""

    title: str
    moments: tuple[Moment, ...]
    number: int | None = None
    """Its row's, in the table of steps or turns."""


@dataclass(frozen=True)
class LeftOut:
    """A measure that the footage cannot support."""

    label: str
    reason: str


@dataclass(frozen=True, kw_only=True)
class Findings:
    title: str = ""
    """What the athlete did, such as "Running"."""
    figures: tuple[Figure, ...] = ()
    tables: tuple[Table, ...] = ()
    differences: tuple[SideDifference, ...] = ()
    plots: tuple[CyclePlot, ...] = ()
    series: tuple[Series, ...] = ()
    sequences: tuple[Sequence, ...] = ()
    left_out: dict[str, LeftOut] = field(default_factory=dict)
    """By the measure's key."""
    notices: tuple[Notice, ...] = ()
    kinograms: tuple[Sequence, ...] = ()
    """One for each step or turn that has one. `sequences` has the typical ones."""
    charts: tuple[Chart, ...] = ()
    phases: tuple[Phase, ...] = ()
    """In time order."""
    coverage: Coverage | None = None
    """None for a movement that has no steps or turns to expect."""
    clock_refused: str = ""
    """Why the movement cannot be in real time. Nothing is then measured at its events."""

    @property
    def warnings(self) -> tuple[str, ...]:
        return texts(self.notices)

    @property
    def headline(self) -> tuple[Figure, ...]:
        """A result that was saved without one leads with its first figures."""
        return tuple(figure for figure in self.figures if figure.headline) or self.figures[:HEADLINE_FIGURES]

    def joined(self, *parts: "Findings") -> "Findings":
        """With what each part has to show after this one's own."""
        whole = self
        for part in parts:
            shown: dict[str, Any] = {
                name: getattr(whole, name) + each for name, each in vars(part).items() if isinstance(each, tuple)
            }
            whole = replace(whole, **shown, left_out=whole.left_out | part.left_out)
        return whole

    def sequences_with(self, number: int | None) -> tuple[Sequence, ...]:
        """`sequences`, with the step or turn that the coach chose in place of the typical ones."""
        chosen = tuple(each for each in self.kinograms if each.number == number)
        return (*chosen, *(each for each in self.sequences if each.number is None)) if chosen else self.sequences


@dataclass(frozen=True)
class Given:
    """What the measures use besides the movement and its events."""

    mass_kg: float | None = None
    bangs: tuple[Event, ...] = ()
    """The sharp sounds of the take, any of which may be the gun."""
    rate_set: bool = False
    """The coach has said at what rate a view was filmed, which settles a pace that is odd but possible."""


@dataclass(frozen=True, kw_only=True)
class Performance(Findings):
    sport: str
    suggested_sport: str
    events: tuple[Event, ...]
    """In time order."""
    frame_interval_s: float
    """Of the fastest view: the timing resolution."""
    footfalls: tuple[Event, ...] | None = None
    """The whole take's touchdowns and toe-offs as found, whatever the sport, the range and the coach's moves. They are
    kept so that measuring again needs no video. None in a result that was saved without them."""
    given: Given = Given()
    """Kept for measuring a range of the take again."""

    @property
    def known_footfalls(self) -> tuple[Event, ...] | None:
        """`footfalls`, or else the steps among the events as they were found. None where they must be found anew."""
        if self.footfalls is not None:
            return self.footfalls
        steps = [event for event in self.events if event.type in FOOTFALLS and not event.added]
        found = [replace(event, time_s=event.move.found_s, move=None) if event.move else event for event in steps]
        return tuple(sorted(found, key=lambda event: event.time_s)) or None
