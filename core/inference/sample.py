"""The sample take: four views of a balance beam, from Pose2Sim (BSD-3-Clause)."""

from pathlib import Path

from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.inference.catalogue import SAMPLE
from kinefuse.core.inference.downloads import fetch


def sample_take(reporter: Reporter = SILENT) -> Path:
    """The folder of the sample videos, fetched if they are missing."""
    paths = [fetch(asset, reporter.part(i / len(SAMPLE), (i + 1) / len(SAMPLE))) for i, asset in enumerate(SAMPLE)]
    return paths[0].parent
