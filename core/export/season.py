"""An athlete's season, and what the window, the report and the spreadsheet say about it."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date

from kinefuse.core.athletes import RunRecord, runs_by
from kinefuse.core.athletes.records import estimate_of
from kinefuse.core.athletes.trends import UNLIKE, Point, Step, Trend, trends
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.export import wording
from kinefuse.core.export.units import in_unit
from kinefuse.core.sports.comparison import Reading
from kinefuse.core.sports.result import Estimate, Quantity

AWAY = "Take not found"
METHOD = (
    "A day's figure is the mean of its runs that count. Its band holds the measurement's error and how much the "
    "athlete varies from run to run. A change is called clear when it is larger than the two days' bands together, "
    f"less any error that both share, such as the scale from one typed height. {wording.BANDS} Among many measures, "
    "about one in ten that has not changed can still look clear, so look for a change that lasts."
)
_ONE_RUN_A_DAY = "With one run a day, the bands cannot include how much the athlete varies from run to run."
_COURSES = "The course, the slope and the snow are not known, and they change these figures too."


@dataclass(frozen=True)
class Season:
    athlete: str
    runs: list[RunRecord]
    """In the order of filming."""
    trends: list[Trend]

    @property
    def days(self) -> list[date]:
        return sorted({run.day for run in self.runs if run.day})

    @property
    def movements(self) -> list[str]:
        """The latest first."""
        return list(dict.fromkeys(trend.movement for trend in self.trends))

    @property
    def subtitle(self) -> str:
        """Such as "12 runs, 3 May 2026 to 14 Jun 2026"."""
        span = " to ".join(map(wording.day, sorted({*self.days[:1], *self.days[-1:]})))
        return ", ".join(filter(None, (wording.counted(len(self.runs), "run"), span)))

    def trends_of(self, movement: str) -> list[Trend]:
        return [trend for trend in self.trends if trend.movement == movement]


def load_season(name: str, speed_unit: str = "m/s", reporter: Reporter = SILENT) -> Season:
    """From the index as it stands."""
    runs = runs_by(name, reporter)
    return season_of(runs[-1].athlete if runs else name, runs, speed_unit)


def season_of(athlete: str, runs: list[RunRecord], speed_unit: str = "m/s") -> Season:
    return Season(athlete, runs, [_in_unit(trend, speed_unit) for trend in trends(runs)])


def amount(quantity: Quantity, of: Reading | Estimate, signed: bool = False) -> str:
    """Such as "9.31 ±0.12 m/s"."""
    estimate = estimate_of(of) if isinstance(of, Reading) else of
    return quantity.with_unit(wording.banded(quantity, estimate, signed))


def sense(trend: Trend, step: Step | None) -> int:
    """1 for a clear change for the better, -1 for the worse, and otherwise 0."""
    if step is None or not step.change.clear:
        return 0
    return trend.quantity.better * (1 if step.change.difference.value > 0 else -1)


def verdict(trend: Trend, step: Step | None) -> str:
    if step is None:
        return ""
    return {1: "Clearly better", -1: "Clearly worse"}.get(sense(trend, step)) or wording.change_remark(step.change)


def change_sentence(trend: Trend, step: Step) -> str:
    difference = amount(trend.quantity, step.change.difference, signed=True)
    return f"Since {wording.day(step.since)}: {f'{difference}. ' * bool(difference)}{verdict(trend, step)}."


def point_remark(trend: Trend, point: Point) -> str:
    standing = "Best" if point is trend.best else "Best until then" * point.record
    return ". ".join(filter(None, (point.doubt or standing, AWAY * point.run.away)))


def cautions(trend: Trend) -> list[str]:
    """Which runs are not counted, and what the noise leaves out."""
    reasons = Counter(point.doubt.partition(":")[0].lower() for point in trend.points if point.doubt)
    if trend.days and (unlike := reasons.pop(UNLIKE.lower(), 0)):
        reasons[f"unlike the latest runs' “{trend.days[-1].mean.phase or 'whole run'}”"] = unlike
    listed = "; ".join(f"{reason} ({wording.counted(number, 'run')})" for reason, number in reasons.items())
    said = (
        f"Not counted: {listed}." * bool(reasons),
        _ONE_RUN_A_DAY * (len(trend.days) > 1 and trend.scatter_band is None),
        _COURSES * (trend.sport == "ski"),
    )
    return [line for line in said if line]


def _in_unit(trend: Trend, speed_unit: str) -> Trend:
    quantity, unit = in_unit(trend.quantity, Estimate(1.0), speed_unit)
    if (factor := unit.value) == 1:
        return trend

    def scaled(old: Reading) -> Reading:
        value, uncertainty, systematic = (factor * each for each in (old.value, old.uncertainty, old.systematic))
        return replace(old, value=value, uncertainty=uncertainty, systematic=systematic)

    return replace(trend, quantity=quantity, measured=[(run, result, scaled(r)) for run, result, r in trend.measured])
