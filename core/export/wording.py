"""What the reports, the spreadsheet and the window say about a result."""

from collections.abc import Iterable, Mapping
from datetime import date

from kinefuse.core.common.notices import Notice
from kinefuse.core.sports.comparison import Change
from kinefuse.core.sports.result import Estimate, Performance, Quantity, SideDifference

VERDICTS = {
    "good": "The cameras agree, and the figures can be used within their bands.",
    "usable": "The broad picture holds. Do not read much into small differences.",
    "poor": "This footage does not support reliable figures. Treat them as rough, and film again if you can.",
}
TOO_CLOSE = "Too close to call"
BANDS = "± is a 90% band: the true value is expected to lie within it nine times in ten."
DOUBTFUL = (
    "* marks a row that is irregular or overlaps moments of poor quality. It counts in a mean only if all are so."
)
METHOD = (
    "Kinefuse finds the athlete's joints in each video, puts the views on one clock and fits one 3D skeleton to them. "
    "Events are placed between frames, and the centre of mass follows de Leva's segment table. "
    f"{BANDS} The bands cover noise, the frame rate, the scale and the vertical. The detector's own idea of where a "
    "joint lies is only partly covered and can shift an angle by several degrees, so compare takes filmed alike."
)


def cell(quantity: Quantity, estimate: Estimate, signed: bool = False) -> dict[str, str]:
    band = quantity.band(estimate.uncertainty) if estimate.known else ""
    return {"value": quantity.number(estimate.value, signed), "band": band}


def resolution(performance: Performance) -> str:
    return f"Frames are {1000 * performance.frame_interval_s:.0f} ms apart."


def side_remark(pair: SideDifference) -> str:
    if pair.clear:
        return f"{'Left' if pair.difference.value > 0 else 'Right'} is greater"
    return pair.doubt or TOO_CLOSE


def change_remark(change: Change) -> str:
    """Nothing for a count, which has no noise to judge it by."""
    if change.clear:
        return f"Clearly {'higher' if change.difference.value > 0 else 'lower'}"
    return change.doubt or TOO_CLOSE * (change.difference.uncertainty > 0)


def day(when: date) -> str:
    """With the month in letters, since countries order the numbers differently."""
    return f"{when.day} {when:%b %Y}"


def balance(performance: Performance) -> str:
    """Left against right in a sentence or two."""
    clear = sorted(
        (pair for pair in performance.differences if pair.clear),
        key=lambda pair: pair.difference.uncertainty / abs(pair.difference.value),
    )
    if all(pair.doubt for pair in performance.differences):
        return "Telling the sides apart takes two cameras and several cycles on each." * bool(performance.differences)
    if not clear:
        return "This take shows no difference between the sides that is larger than its uncertainty."
    where = "in {} turns" if performance.sport == "ski" else "on the {}"
    sentences = [
        f"{pair.quantity.label} is {pair.quantity.with_unit(pair.quantity.number(abs(pair.difference.value)))} greater "
        f"{where.format('left' if pair.difference.value > 0 else 'right')}."
        for pair in clear[:3]
    ]
    return " ".join([*sentences, "See whether it comes back in another take before acting on it."])


def unused_views(dropped: Mapping[str, str], notices: Iterable[Notice]) -> list[str]:
    """The views that are not used and that no warning tells of, such as those that the coach left out."""
    warned = {notice.view for notice in notices if notice.code == "view_dropped"}
    return [f"{name} was not used: {reason}" for name, reason in dropped.items() if name not in warned]


def left_out(performance: Performance) -> list[tuple[str, str]]:
    """The measures that share a reason, together."""
    grouped: dict[str, list[str]] = {}
    for measure in performance.left_out.values():
        grouped.setdefault(measure.reason, []).append(measure.label.lower())
    return [("; ".join(labels).capitalize(), reason) for reason, labels in grouped.items()]
