"""Programs written from the docs of 0.1.0 go on running, and so do today's examples."""

import re
from operator import attrgetter
from pathlib import Path

import numpy as np
import pytest

from kinefuse.core.training.simulation.takes import VirtualCamera, film_take, write_take
from tests.saved import sprint

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("page", ["tests/fixtures/python-api-0.1.0.md", "docs/python-api.md"])
def test_the_python_examples_run(page, tmp_path, monkeypatch):
    cameras = [VirtualCamera(40, rate_hz=30), VirtualCamera(130, rate_hz=30)]
    write_take(film_take(sprint(duration_s=1.5), cameras, np.random.default_rng(0)), tmp_path / "run 1")
    monkeypatch.chdir(tmp_path)
    names = {}
    for example in re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL):
        exec(example, names)
    assert names["knee"].shape == names["band"].shape and np.nanmax(names["knee"]) > 60
    assert names["corrected"].corrected_views[0].points_px[40, 9].tolist() == [612, 540]
    analysis = names["analysis"]
    assert names["update"].analysed and analysis.settings.height_m == 1.82
    for line in re.findall(
        r"^\| (`.*`) \| (.*) \|$",
        (ROOT / page).read_text(encoding="utf-8").split("## Analysis")[1].split("## ")[0],
        re.M,
    ):
        for path in re.findall(r"`([\w.]+)`", line[0]):
            value = attrgetter(path)(analysis)
            holders = (analysis, value, *(value[:1] if isinstance(value, tuple) else ()))
            for name in set(re.findall(r"`([a-z_]+)[`(]", line[1])) - {"good", "usable", "poor"}:
                assert any(hasattr(holder, name) for holder in holders), f"{path}: {name}"
