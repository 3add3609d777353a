"""Video files as timed, upright pictures."""

from kinefuse.core.video.info import VideoInfo, probe
from kinefuse.core.video.picture import Picture
from kinefuse.core.video.reader import FrameReader

__all__ = ["FrameReader", "Picture", "VideoInfo", "probe"]
