"""Takes that are already analysed and saved, made from generated motion without the slow stages."""

from dataclasses import replace

import numpy as np

from kinefuse.core.analysis.provenance import running
from kinefuse.core.common.fingerprints import fingerprints
from kinefuse.core.storage import TakeStore
from kinefuse.core.training.simulation.running import run
from tests.results import analysis_of


def sprint(seed=0, duration_s=1.5):
    return run(np.random.default_rng(seed), speed_m_s=7, duration_s=duration_s, rate_hz=60)


def save(analysis):
    """Save it as the result of the files that are in its folder now."""
    store = TakeStore(analysis.take.folder)
    made_by = running(analysis.settings.detector) if store.take.is_video else running()
    analysis = replace(analysis, take=store.take, fingerprints=fingerprints(store.take.sources, {}), provenance=made_by)
    store.save_result(analysis)
    return analysis


def saved_sprint(folder, seed=0, **options):
    return save(analysis_of(sprint(seed), folder, **options))
