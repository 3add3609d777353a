"""Drawings, the other run, the date, km/h and names in what is exported."""

import json
from contextlib import closing
from dataclasses import replace
from datetime import date

import av
import numpy as np
import openpyxl
import pytest
from numpy.random import default_rng
from PIL import Image
from pypdf import PdfReader

from kinefuse.core.corrections import Corrections, Drawing
from kinefuse.core.export import manifest, wording
from kinefuse.core.export.charts import Line, chart
from kinefuse.core.export.excerpt import cut
from kinefuse.core.export.formats import Request
from kinefuse.core.export.lettering import Lettering
from kinefuse.core.export.names import Naming, name_prefix
from kinefuse.core.export.other_run import differences
from kinefuse.core.export.plan import export, plan_export
from kinefuse.core.export.sequences import like_sequences
from kinefuse.core.export.stills import ViewStills, best_view
from kinefuse.core.presentation.anchors import Anchor, first_pair
from kinefuse.core.presentation.palette import INKS, OTHER_TAKE, rgb8
from kinefuse.core.sports.result import Event, Figure
from kinefuse.core.training.simulation.running import run
from tests.results import analysis_of, figures_of

LINE = Drawing("line", "cam2", 31, 31, ((5, 5), (635, 355)), colour="red", frame=31)


def with_settings(analysis, **changes):
    return replace(analysis, settings=replace(analysis.settings, **changes))


def with_gates(analysis, *times_s):
    events = (*analysis.performance.events, *(Event("gate", "", time_s, 0.01) for time_s in times_s))
    return replace(analysis, performance=replace(analysis.performance, events=events))


def pixels_of(picture, colour, within=45):
    return int((np.abs(np.asarray(picture, int)[..., :3] - rgb8(colour)).max(-1) < within).sum())


def text_of(path):
    return " ".join(page.extract_text() for page in PdfReader(path).pages)


def test_the_portrait_video_closes_in_on_the_athlete_and_pauses_on_a_drawing_between_its_frames(sprint, tmp_path):
    drawn = replace(sprint, corrections=Corrections(drawings=(LINE,)))
    (path,) = export(drawn, tmp_path, Request(("portrait",), (0.5, 0.6)))
    with av.open(str(path)) as container:
        frames = [frame.to_ndarray(format="rgb24") for frame in container.decode(video=0)]
    red = [pixels_of(frame[::2, ::2], INKS["red"]) > 100 for frame in (frames[0], frames[1], frames[45], frames[-1])]
    assert frames[0].shape == (1280, 720, 3) and red == [False, True, True, False]
    rows = np.flatnonzero((frames[0][90:1060].max(-1) > 200).any(1))
    filmed_px = np.ptp(sprint.reconstruction.views[1].projected_px[30, 1:, 1])
    assert np.ptp(rows) > 7 * filmed_px and rows.mean() == pytest.approx(485, abs=150)


def test_a_drawing_is_in_the_report_and_a_new_one_is_exported_again(sprint, tmp_path):
    request, drawn = Request(("pdf",)), replace(sprint, corrections=replace(sprint.corrections, drawings=(LINE,)))
    (path,) = export(drawn, tmp_path, request)
    assert sum(pixels_of(image.image, INKS["red"]) > 500 for page in PdfReader(path).pages for image in page.images)
    assert plan_export(drawn, tmp_path, request).finished and not plan_export(sprint, tmp_path, request).finished


def test_the_picture_has_both_runs_and_the_ghost_only_if_asked(sprint, tmp_path):
    purple = []
    for ghost in (True, False):
        request = Request(("png",), time_s=0.6, other=sprint, lined_up_s=(0.5, 0.7), ghost=ghost)
        output = plan_export(sprint, tmp_path, request).outputs[0]
        output.write(tmp_path / "moment.png", None)
        with Image.open(tmp_path / "moment.png") as image:
            first, second, figure = np.array_split(np.asarray(image)[80:730], 3, axis=1)
        purple.append([pixels_of(part, OTHER_TAKE) > 500 for part in (first, second, figure)])
        assert np.abs(first.astype(int) - second).mean() > 0.5
    assert purple == [[True, False, True], [False, False, True]]


