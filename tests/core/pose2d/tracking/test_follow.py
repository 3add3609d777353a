"""The choice of frames, with a stand-in for the network that knows the true motion."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from kinefuse.core.common.progress import SILENT
from kinefuse.core.pose2d.detectors.blazepose import Landmarker
from kinefuse.core.pose2d.interpolate import every_row
from kinefuse.core.pose2d.person import Crop, Person
from kinefuse.core.pose2d.tracking import follow
from kinefuse.core.pose2d.tracking.follow import Follower, Stretch, without_islands
from kinefuse.core.pose2d.tracking.tracks import PersonDetection, PersonTrack
from kinefuse.core.skeleton import ANKLES, LEGS, swapped_order

TIMES = np.arange(121) / 120
SIZE = (4000, 1000)
OURS, THEIRS = np.tile(np.eye(2)[:, None], (1, 4, 1))


class Truth(Landmarker):
    def __init__(self, stride_hz, hidden=(), speed_px=1500):
        self.stride_hz, self.hidden, self.speed_px, self.runs, self.batches = stride_hz, hidden, speed_px, 0, []

    def person(self, row):
        centre = np.array([500 + self.speed_px * TIMES[row], 500])
        swing = np.linspace(0, 90, 17) * np.sin(2 * np.pi * self.stride_hz * TIMES[row])
        points = centre + np.column_stack([swing, np.linspace(-130, 150, 17)])
        return Person(points, np.ones(17), 1.0, Crop(centre, 430))

    def sway_px(self, a, b, row):
        return np.zeros(2)

    def __call__(self, looks):
        self.runs += len(looks)
        self.batches += [{picture.index for picture, _ in looks}] if looks else []
        return [self.person(picture.index) for picture, _ in looks]


def followed(truth, monkeypatch, others=()):
    monkeypatch.setattr(follow, "appearance", lambda picture, _: THEIRS if picture.index in truth.hidden else OURS)
    first, *rest = (PersonDetection(row, TIMES[row], truth.person(row), 1, OURS, np.zeros(2)) for row in (24, 48, 96))
    track = PersonTrack(first)
    for detection in rest:
        track.add(detection)
    pictures = {row: SimpleNamespace(index=row, info=SimpleNamespace(size_px=SIZE)) for row in range(len(TIMES))}
    follower = Follower(truth, TIMES, [track], truth.sway_px)
    follower.follow(Stretch(list(pictures), range(0, len(TIMES), 8), ()), pictures, others, SILENT)
    return every_row(follower.found, TIMES, SIZE).points_px


@pytest.mark.parametrize(("stride_hz", "runs"), [(0.5, range(16, 20)), (2.4, range(25, 50)), (5, range(55, 62))])
def test_the_network_runs_as_often_as_the_motion_needs(monkeypatch, stride_hz, runs):
    truth = Truth(stride_hz)
    error = np.linalg.norm(followed(truth, monkeypatch) - [truth.person(r).points_px for r in range(121)], axis=-1)
    assert truth.runs in runs
    assert error[:, -1].mean() < 1.5


@pytest.mark.parametrize(("speed_px", "stride_hz", "is_one_batch"), [(0, 0, True), (0, 0.9, False), (1500, 0, False)])
def test_only_a_calm_athlete_is_followed_between_detections_at_once(monkeypatch, speed_px, stride_hz, is_one_batch):
    truth = Truth(stride_hz, speed_px=speed_px)
    followed(truth, monkeypatch)
    assert ({56, 64, 72, 80, 88} <= truth.batches[1]) == is_one_batch


class Running(Truth):
    """The feet circle under the hips at 5 m/s, half a turn apart."""

    def person(self, row):
        person, turn = super().person(row), 2 * np.pi * (2.2 * TIMES[row] + np.array([0, 0.5]))
        person.points_px[ANKLES] += 60 * np.column_stack([np.cos(turn), np.sin(turn)])
        return person


def test_a_runners_legs_are_measured_at_the_top_rate(monkeypatch):
    followed(truth := Running(0), monkeypatch)
    assert set().union(*truth.batches) == set(range(0, 121, 2))


class Swapping(Truth):
    """The legs stand apart, and are labelled the other way round from row 43 to row 76."""

    def person(self, row):
        person = super().person(row)
        person.points_px[LEGS[::2], 0] += 80
        return replace(person, points_px=person.points_px[swapped_order(LEGS if 43 <= row < 77 else [])])


def test_no_row_lies_between_a_swapped_frame_and_a_true_one(monkeypatch):
    monkeypatch.setattr(follow, "TOP_RATE_HZ", 30)
    truth = Swapping(0.2)
    np.testing.assert_allclose(followed(truth, monkeypatch), [truth.person(r).points_px for r in range(121)], atol=0.5)


def test_a_swap_with_no_frames_tried_between_leaves_a_gap():
    truth = Swapping(0.2)
    rows = every_row({row: truth.person(row) for row in (32, 40, 48, 56)}, TIMES, SIZE)
    assert np.flatnonzero(np.isfinite(rows.score[:, 0])).tolist() == [*range(32, 41), *range(48, 57)]


def test_the_athlete_is_followed_backward_past_a_miss(monkeypatch):
    seen = np.isfinite(followed(Truth(0.5, hidden=[16]), monkeypatch)).all((1, 2))
    assert np.flatnonzero(~seen).tolist() == [15, 16, 17]


class Jerked(Truth):
    """The camera jerks by two body heights and back between two detections."""

    jerk_px = np.outer(np.interp(np.arange(121), [48, 72, 96], [0, 600, 0]), [1, 0])

    def person(self, row):
        person = super().person(row)
        return person.moved_to(replace(person.crop, centre_px=person.crop.centre_px + self.jerk_px[row]))

    def sway_px(self, a, b, row):
        return self.jerk_px[row] - self.jerk_px[a] - (self.jerk_px[b] - self.jerk_px[a]) * (row - a) / (b - a)


def test_a_jerk_of_the_camera_does_not_lose_the_athlete(monkeypatch):
    assert np.isfinite(followed(Jerked(0.5), monkeypatch)).all()


def test_a_look_alike_is_not_taken_where_only_they_were_detected(monkeypatch):
    truth = Truth(0.5)
    first, last = (PersonDetection(row, TIMES[row], truth.person(row), 1, OURS, np.zeros(2)) for row in (100, 120))
    (other := PersonTrack(first)).add(last)
    seen = np.isfinite(followed(truth, monkeypatch, [other])).all((1, 2))
    assert (seen[:97].all(), seen[100:].any()) == (True, False)


def test_a_moment_of_finds_far_from_the_rest_is_dropped_unless_it_is_all():
    found = {row: Truth(0).person(row) for row in (0, 20, 40, 60, 110, 118)}
    assert [row for row, person in without_islands(found, TIMES).items() if person] == [0, 20, 40, 60]
    assert all(without_islands({row: found[row] for row in (110, 118)}, TIMES).values())


def test_someone_else_in_the_crop_leaves_a_gap(monkeypatch):
    seen = np.isfinite(followed(Truth(0.5, hidden=range(60, 80)), monkeypatch)).all((1, 2))
    assert not seen[60:80].any()
    assert seen[:56].all()
    assert seen[80:].all()
