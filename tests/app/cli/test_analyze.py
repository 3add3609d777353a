import csv
import json
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
from numpy.random import default_rng

from kinefuse.app.cli import analyze as cli
from kinefuse.app.cli import main
from kinefuse.core import Settings
from kinefuse.core.analysis import provenance
from kinefuse.core.common.version import VERSION
from kinefuse.core.inference import sample
from kinefuse.core.storage import TakeStore, Work
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.takes import VirtualCamera, film_take, write_take

CSV = ("--formats", "csv")


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    for name in ("XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / name))


@pytest.fixture(scope="module")
def analysed(tmp_path_factory):
    """A take that has been analysed once, so that a copy of it needs no second fit."""
    rng, folder = default_rng(0), tmp_path_factory.mktemp("day")
    take = write_take(
        film_take(
            run(rng, speed_m_s=8, duration_s=1.3), [VirtualCamera(40), VirtualCamera(100), VirtualCamera(250)], rng
        ),
        folder / "run",
    )
    assert main(["analyze", str(take), "--out", str(folder / "out")]) == 0
    return take


@pytest.fixture
def take(analysed, tmp_path):
    return shutil.copytree(analysed, tmp_path / "día 1" / "run")


def analyze(*arguments):
    try:
        return main(["analyze", *map(str, arguments)])
    except SystemExit as stop:
        return stop.code


def summary_in(folder):
    return json.loads((folder / "summary.json").read_text(encoding="utf-8"))


def test_the_default_files(analysed):
    out = analysed.with_name("out")
    tables = {
        f"{name}.csv" for name in ("pose3d", "person_frame", "angles", "pose3d_uncertainty", "angles_uncertainty")
    }
    others = {"keypoints", "cameras.toml", "report.pdf", "report.xlsx", "motion.trc", "motion.mot", "motion.c3d"}
    others |= {"opensim_markers.xml", "opensim_scale.xml"}
    assert tables | others <= {path.name for path in out.iterdir()}
    summary = summary_in(out)
    assert summary["sport"] == "sprint" and summary["height_assumed"] and summary["camera_model"] == "fixed"


def test_options_reach_the_analysis_and_do_not_outlast_the_command(take, tmp_path):
    options = ["--height", "1,82", "--athlete", "Åsa", "--sport", "general", "--exclude", "CAM3.keypoints.csv"]
    assert analyze(take, "--out", tmp_path, *CSV, *options, "--offset", "cam2=0,004", "--range", "0.2", "1") == 0
    summary = summary_in(tmp_path)
    assert (summary["height_m"], summary["athlete"], summary["sport"]) == (1.82, "Åsa", "general")
    assert [view["offset_s"] for view in summary["views"]] == [0, 0.004, None]
    assert summary["range_s"] == pytest.approx([0.2, 1], abs=0.02)
    assert analyze(take, "--out", tmp_path, *CSV) == 0
    summary = summary_in(tmp_path)
    assert summary["sport"] == "sprint" and all(view["used"] for view in summary["views"])
    assert (summary["height_m"], summary["athlete"]) == (1.82, "Åsa"), "Who ran stays with the run."


def test_what_the_window_saved_is_used(take, tmp_path):
    store = TakeStore(take)
    work = store.load().work
    store.save_work(replace(work, settings=replace(work.settings, athlete="Bo")), work)
    assert analyze(take, "--out", tmp_path, *CSV) == 0
    assert summary_in(tmp_path)["athlete"] == "Bo"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--height", "18"], "not a height"),
        (["--formats", "csv,doc"], "'doc'"),
        (["--offset", "cam9=1"], "cam1, cam2, cam3"),
        (["--offset", "0.5"], "a view's name"),
        (["--capture-fps", "cam1=0"], "not from 1"),
        (["--range", "2", "1"], "stop after"),
        (["--range", "50", "60"], "less than two frames"),
        (["--speed", "0.5"], "mp4 among the --formats"),
        (["--kinogram-step", "0"], "from 1 up"),
        (["--slow-motion", "cam1=0.4,0.8,4", "--slow-motion", "CAM1=0.2,0.6,4"], "must be in order"),
        (["--slow-motion", "cam1=50,60,4", "--method", "mono"], "after cam1.keypoints.csv ends"),
        (["--calibration", "absent.toml"], "absent.toml"),
        (["--method", "mono", "--calibration", "lab.toml"], "calibration does nothing with the method mono"),
        (["--method", "attention", "--cameras", "fixed"], "fixed does nothing with the method attention"),
        (["--cameras", "moving", "--calibration", "lab.toml"], "does nothing with a calibration"),
    ],
)
def test_bad_input_gets_one_line(take, tmp_path, capsys, options, words):
    assert analyze(take, "--out", tmp_path / "out", *options) != 0
    error = capsys.readouterr().err
    assert words in error and error.count("\n") == 1 and not (tmp_path / "out").exists()