def test_time_gained_gate_by_gate_is_in_the_report_and_the_spreadsheet(sprint, tmp_path):
    request = Request(("xlsx",), other=with_gates(sprint, 0.3, 0.9, 1.5))
    book, report = export(with_gates(sprint, 0.2, 0.7, 1.35), tmp_path, request)
    assert all(words in text_of(report) for words in ("Gate by gate", "Gained time", "Lost time", "−0.10"))
    _, *rows = openpyxl.load_workbook(book)["Gate by gate"].values
    assert [(row[0], row[5], row[7]) for row in rows] == [("1 to 2", -0.1, -0.1), ("2 to 3", 0.05, -0.05)]


def test_people_read_the_date_and_their_unit_and_programs_keep_metres_a_second(sprint, tmp_path):
    dated = with_settings(sprint, filmed_on=date(2026, 5, 14))
    export(dated, tmp_path, Request(("pdf", "xlsx", "json", "csv"), speed_unit="km/h"))
    speed, text = figures_of(sprint.performance)["speed"].value, text_of(tmp_path / "report.pdf")
    assert "14 May 2026" in text and f"{3.6 * speed:.1f}" in text and "m/s" not in text
    book = openpyxl.load_workbook(tmp_path / "report.xlsx", read_only=True)
    rows = {row[0]: row[1:4] for row in book["Summary"].values if row}
    book.close()
    assert rows["Recorded"][0] == "2026-05-14" and rows["Speed"][::2] == (pytest.approx(3.6 * speed), "km/h")
    written = json.loads((tmp_path / "summary.json").read_text(encoding="utf-8"))
    assert written["recorded"] == "2026-05-14" and written["measures"]["speed"]["value"] == pytest.approx(speed)
    assert (tmp_path / "steps.csv").read_text().splitlines()[1].endswith(",20260514")


def test_named_exports_of_two_athletes_share_a_folder(sprint, tmp_path):
    for athlete, formats in (("Athlete A", ("trc", "csv")), ("Athlete B", ("mot",))):
        named = with_settings(sprint, athlete=athlete, filmed_on=date(2026, 5, 14))
        export(named, tmp_path, Request(formats, named=True))
    a, b = (f"Athlete-{letter}_2026-05-14_run-1_" for letter in "AB")
    assert {f"{a}motion.trc", f"{a}keypoints/cam1.keypoints.csv", f"{b}motion.mot"} <= set(
        manifest.read_manifest(tmp_path)
    )
    assert (tmp_path / f"{a}motion.trc").exists()
    assert f"{b}opensim_markers.xml" in (tmp_path / f"{b}opensim_scale.xml").read_text()


@pytest.mark.parametrize("seed", range(5))
def test_any_name_makes_a_file_that_a_disk_and_the_manifest_take(seed, tmp_path):
    letters = default_rng(seed).choice(list('ab./\\:*?"<>| \n\0山🏃é\u0301\udce9'), (2, 300))
    name = Naming(name_prefix("".join(letters[0]), date(2026, 1, 2), "".join(letters[1])), 12)("angles_uncertainty.csv")
    (tmp_path / name).touch()
    (tmp_path / manifest.NAME).write_bytes(manifest.encode_manifest({name: manifest.ManifestEntry("", "", "")}))
    assert list(manifest.read_manifest(tmp_path)) == [name] and not set(name) & set('/\\:*?"<>|')


