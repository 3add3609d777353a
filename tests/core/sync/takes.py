"""Simulated views, edited as files get edited, and their synchronisation alone."""

from dataclasses import replace
from functools import cache, partial

import numpy as np

from kinefuse.core.common.progress import SILENT
from kinefuse.core.fusion.lifting import sketch
from kinefuse.core.fusion.runtime import trained
from kinefuse.core.settings import Settings
from kinefuse.core.sync.synchronise import synchronise
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.takes import VirtualCamera
from tests.scenes import make

START = partial(run, start=True, duration_s=2.6)


@cache
def start():
    """Three views of a block start, which begin at 0, 0.2 and 0.1 s."""
    return tuple(
        make(START, (VirtualCamera(40), VirtualCamera(110, start_s=0.2), VirtualCamera(250, start_s=0.1))).views
    )


def frames(view, rows, rate_hz=60):
    """A file that holds these frames at even times."""
    rows = np.asarray(rows)
    return replace(view, time_s=np.arange(len(rows)) / rate_hz, points_px=view.points_px[rows], score=view.score[rows])


def synced(views, **chosen):
    return synchronise(views, Settings(views=chosen), trained("sides"), partial(sketch, trained("lifter")), SILENT)


def offsets(timed):
    return [view.offset_s for view in timed]


def codes(timed):
    return [(notice.code, notice.view) for view in timed for notice in view.notices]
