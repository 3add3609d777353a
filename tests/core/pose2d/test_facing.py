"""A trunk that faces the camera, or spins, as a detector reads it."""

from dataclasses import replace

import numpy as np
import pytest

from kinefuse.core.pose2d.facing import facing_one_way
from kinefuse.core.pose2d.person import Crop, Person
from kinefuse.core.skeleton import HIPS, NOSE, SHOULDERS

TIMES_S = np.arange(120) / 30
HEIGHT_PX = 280


def read_at(yaw_rad, spread=0.02):
    """Yaw 0 faces the camera."""
    side = np.array([0, *[1, -1] * 8]) * np.cos(yaw_rad)
    points = np.column_stack([0.08 * side, np.linspace(-0.45, 0.5, 17).round(1)]) * HEIGHT_PX
    points[SHOULDERS, 1], points[HIPS, 1] = -0.3 * HEIGHT_PX, 0
    depth = np.where(np.arange(17) == NOSE, -30 * np.cos(yaw_rad), 0)
    return Person(points, np.ones(17), 1.0, Crop(np.zeros(2), 400), depth, np.full(17, spread * HEIGHT_PX))


def test_a_long_reading_from_behind_is_turned_round_even_where_it_starts_and_ends_in_doubt():
    found = {row: read_at(np.pi * (40 <= row < 75 or row in (10, 90, 91))) for row in range(120)}
    torn = (38, 39, 75, 76)
    found |= dict.fromkeys(torn, read_at(np.pi / 2, spread=0.06)) | {20: None}
    people = [person for row, person in facing_one_way(found, TIMES_S).items() if person and row not in torn]
    assert len(people) == 115
    assert all(person.points_px[SHOULDERS[0], 0] > 0 > person.depth_px[NOSE] for person in people)


def test_seconds_read_from_behind_are_turned_round_where_the_reading_takes_two_frames_to_change():
    found = {row: read_at(np.pi * np.interp(row, [49, 51], [1, 0])) for row in range(120)}
    people = [person for row, person in facing_one_way(found, TIMES_S).items() if row != 50]
    assert all(person.points_px[SHOULDERS[0], 0] > 0 for person in people)


@pytest.mark.parametrize("turns_per_s", [0.1, 1, 2, 3])
def test_a_real_spin_is_left_alone(turns_per_s):
    found = {row: read_at(2 * np.pi * turns_per_s * time_s + 0.3) for row, time_s in enumerate(TIMES_S)}
    assert all(person is found[row] for row, person in facing_one_way(found, TIMES_S).items())


def test_an_athlete_may_come_back_facing_the_other_way():
    found = {row: read_at(np.pi * (row > 80)) for row in (*range(80), *range(100, 120))}
    assert all(person is found[row] for row, person in facing_one_way(found, TIMES_S).items())


def test_a_crop_follows_a_trunk_that_is_seen_whole_and_stays_upright_around_one_that_is_not():
    upside_down = replace(read_at(0).crop, angle=3.0)
    assert upside_down.steadied(-read_at(0).points_px).angle == pytest.approx(3.0)
    assert upside_down.steadied(-read_at(0).points_px * [1, 0.4]).angle == 0
