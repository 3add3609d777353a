"""The PDF, the spreadsheet, the video and the picture."""

import io
import json
from dataclasses import replace

import av
import numpy as np
import openpyxl
import pytest
from numpy.random import default_rng
from PIL import Image
from pypdf import PdfReader

from kinefuse.core.analysis.provenance import Provenance
from kinefuse.core.common.notices import Notice
from kinefuse.core.errors import KinefuseError
from kinefuse.core.export.charts import Line, chart
from kinefuse.core.export.document import typed
from kinefuse.core.export.excerpt import cut
from kinefuse.core.export.formats import DEFAULT_FORMATS, Request
from kinefuse.core.export.plan import export, plan_export
from kinefuse.core.export.report import report
from kinefuse.core.export.summary import summary
from kinefuse.core.export.workbook import workbook
from kinefuse.core.settings import Settings
from kinefuse.core.sports.result import Moment, Sequence
from kinefuse.core.training.simulation.gym import jumps, squats
from kinefuse.core.training.simulation.skiing import ski
from kinefuse.core.video.files import is_our_export
from kinefuse.core.world.result import Verdict
from tests.results import GREEN, analysis_of, figures_of


def pages_of(analysis):
    return PdfReader(io.BytesIO(report(cut(analysis)).pdf())).pages


def green_share(picture):
    return (np.abs(np.asarray(picture, int)[..., :3] - GREEN).max(-1) < 20).mean()


def test_the_first_page_has_the_figures_the_athletes_own_frames_and_the_notes_as_typed(sprint):
    first, *others = pages_of(sprint)
    for words in ("=Zoë Иванова", "Contact time", "Top of flight", '#read("x") *tall* <b>', "{=1+1}"):
        assert words in first.extract_text()
    assert f"{figures_of(sprint.performance)['step_rate'].value:.2f}" in first.extract_text()
    assert len(first.images) == 5 and all(green_share(image.image) > 0.7 for image in first.images)
    rest = " ".join(page.extract_text() for page in others)
    assert all(words in rest for words in ("Over the cycle", "Left against right", "How far to trust", "de Leva"))


def test_a_poor_verdict_is_on_the_first_page(sprint):
    poor = replace(sprint, reconstruction=replace(sprint.reconstruction, verdict=Verdict("poor", ("Stand apart.",))))
    assert "does not support reliable" in pages_of(poor)[0].extract_text()


def test_a_report_whose_videos_are_gone_shows_the_3d_figure_and_says_why(sprint, tmp_path):
    views = tuple(replace(view, source=tmp_path / view.source.name) for view in sprint.observation.views)
    first = pages_of(replace(sprint, observation=replace(sprint.observation, views=views)))[0]
    assert "is no longer in" in first.extract_text() and len(first.images) == 5


def test_a_moment_without_a_pose_is_skipped_and_the_others_still_come_from_the_video(sprint):
    moments = Moment("Seen", 1.0), Moment("In the gap", 1.82), Moment("After the end", 2.2)
    first = pages_of(replace(sprint, performance=replace(sprint.performance, sequences=(Sequence("Run", moments),))))[0]
    assert [green_share(image.image) > 0.7 for image in first.images] == [True]


@pytest.fixture
def warned(sprint):
    """Two views share a reason, but only one has a warning. One warning is advice too."""
    notices = Notice("view_dropped", "cam3 is dark.", "cam3"), Notice("frozen", "It froze.", "cam1", (0.5, 0.75))
    return replace(
        sprint,
        observation=replace(sprint.observation, notices=notices, dropped={"cam3": "is dark.", "cam4": "is dark."}),
        reconstruction=replace(sprint.reconstruction, verdict=Verdict("usable", ("It froze.",))),
        performance=replace(sprint.performance, notices=(Notice("odd_steps", "The steps are odd."),)),
    )


def test_the_report_and_the_spreadsheet_give_each_warning_once(warned):
    cells = openpyxl.load_workbook(io.BytesIO(workbook(cut(warned))))["Summary"]["B"]
    for text in (" ".join(page.extract_text() for page in pages_of(warned)), " ".join(str(c.value) for c in cells)):
        assert [text.count(words) for words in ("cam3", "cam4", "It froze.", "The steps are odd.")] == [1] * 4


def test_the_summary_has_the_warnings_as_text_and_as_data(warned):
    whole = summary(cut(warned))
    assert whole["warnings"] == ["cam3 is dark.", "It froze.", "The steps are odd."]
    assert whole["notices"][1] == {"code": "frozen", "text": "It froze.", "view": "cam1", "stretch_s": [0.5, 0.75]}
    codes = [notice["code"] for notice in summary(cut(warned, (0.2, 1.7)))["notices"]]
    assert "frozen" in codes and "odd_steps" not in codes  # A range is measured afresh.


def test_exports_state_the_version_and_weights_of_the_result_and_not_the_running_ones(sprint, tmp_path):
    old = replace(sprint, provenance=Provenance("0.0.7", "ab" * 32, "blazepose", ""))
    request = Request(("json", "pdf", "xlsx", "c3d", "mp4"), (0.5, 0.6), other=sprint)
    export(old, tmp_path, request)
    stated = "Kinefuse 0.0.7, weights abababababab"
    written = json.loads((tmp_path / "summary.json").read_text(encoding="utf-8"))
    assert (written["kinefuse"], written["provenance"]["weights_sha256"]) == ("0.0.7", "ab" * 32)
    for name in ("report.pdf", "comparison.pdf"):
        assert stated in " ".join(page.extract_text() for page in PdfReader(tmp_path / name).pages)
    assert any(stated in str(cell.value) for cell in openpyxl.load_workbook(tmp_path / "report.xlsx")["Summary"]["B"])
    assert all(
        stated.encode() in (tmp_path / name).read_bytes() for name in ("motion.c3d", "video.mp4", "cameras.toml")
    )
    assert plan_export(old, tmp_path, request).finished and not plan_export(sprint, tmp_path, request).finished


