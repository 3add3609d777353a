from dataclasses import replace

import pytest
from numpy.random import default_rng

from kinefuse.core.corrections import Bookmark, Corrections
from kinefuse.core.settings import Settings
from kinefuse.core.training.simulation.running import run
from tests.results import analysis_of


@pytest.fixture(scope="session")
def sprint(tmp_path_factory):
    """From video at 59.94 frames a second, with a gap, and with words that a program might act on."""
    clip = run(default_rng(1), speed_m_s=9, duration_s=2, rate_hz=60)
    notes = Corrections(notes='=SUM(A1)\n#read("x") *tall* <b>\n<r>kept</r>', bookmarks=(Bookmark(1.0, "{=1+1}"),))
    return analysis_of(
        replace(clip, rate_hz=60000 / 1001),
        tmp_path_factory.mktemp("läufe") / "run 1",
        video=True,
        settings=Settings(athlete="=Zoë Иванова"),
        corrections=notes,
        noise_m=0.005,
        gap_s=(1.8, 1.85),
    )
