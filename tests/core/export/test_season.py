import io
from dataclasses import replace
from datetime import datetime

import openpyxl
import pypdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kinefuse.core.errors import KinefuseError
from kinefuse.core.export.season import cautions, change_sentence, season_of
from kinefuse.core.export.season_chart import trend_chart
from kinefuse.core.export.season_files import season_report, season_workbook, write_season
from kinefuse.core.sports.result import LOWER
from tests.seasons import TOP_SPEED, record

NAME = '=SUM(1) #panic("x") <b>'
RUNS = [record(None, 9.9), record(0, 9.0), record(1, 12.0, grade="poor"), replace(record(2, 9.5), away=True)]


def test_a_change_is_worded_by_what_is_better_and_in_the_chosen_unit():
    (trend,) = season_of(NAME, RUNS, "km/h").trends
    assert change_sentence(trend, trend.since_last) == "Since 1 May 2025: +1.8 ±0.5 km/h. Clearly better."
    assert cautions(trend)[0] == "Not counted: no date (1 run); poor quality (1 run)."
    for better, value, words in ((LOWER, 9.5, "Clearly worse"), (0, 9.5, "Clearly higher"), (1, 9.1, "Too close")):
        runs = [record(week, each, quantity=replace(TOP_SPEED, better=better)) for week, each in enumerate((9, value))]
        (trend,) = season_of(NAME, runs).trends
        assert words in change_sentence(trend, trend.since_last)


def test_the_report_says_what_is_not_counted_and_keeps_a_name_as_text():
    walk = record(3, 1.5, movement="Walking", grade="poor")
    pages = pypdf.PdfReader(io.BytesIO(season_report(season_of(NAME, [*RUNS, walk])).pdf())).pages
    text = " ".join(" ".join(page.extract_text() for page in pages).split())
    for words in (NAME, "+0.50", "Clearly better", "15 May 2025", "Poor quality", "Take not found", "Walking"):
        assert words in text


def test_the_spreadsheet_has_dates_and_numbers_as_such():
    book = openpyxl.load_workbook(io.BytesIO(season_workbook(season_of(NAME, RUNS))))
    progress, days, runs = (list(book[name].values) for name in ("Progress", "Days", "Runs"))
    assert progress[1][2:9] == (datetime(2025, 5, 15), 9.5, 0.1, datetime(2025, 5, 1), 0.5, 0.141421, "Clearly better")
    assert [row[3] for row in days[1:]] == [9.0, 9.5]
    assert [row[5:7] for row in runs[1:]] == [
        ("No date", 9.9),
        (None, 9),
        ("Poor quality", 12),
        ("Take not found", 9.5),
    ]
    assert (book["Progress"]["B4"].value, book["Progress"]["B4"].data_type) == (NAME, "s")


def test_nothing_is_written_without_a_figure_or_in_another_format(tmp_path):
    for runs, name in (([], "a.pdf"), (RUNS, "a.txt")):
        with pytest.raises(KinefuseError):
            write_season(season_of(NAME, runs), tmp_path / name)
    assert not list(tmp_path.iterdir())


@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(-3000, 60), st.floats(-50, 50), st.booleans()), min_size=1, max_size=12))
def test_every_run_is_on_the_chart_in_order(runs):
    records = [record(week, value, grade="poor" if poor else "good") for week, value, poor in sorted(runs)]
    chart = trend_chart(season_of(NAME, records).trends[0])
    across = [mark.x for mark in chart.runs]
    assert len(across) == len(runs) and across == sorted(set(across))
    assert all(0 <= mark.x <= 1 and -1e-6 <= mark.y <= 1 + 1e-6 for mark in chart.runs + chart.days)
    assert 1 <= len(chart.x_ticks) <= 9 and all(0 <= share <= 1 for share, _ in chart.x_ticks)
