"""Who else runs beside the athlete. The constants are empirical choices."""

from collections.abc import Mapping, Sequence
from itertools import pairwise, product

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from kinefuse.core.common.arrays import Array
from kinefuse.core.pose2d.clicks import miss
from kinefuse.core.pose2d.tracking.appearance import SIMILAR_CLOTHES, UNLIKE, likeness
from kinefuse.core.pose2d.tracking.choose import Candidate, are_two_people, candidates
from kinefuse.core.pose2d.tracking.survey import Survey
from kinefuse.core.pose2d.tracking.tracks import PersonDetection, PersonTrack, movement
from kinefuse.core.pose2d.view import View
from kinefuse.core.settings import Pick
from kinefuse.core.skeleton import LIMBS

MOST_RUNNERS = 10
"""A track's lanes."""
_RUNNING_MOVEMENT, _STEPS_JUDGED = 2.3, 3
"""Body heights a second, over so many steps from one detection to the next. A brisk walk makes about 1.9."""


def other_runners(views: Mapping[str, tuple[Survey, Candidate, View]]) -> list[dict[str, Pick]]:
    """A click on each of them in each view, given its first pass, its athlete and their keypoints."""
    found = {name: _runners_in(*each) for name, each in views.items()}
    first = max(found, key=lambda name: len(found[name]), default="")
    runners = [{first: person} for person in found.get(first, ())]
    for name in found.keys() - {first}:
        pairs = [
            (likeness(runner[first].appearance, person.appearance), runner, person)
            for runner, person in product(runners, found[name])
        ]
        for alike, runner, person in sorted(pairs, key=lambda pair: -pair[0]):
            if alike > UNLIKE and name not in runner and all(each.get(name) is not person for each in runners):
                runner[name] = person
    return [{name: _click_on(person, views[name][0]) for name, person in sorted(each.items())} for each in runners]


def _runners_in(survey: Survey, athlete: Candidate, view: View) -> list[Candidate]:
    tracks, kept = survey.search.tracker.tracks, [athlete]
    for person in candidates([track for track in tracks if track not in athlete.tracks], 2 * MOST_RUNNERS):
        if _runs(person) and all(_differ(person, other) for other in kept) and not _is_followed(person, survey, view):
            kept.append(person)
    return kept[1:MOST_RUNNERS]


def _runs(person: Candidate) -> bool:
    """By their speed alone: the finder straightens the legs of someone small."""
    for track in person.tracks:
        speeds = [movement(a, b) / (b.time_s - a.time_s) for a, b in pairwise(track.detections)]
        if (
            len(speeds) >= _STEPS_JUDGED
            and np.median(sliding_window_view(speeds, _STEPS_JUDGED), axis=1).max() > _RUNNING_MOVEMENT
        ):
            return True
    return False


def _differ(one: Candidate, other: Candidate) -> bool:
    """Whether they were seen apart, or else wear other clothes."""
    apart = any(are_two_people(a, b) for a, b in product(one.tracks, other.tracks))
    return apart or likeness(one.appearance, other.appearance) < SIMILAR_CLOTHES


def _is_followed(person: Candidate, survey: Survey, view: View) -> bool:
    """Following the athlete may have led into tracks that were not known to be theirs."""
    misses = np.array([miss(_click(each, survey), view, 0) for each in person.detections])
    return bool((misses < 1).sum() > np.isfinite(misses).sum() / 2)


def _click_on(person: Candidate, survey: Survey) -> Pick:
    """Where they are furthest from anyone else, in the track in which they move most."""
    track = max(person.tracks, key=lambda track: track.movement)
    others = [other for other in survey.search.tracker.tracks if other not in person.tracks]
    return _click(max(track.detections, key=lambda each: each.prominence * _room(each, others)), survey)


def _room(detection: PersonDetection, others: Sequence[PersonTrack]) -> float:
    crop = detection.person.crop
    return min([1.0, *(crop.shift_to(theirs) for other in others if (theirs := other.crop_at(detection.row)))])


def _click(detection: PersonDetection, survey: Survey) -> Pick:
    centre_px: Array = detection.person.points_px[LIMBS].mean(0).round()
    return Pick(float(survey.reader.times_s[detection.row]), *centre_px.tolist())
