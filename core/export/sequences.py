"""Which moments of a run are pictured, in the window and the reports."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from kinefuse.core.export.excerpt import Excerpt
from kinefuse.core.presentation.sampling import row_at
from kinefuse.core.sports.result import Moment, Performance, Quantity, Row, Sequence

EVEN_MOMENTS = np.linspace(0.1, 0.9, 5)
"""Shares of the time in which the athlete is seen."""


def sequences(excerpt: Excerpt, wanted: Iterable[Sequence] = ()) -> list[Sequence]:
    """Those wanted, the excerpt's own, or else evenly spaced moments. Only moments that show the athlete."""
    seen = excerpt.seen

    def is_seen(moment: Moment) -> bool:
        return (row := row_at(excerpt.time_s, moment.time_s)) is not None and bool(seen[row])

    own = [replace(each, moments=tuple(filter(is_seen, each.moments))) for each in wanted or excerpt.sequences]
    if (own := [each for each in own if each.moments]) or not seen.any():
        return own
    times = np.quantile(excerpt.time_s[seen], EVEN_MOMENTS, method="nearest")
    return [Sequence("Through the take", tuple(Moment("", float(time_s)) for time_s in times))]


def like_sequences(mine: Excerpt, theirs: Excerpt) -> tuple[list[Sequence], list[Sequence]]:
    """One of each run: of the same step of an acceleration, or else of the same foot or turn in the same phase."""
    own, other = _by_kind(mine), _by_kind(theirs)
    usual = [kind for run, found in ((mine, own), (theirs, other)) for kind in found if found[kind] in run.sequences]
    if shared := [kind for kind in usual if kind in own and kind in other]:
        return sequences(mine, [own[shared[0]]]), sequences(theirs, [other[shared[0]]])
    return sequences(mine)[:1], sequences(theirs)[:1]


def numbered_rows(performance: Performance) -> tuple[tuple[Quantity, ...], dict[int | None, Row]]:
    """The columns and rows of the table that `Sequence.number` counts in."""
    for table in performance.tables:
        if table.key in ("steps", "turns"):
            return table.columns, {int(row.label): row for row in table.rows}
    return (), {}


def _by_kind(excerpt: Excerpt) -> dict[tuple[str, str, int | None], Sequence]:
    """The chosen or typical one stands for its kind."""
    rows, found = numbered_rows(excerpt.performance)[1], dict[tuple[str, str, int | None], Sequence]()
    for each in (*excerpt.sequences, *excerpt.performance.kinograms):
        if row := rows.get(each.number):
            step = row.step if row.phase == "acceleration" else None
            found.setdefault((row.phase, "" if step else row.side, step), each)
    return found