def test_the_kinogram_is_from_the_side_unless_the_coach_chooses(sprint):
    assert best_view(sprint, [0.5, 0.6]) == "cam1"
    assert best_view(with_settings(sprint, kinogram_view="cam2"), [0.5, 0.6]) == "cam2"
    with closing(ViewStills(sprint, "cam1")) as side, closing(ViewStills(sprint, "cam2")) as ahead:
        assert side.merit([0.9])[1] > 2 * ahead.merit([0.9])[1]


def test_the_chosen_step_stays_the_same_step_in_a_range(sprint):
    chosen = with_settings(sprint, kinogram_step=5)
    (whole,), (part,) = (cut(chosen, range_s).sequences for range_s in (None, (0.5, 1.7)))
    assert whole.number == 5 != part.number and part.moments == whole.moments
    assert cut(chosen, (0.0, 0.7)).sequences == cut(sprint, (0.0, 0.7)).sequences


def test_lettering_has_any_script_and_takes_markup_as_text():
    lettering = Lettering(12)
    short, markup, other = (lettering.coverage(text) for text in ("1.5 s", '#read("x") *b*', "Иванова"))
    assert len(short) == len(markup) == 16 and markup.shape[1] > 2 * short.shape[1] and other.max() > 200


def test_a_map_has_one_scale_along_both_axes():
    square = Line("", "", np.array([0.0, 0, 3, 3]), np.full(4, np.nan), x=np.array([0.0, 3, 3, 0]))
    (line,) = chart("", "", None, [square], aspect=2.5)["lines"]
    width, height = np.ptp(line["points"], axis=0)
    assert 2.5 * width == pytest.approx(height, abs=1e-3) and height < 1


def test_a_warning_that_says_nothing_new_is_not_given_again():
    texts = ["The clock is wrong. Set the rate.", "Set the rate.", "Film closer.", "Film closer. Use a tripod."]
    assert wording.once(texts) == [texts[0], *texts[2:]] and wording.once(texts[:2], said=texts[:1]) == []


def test_runs_are_lined_up_on_time_zero_or_else_within_one_phase():
    def step(number, phase):
        return Anchor(f"Left touchdown {number}", "Left touchdown", number, phase)

    flying, start = [step(1, "top_speed")], [step(1, "acceleration"), step(9, "top_speed")]
    assert first_pair(start, flying) == (start[1], flying[0]) == first_pair(flying, start)[::-1]
    zero = Anchor("Time zero", "Time zero", 0.5)
    assert first_pair([*start, zero], [*start, zero]) == (zero, zero)


def test_a_start_has_its_phases_splits_and_charts_in_every_report(tmp_path):
    start = analysis_of(run(default_rng(4), speed_m_s=9.5, start=True, held_s=0.6, duration_s=6, rate_hz=30), tmp_path)
    report, book, written, _ = export(start, tmp_path / "out", Request(("pdf", "xlsx", "json")))
    performance, text, summary = start.performance, text_of(report), json.loads(written.read_text(encoding="utf-8"))
    assert {"speed_time", "speed_distance", "force_velocity", "step_length"} <= set(summary["charts"])
    assert all(each.title in text for each in (*performance.charts, *performance.tables))
    assert [phase["phase"] for phase in summary["phases"]] == ["acceleration", "top_speed"]
    assert max(filter(None, summary["charts"]["speed_time"]["traces"][0]["y"])) == pytest.approx(9.3, abs=0.3)
    assert openpyxl.load_workbook(book)["Charts"]._charts[len(performance.charts) - 1]
    (mine,), (theirs,) = like_sequences(cut(start), cut(start, (0, 3)))
    assert mine.number == theirs.number and mine not in performance.sequences


def test_a_run_that_was_saved_without_phases_is_still_compared(sprint):
    figures = tuple(Figure(each.quantity, each.estimate) for each in sprint.performance.figures)
    old = replace(sprint, performance=replace(sprint.performance, figures=figures, phases=()))
    changes = [pair.change.difference.value for pair in differences(cut(sprint), cut(old)).figures]
    assert changes == pytest.approx([0] * len(figures))
