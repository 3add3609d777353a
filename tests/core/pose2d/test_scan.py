"""Searching a long video, with a detector that knows the answer and counts its looks."""

import cv2
import numpy as np

from kinefuse.core.analysis.bouts import bouts
from kinefuse.core.common.progress import SILENT
from kinefuse.core.pose2d.detectors.detector import Detector
from kinefuse.core.pose2d.person import Person
from kinefuse.core.pose2d.scan import scan
from kinefuse.core.pose2d.stretch import VideoStretch
from kinefuse.core.skeleton import BONES
from kinefuse.core.training.simulation.gym import squats
from kinefuse.core.video import FrameReader
from tests.footage import frame_number, numbered_frame, write_video
from tests.recordings import recorded, sprint_at


class Oracle:
    def __init__(self, points_px):
        self.points_px, self.looked_at = points_px, []

    def glance(self, picture, _):
        self.looked_at.append(picture.index)
        points = self.points_px[picture.index]
        return [Person.from_joints(points, np.ones(17), 1.0)] if np.isfinite(points).all() else []

    near = glance

    def follow(self, looks):
        return [person for _, person in looks]


def stick_figure(points_px):
    image = np.full((108, 192, 3), 60, np.uint8)
    for bone in BONES:
        if np.isfinite(ends := points_px[list(bone)]).all():
            cv2.polylines(image, [ends.astype(np.int32)], False, (240, 240, 240), 2)
    return image


def test_the_runs_are_found_and_nobody_is_looked_for_while_nothing_stirs(tmp_path):
    clips = {4: sprint_at(9), 12: squats(np.random.default_rng(0), repetitions=2), 26: sprint_at(3.5, 2.5)}
    oracle = Oracle(recorded(clips, 34, kind="panning").points_px / 10)
    video = write_video(tmp_path / "long.mp4", map(stick_figure, oracle.points_px))
    activity = scan(FrameReader(video), Detector(oracle, oracle), None, SILENT)
    (a, b), (c, d) = bouts(activity, by_running=True)
    assert 3.5 < a <= 4.1 and 5.2 <= b < 6.5 and 25.5 < c <= 26.1 and 28.2 <= d < 29.6
    looked_s = np.array(oracle.looked_at) / 30
    assert len(looked_s) < 70 and not ((looked_s < 3.9) | (abs(looked_s - 9.5) < 2) | (abs(looked_s - 23) < 2)).any()


def test_a_stretch_numbers_its_frames_from_its_start(tmp_path):
    video = write_video(tmp_path / "a.mp4", map(numbered_frame, range(60)), g="12")
    with VideoStretch(FrameReader(video), (0.99, 1.49)) as stretch:
        assert [(each.index, frame_number(each.rgb())) for each in stretch.pictures()] == list(enumerate(range(30, 45)))
        assert frame_number(stretch.picture(3).rgb()) == 33
        assert (stretch.times_s[0], stretch.capture_times_s[0]) == (1, 0)
