"""From a take's files to the athlete's keypoints in every usable view."""

from collections.abc import Mapping
from types import MappingProxyType

from kinefuse.core.keypoints.csv_file import read_keypoints
from kinefuse.core.keypoints.take import Take
from kinefuse.core.keypoints.view import Observation, View
from kinefuse.core.progress import SILENT, Reporter
from kinefuse.core.settings import Settings


def observe(
    take: Take, settings: Settings, reporter: Reporter = SILENT, reuse: Mapping[str, View] = MappingProxyType({})
) -> Observation:
    names = [name for name in take.sources if not settings.view(name).excluded]
    dropped = {name: "It was left out in the settings." for name in take.sources if name not in names}
    views = tuple(reuse.get(name) or read_keypoints(take.sources[name]) for name in names)
    return Observation(views, "none (keypoint files)", dropped=dropped)
