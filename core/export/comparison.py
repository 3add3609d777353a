"""The PDF report that compares two runs."""

from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.export import wording
from kinefuse.core.export.charts import cycle_charts, run_charts
from kinefuse.core.export.document import TypstDocument
from kinefuse.core.export.excerpt import Excerpt
from kinefuse.core.export.other_run import differences, figure_row, gap_chart, gate_row
from kinefuse.core.export.report import MAP_ASPECT, describe_take
from kinefuse.core.export.sequences import like_sequences
from kinefuse.core.export.strips import strips


def comparison(mine: Excerpt, theirs: Excerpt, reporter: Reporter = SILENT) -> TypstDocument:
    """Both must have been measured as the same sport."""
    runs, pictures = {"This run": mine, "Other run": theirs}, dict[str, bytes]()
    found = differences(mine, theirs)
    charts = run_charts(mine.shown, theirs.shown, MAP_ASPECT).values()
    cycles = cycle_charts(mine.shown, theirs.shown).values()
    data = {
        "title": f"{mine.take_name} and {theirs.take_name}",
        "footer": f"Kinefuse · {mine.caption} against {theirs.caption}",
        "takes": [describe_take(excerpt) | {"role": role} for role, excerpt in runs.items()],
        "rows": [figure_row(pair) for pair in found.figures],
        "rows_note": f"{wording.BANDS} {wording.DIFFERENCES}",
        "gates": [gate_row(gap) for gap in found.gates],
        "gates_note": found.gates_note,
        "gaps": gap_chart(found.gates) if found.gates else None,
        "sequences": [
            strip | {"title": f"{role}: {strip['title']}"}
            for (role, excerpt), chosen in zip(runs.items(), like_sequences(mine, theirs), strict=True)
            for strip in strips(excerpt, chosen, pictures, reporter)
        ],
        "charts": [drawn for drawn in charts if any(key["other"] for key in drawn["legend"])],
        "cycles": [drawn for drawn in cycles if any(key["dashed"] for key in drawn["legend"])],
        "method": wording.METHOD,
    }
    return TypstDocument("comparison.typ", data, pictures)
