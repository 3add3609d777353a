import json

import pytest

from kinefuse.app.cli import main
from kinefuse.core import athletes
from tests.seasons import MAY, saved_run, set_in_take


def test_it_lists_shows_exports_and_rebuilds(tmp_path, capsys, own_home):
    for number, name in enumerate(("Lane 4", "Lane 4", "Lane/4")):
        saved_run(tmp_path / f"run {number}", name, number, height_m=1.8, filmed_on=MAY)
    assert main(["athletes"]) == 0
    assert capsys.readouterr().out.splitlines()[0] == "Lane 4: 1.80 m, 2 runs, the latest on 1 May 2025"
    (tmp_path / "run 0").rename(tmp_path / "moved")
    assert main(["athletes", "lane 4", "--speed-unit", "km/h"]) == 0
    assert "km/h on 1 May 2025" in (said := capsys.readouterr().out) and "1 run were not found" in said
    assert main(["athletes", "--rebuild", str(tmp_path), "--out", str(tmp_path / "out")]) == 0
    assert not any(run.away for run in athletes.runs_by("Lane 4"))
    names = [f"Lane-4_2025-05-01_progress{end}.{suffix}" for end in ("-2", "") for suffix in ("pdf", "xlsx")]
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == names


@pytest.mark.parametrize("words, reason", [(["Lane 9"], "no athlete called Lane 9"), (["--rebuild", "gone"], "gone")])
def test_bad_input_gets_one_message(words, reason, capsys):
    assert main(["athletes", *words]) == 1
    assert reason in capsys.readouterr().err


@pytest.mark.parametrize("opened", [False, True])
def test_a_name_brings_its_height_and_stays_with_the_date(tmp_path, opened):
    saved_run(tmp_path / "earlier", "Lane 4", 0, height_m=1.91, mass_kg=80.0)
    saved_run(take := tmp_path / "today", "", 1, height_m=None, filmed_on=None)
    if opened:
        set_in_take(take, sport="sprint")
    analyze = ["analyze", str(take), "--out", str(tmp_path / "out"), "--formats", "json", "--method", "mono"]
    assert main([*analyze, "--athlete", "lane 4"]) == 0
    assert main([*analyze, "--date", "2025-06-01"]) == 0
    assert main(analyze) == 0
    assert json.loads((tmp_path / "out" / "summary.json").read_text())["height_m"] == 1.91
    assert [(each.name, each.mass_kg, each.runs, str(each.last_day)) for each in athletes.athletes()] == [
        ("Lane 4", 80.0, 2, "2025-06-01")
    ]
