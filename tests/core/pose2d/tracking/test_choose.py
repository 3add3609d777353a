"""Linking and choosing, on made-up detections."""

import numpy as np
import pytest

from kinefuse.core.common.arrays import unit
from kinefuse.core.pose2d.person import Crop, Person
from kinefuse.core.pose2d.tracking.choose import candidates, choose, is_close_call, led_into, picked
from kinefuse.core.pose2d.tracking.tracker import PersonTracker
from kinefuse.core.pose2d.tracking.tracks import PersonDetection
from kinefuse.core.settings import Pick

RED, BLUE, GREEN = (unit(np.tile(row, (4, 1)) + 0.1) for row in np.eye(3))
BODY = np.column_stack([np.tile([0.05, -0.05], 9)[:17], np.linspace(-0.45, 0.5, 17)])
STEP_S = 0.2
TIMES_S = STEP_S * np.arange(25)


def actor(clothes, path, size=200):
    """`path(time)` is the x position in the picture, or None while out of sight."""

    def detection(row, pan_px_s):
        time_s = row * STEP_S
        if path(time_s) is None:
            return None
        centre = np.array([path(time_s), 400.0])
        person = Person(centre + size * BODY, np.ones(17), 0.9, Crop(centre, size / 0.7))
        return PersonDetection(row, time_s, person, 1.0, clothes, np.array([pan_px_s * time_s, 0]))

    return detection


def film(*actors, rows=25, pan_px_s=0.0):
    tracker = PersonTracker()
    for row in range(rows):
        tracker.add(row * STEP_S, [detection for each in actors if (detection := each(row, pan_px_s))])
    return tracker.tracks


def xs(person):
    return [s.person.crop.centre_px[0] for track in person.tracks for s in track.detections]


def test_the_one_who_moves_is_chosen_not_the_largest():
    people = candidates(film(actor(BLUE, lambda t: 500, size=700), actor(RED, lambda t: 100 + 300 * t, size=100)))
    assert xs(people[0])[0] == 100
    assert not is_close_call(people[0], people)


def test_an_athlete_whom_the_camera_follows_is_the_one_who_moves():
    tracks = film(actor(BLUE, lambda t: 2000 - 400 * t), actor(RED, lambda t: 900), pan_px_s=-400)
    assert set(xs(candidates(tracks)[0])) == {900}


@pytest.mark.parametrize("seed", range(5))
def test_two_who_cross_in_the_same_kit_are_not_exchanged(seed):
    a, b = np.random.default_rng(seed).uniform(200, 600, 2)
    one = actor(RED, lambda t: None if abs(t - 2) < 0.25 else 2000 + a * (t - 2))
    people = candidates(film(one, actor(RED, lambda t: 2000 - b * (t - 2))))
    assert sorted(set(np.sign(np.diff(xs(person)))).pop() for person in people) == [-1, 1]
    assert all(len(set(np.sign(np.diff(xs(person))))) == 1 for person in people)
    assert is_close_call(people[0], people)


def test_an_athlete_who_comes_back_is_known_by_their_clothes():
    athlete = actor(RED, lambda t: None if 1.5 < t < 3.5 else 100 + 400 * t)
    stranger = actor(GREEN, lambda t: 700 + 100 * t if 1.7 < t < 3.3 else None)
    assert xs(candidates(film(athlete, stranger))[0]) == pytest.approx(
        [100 + 80 * r for r in [*range(8), *range(18, 25)]]
    )


def test_a_team_mate_in_the_same_kit_leaves_a_gap():
    athlete = actor(RED, lambda t: 100 + 600 * t if t < 1.5 else None)
    mate = actor(RED, lambda t: None if 1.5 < t < 3.5 else 3000 + 50 * t)
    assert max(xs(candidates(film(athlete, mate))[0])) < 1000


def test_a_track_is_not_carried_on_by_a_neighbour_who_turns_up_in_its_place():
    pale = unit(RED + 0.9 * BLUE)
    one = actor(RED, lambda t: 100 * t if t < 1.1 else None)
    other = actor(pale, lambda t: 400 if t < 1.1 else 100 * t if t > 1.5 else None)
    assert max(track.last.time_s for track in film(one, other) if track.detections[0].appearance is RED) < 1.1


@pytest.mark.parametrize(("place_px", "is_joined"), [(100, True), (300, False)])
def test_following_joins_the_crouched_athlete_to_the_runner_but_not_their_neighbour(place_px, is_joined):
    runner = actor(RED, lambda t: 100 + 300 * max(t - 3, 0))
    crouched = actor(unit(RED + 1.2 * BLUE), lambda t: place_px if t < 1.1 else None)
    blocks, run = film(crouched, lambda row, pan: runner(row, pan) if row >= 15 else None)
    athlete = candidates([blocks, run])[0]
    assert athlete.tracks == (run,)
    found = {row: runner(row, 0).person for row in range(5, 25)}
    assert led_into(athlete, found, [blocks, run], TIMES_S) == (blocks,) * is_joined


def test_the_same_person_is_chosen_in_every_view():
    runner, passer = actor(RED, lambda t: 300 * t), actor(GREEN, lambda t: 5000 - 450 * t)
    views = {"front": candidates(film(runner, passer)), "side": candidates(film(runner))}
    assert xs(choose(views)["front"])[0] == 0
    assert xs(choose({"front": views["front"]}, known=[RED])["front"])[0] == 0


def test_a_click_between_detections_finds_the_person_under_it():
    tracks = film(actor(BLUE, lambda t: 1500), actor(RED, lambda t: 300 * t))
    assert set(xs(picked(tracks, Pick(1.05, 1505, 380), TIMES_S, TIMES_S))) == {1500}
    assert picked(tracks, Pick(1.05, 900, 380), TIMES_S, TIMES_S) is None