def test_an_option_is_refused_if_the_saved_method_ignores_it(take, tmp_path, capsys):
    TakeStore(take).save_work(Work(Settings(method="mono")), Work())
    assert analyze(take, "--out", tmp_path, "--cameras", "fixed") == 1
    assert "does nothing with the method mono" in capsys.readouterr().err


def test_the_compared_take_is_as_it_was_analysed_and_stays_so(analysed, take, tmp_path, monkeypatch):
    other, lab = shutil.copytree(take, tmp_path / "other"), analysed.with_name("out") / "cameras.toml"
    assert analyze(other, "--out", tmp_path / "b", *CSV, "--height", "1.95", "--calibration", lab) == 0
    result, compared = (other / ".kinefuse/take.result.zip").read_bytes(), []
    monkeypatch.setattr(cli, "_run_batch", lambda _, __, request: compared.append(request.other) or 0)
    assert analyze(take, "--out", tmp_path / "a", "--compare", other) == 0
    monkeypatch.setattr(provenance, "VERSION", "9.0")
    assert analyze(take, "--out", tmp_path / "a", "--compare", other) == 0
    assert [each.provenance.version for each in compared] == [VERSION, "9.0"]
    assert {(each.settings.height_m, each.reconstruction.camera_model) for each in compared} == {(1.95, "calibrated")}
    assert (other / ".kinefuse/take.result.zip").read_bytes() == result


def test_a_batch_goes_on_after_a_failure_skips_what_is_done_and_makes_one_table(take, tmp_path, capsys):
    same_name = shutil.copytree(take, tmp_path / "día 2" / "run")
    (broken := take.with_name("=broken")).mkdir()
    (broken / "cam1.mp4").write_text("not a video")
    arguments = (take.parent, same_name, "--out", out := tmp_path / "out", *CSV)
    assert analyze(*arguments) == 1
    first = capsys.readouterr()
    assert "cam1.mp4" in first.err and first.err.count("\n") == 1 and "Skipped" not in first.out
    rows = list(csv.DictReader((out / "takes.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [row["Take"] for row in rows] == ["'=broken", "día 1-run", "día 2-run"]
    assert rows[0]["Verdict"] == "failed" and float(rows[1]["Step rate (Hz)"]) > 3
    written = (out / "día 1-run" / "angles.csv").stat().st_mtime_ns
    assert analyze(*arguments) == 1
    assert capsys.readouterr().out.count("Skipped") == 2
    assert (out / "día 1-run" / "angles.csv").stat().st_mtime_ns == written


def test_a_batch_stops_quietly_when_its_reader_goes(analysed, take, tmp_path, monkeypatch, capfd):
    def closed(*_):
        raise BrokenPipeError

    monkeypatch.setattr("kinefuse.app.cli.analyze.print_results", closed)
    monkeypatch.setattr("os.dup2", lambda *_: None)
    assert analyze(analysed, take, "--out", tmp_path / "out", "--formats", "json") == 141
    assert not capfd.readouterr().err


def test_a_pick_in_one_persons_keypoints_adds_no_runner(take, tmp_path):
    for options in ((), ("--pick", "cam1=0.5,5,5")):
        assert analyze(take, "--out", tmp_path, *CSV, "--method", "mono", *options) == 0
    assert TakeStore(take).runs() == [1]


def test_a_fresh_result_and_its_saved_copy_count_as_the_same(analysed, capsys):
    assert analyze(analysed, "--out", analysed.with_name("out")) == 0
    assert "Skipped" in capsys.readouterr().out


def test_csv_alone_loads_no_report_library_and_no_qt(take, tmp_path):
    script = "import sys; from kinefuse.app.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", script, "analyze", take, "--out", tmp_path, *CSV]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert (tmp_path / "angles.csv").exists()
    assert not {"typst", "xlsxwriter", "matplotlib", "c3d", "PySide6"} & set(loaded)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can be without a display.")
def test_without_a_display_the_demo_writes_files_and_the_window_explains(take, tmp_path, monkeypatch, capsys):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(sample, "sample_take", lambda reporter: take)
    assert main(["demo", "--out", str(tmp_path / "demo")]) == 0 and (tmp_path / "demo" / "report.pdf").exists()
    assert main([str(take)]) == 1 and "no display" in capsys.readouterr().err