def test_an_older_result_whose_rows_have_no_keys_exports(tmp_path):
    analysis = analysis_of(squats(default_rng(0), repetitions=1, rate_hz=15), tmp_path / "take")
    tables = [replace(t, rows=tuple(replace(row, key="") for row in t.rows)) for t in analysis.performance.tables]
    old = replace(analysis, performance=replace(analysis.performance, tables=tuple(tables)))
    export(old, tmp_path / "out", Request(("csv", "xlsx")))
    assert openpyxl.load_workbook(tmp_path / "out" / "report.xlsx")["Range of motion"]["A2"].value == "Knee flexion"


def test_text_runs_the_way_of_its_first_letter():
    assert [typed(text)["rtl"] for text in ("1. שלום Bob", "محمد", "Bob שלום", "山田", "")] == [1, 1, 0, 0, 0]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("clip", "faults", "words"),
    [
        (ski(default_rng(0), duration_s=3, rate_hz=30), {"in_world": False, "feet": False}, "Inclination"),
        (jumps(default_rng(0), repetitions=1, rate_hz=30), {}, "Jump height"),
        (
            squats(default_rng(0), repetitions=1, rate_hz=15),
            {"settings": Settings("山田 محمد \udce9", sport="ski")},
            "No turns",
        ),
        (squats(default_rng(0), repetitions=1, rate_hz=15), {"gap_s": (0, 99)}, "Movement"),
    ],
)
def test_every_kind_of_take_exports(clip, faults, words, tmp_path):
    analysis = analysis_of(clip, tmp_path / "take", **faults)
    files = export(analysis, tmp_path / "out", Request((*DEFAULT_FORMATS, "png")))
    assert all(file.stat().st_size for file in files)
    assert words in PdfReader(tmp_path / "out" / "report.pdf").pages[0].extract_text()


def test_the_comparison_says_which_changes_exceed_their_band(sprint, tmp_path):
    figures = tuple(
        replace(f, estimate=replace(f.estimate, value=f.estimate.value + 2 * (f.quantity.key == "speed")))
        for f in sprint.performance.figures
    )
    faster = replace(sprint, performance=replace(sprint.performance, figures=figures))
    (path,) = export(sprint, tmp_path, Request((), other=faster))
    text = PdfReader(path).pages[0].extract_text()
    assert text.count("Clearly lower") == 1 and "−2.0" in text and "Too close to call" in text


def test_the_spreadsheet_has_numbers_units_frozen_headers_a_chart_and_no_formula(sprint, tmp_path):
    book = openpyxl.load_workbook(export(sprint, tmp_path, Request(("xlsx",)))[0])
    assert {"Summary", "Steps", "Left and right", "Events", "Angles", "Positions"} <= set(book.sheetnames)
    assert all(sheet.freeze_panes == "B2" for sheet in book) and len(book["Summary"]._charts) == 1
    cells = [cell for sheet in book for row in sheet for cell in row]
    assert not [cell for cell in cells if cell.data_type == "f"]
    assert {"=Zoë Иванова", "=SUM(A1)", "{=1+1}", "<r>kept</r> "} <= {cell.value for cell in cells}
    header, *rows = book["Angles"].values
    knee = np.array([row[header.index("knee flexion l (°)")] for row in rows], float)
    np.testing.assert_allclose(knee, sprint.angles.degrees["knee_flexion_l"], atol=1e-3)
    assert book["Steps"]["E1"].value == "Contact time (s)" and isinstance(book["Steps"]["E2"].value, float)


def test_the_video_plays_on_a_phone_at_the_chosen_speed_and_is_never_taken_for_a_view(sprint, tmp_path):
    video, picture = export(sprint, tmp_path / "Ünï", Request(("mp4", "png"), (0.5, 0.75), time_s=0.6, speed=0.5))
    with av.open(str(video)) as container:
        codec = container.streams.video[0].codec_context
        frames = [frame.to_ndarray(format="rgb24") for frame in container.decode(video=0)]
        assert (codec.name, codec.pix_fmt) == ("h264", "yuv420p")
    assert len(frames) == pytest.approx(15, abs=1) and frames[0].shape == (720, 1280, 3)
    assert green_share(frames[0]) > 0.25 and np.abs(frames[0].astype(int) - frames[-1]).mean() > 1
    assert video.read_bytes().index(b"moov") < video.read_bytes().index(b"mdat") and is_our_export(video)
    with Image.open(picture) as image:
        assert image.size == (1920, 1080) and green_share(image) > 0.25


def test_a_moment_outside_the_take_is_refused(sprint, tmp_path):
    with pytest.raises(KinefuseError, match="moment"):
        export(sprint, tmp_path, Request(("png",), time_s=9))


@pytest.mark.parametrize("seed", range(10))
def test_a_chart_holds_its_lines_and_breaks_them_at_gaps(seed):
    rng = default_rng(seed)
    values = rng.normal(0, 100) + 10 ** rng.uniform(-4, 3) * rng.normal(size=50) * (seed > 0)
    values[20:23] = np.nan
    drawn = chart("", "", rng.normal() + np.arange(50) / 30, [Line("", "l", values, np.zeros(50))])
    points = np.vstack([line["points"] for line in drawn["lines"]])
    assert len(drawn["lines"]) == 2 and points.min() >= 0 and points.max() <= 1 and 2 <= len(drawn["y_ticks"]) <= 9
