"""The result as named columns of numbers, and those as delimited text."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from pathlib import Path

import numpy as np

from kinefuse.core.biomechanics.mass import centre_of_mass
from kinefuse.core.common.arrays import Array
from kinefuse.core.export.excerpt import Excerpt
from kinefuse.core.skeleton import JOINTS
from kinefuse.core.sports.result import FOOTFALLS, Event, Series, Table


def joint_columns(points: Array) -> dict[str, Array]:
    return {f"{joint}_{axis}": points[:, j, a] for j, joint in enumerate(JOINTS) for a, axis in enumerate("xyz")}


def measure_columns(excerpt: Excerpt, curves: Sequence[Series]) -> dict[str, Array]:
    measures = dict(zip((f"centre_of_mass_{axis}" for axis in "xyz"), centre_of_mass(excerpt.joints_m).T, strict=True))
    for series in curves:
        measures[series.quantity.key] = series.values[excerpt.rows]
        measures[f"{series.quantity.key}_uncertainty"] = series.uncertainty[excerpt.rows]
    return measures


def time_series(excerpt: Excerpt) -> dict[str, dict[str, Array]]:
    """The columns of each CSV file that has a row for every frame."""
    motion, rows = excerpt.motion, excerpt.rows
    views = {f"{joint}_views": motion.views_seen[rows, j] for j, joint in enumerate(JOINTS)}
    bands = np.where(np.isfinite(excerpt.joints_m), motion.uncertainty_m[rows], np.nan)
    files = {
        "pose3d.csv": joint_columns(excerpt.joints_m),
        "pose3d_uncertainty.csv": joint_columns(bands) | views,
        "person_frame.csv": joint_columns(excerpt.analysis.reconstruction.person_frame_m[rows]),
        "angles.csv": excerpt.angles(),
        "angles_uncertainty.csv": excerpt.angle_bands(),
        "angular_velocities.csv": excerpt.angular_velocities(),
        "measures.csv": measure_columns(excerpt, excerpt.performance.series),
    }
    return {name: {"time": excerpt.time_s} | columns for name, columns in files.items()}


def table_columns(table: Table, recorded: date | None) -> dict[str, Array]:
    """Of numbered rows. The side, the phase and the date are numbers too, so that the file holds nothing else."""
    columns = {"time": [row.time_s for row in table.rows], "number": [float(row.label) for row in table.rows]}
    if any(row.side for row in table.rows):
        columns["left"] = [row.side == "l" for row in table.rows]
    columns["doubtful"] = [row.doubtful for row in table.rows]
    for quantity in table.columns:
        columns[quantity.key] = [row.cells[quantity.key].value for row in table.rows]
        columns[f"{quantity.key}_uncertainty"] = [row.cells[quantity.key].uncertainty for row in table.rows]
    for phase in dict.fromkeys(row.phase for row in table.rows if row.phase):
        columns[f"phase_{phase}"] = [row.phase == phase for row in table.rows]
    columns["date"] = [float(f"{recorded:%Y%m%d}") if recorded else np.nan] * len(table.rows)
    return {name: np.array(values, float) for name, values in columns.items()}


def event_columns(events: Sequence[Event]) -> dict[str, Array]:
    """Numbers alone, like the other files: each type of event has a column, which is 1 in the rows of that type."""
    columns: dict[str, list[float]] = {
        "time": [event.time_s for event in events],
        "uncertainty": [event.uncertainty_s for event in events],
        "left": [event.side == "l" if event.side else np.nan for event in events],
        "by_hand": [event.move is not None for event in events],
    }
    for kind in dict.fromkeys((*FOOTFALLS, *sorted(event.type for event in events))):
        columns[kind] = [event.type == kind for event in events]
    return {name: np.array(values, float) for name, values in columns.items()}


def text_rows(values: Array, separator: str, missing: str = "") -> Iterator[str]:
    """(T, N) numbers to the millionth, never with an exponent."""
    line = separator.join(["%.6f"] * values.shape[1]) + "\n"
    for row in np.where(np.isfinite(values), values.round(6) + 0.0, np.nan):
        yield (line % tuple(row.tolist())).replace(".000000", "").replace("nan", missing)


def write_csv(columns: Mapping[str, Array], path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write(",".join(columns) + "\n")
        file.writelines(text_rows(np.column_stack(list(columns.values())), ","))
