"""What a keypoint detector is: it finds people, follows one of them, and states its own noise."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol, TypeAlias

from kinefuse.core.common.notices import Notice
from kinefuse.core.pose2d.detectors.finder import Finder
from kinefuse.core.pose2d.person import Person
from kinefuse.core.pose2d.view import KeypointNoise
from kinefuse.core.video import Picture

Look: TypeAlias = tuple[Picture, Person]
"""A picture, and a guess at the person in it: the finder's, or the estimator's own from a frame nearby."""

_TRIES = 3
_NEARLY_SETTLED = 1.5
_HOPELESS = 0.1
"""A confidence at which the result says nothing of where to look next."""


class PoseEstimator(Protocol):
    @property
    def device(self) -> str:
        """What it runs on, in words."""

    @property
    def noise(self) -> KeypointNoise: ...

    def follow(self, looks: Sequence[Look]) -> list[Person | None]:
        """The person about where each guess is, as one batch. None where nobody is there."""


@dataclass(frozen=True)
class Detector:
    finder: Finder
    estimator: PoseEstimator
    notices: tuple[Notice, ...] = ()


def settled(
    estimate: Callable[[Sequence[Look]], list[Person]],
    misfit: Callable[[Person, Person], float],
    looks: Sequence[Look],
    tries: int = _TRIES,
) -> list[Person]:
    """Look again where `misfit(guess, result)` is above 1: a network is accurate only on someone who fits its crop.

    A result that never settles is a guess, and gets no confidence.
    """
    if not looks:
        return []
    people = estimate(looks)
    misfits = [misfit(guess, person) for (_, guess), person in zip(looks, people, strict=True)]
    if tries == 1:
        return [
            p if off < _NEARLY_SETTLED else replace(p, confidence=0.0) for p, off in zip(people, misfits, strict=True)
        ]
    again = [i for i, off in enumerate(misfits) if off > 1 and people[i].confidence > _HOPELESS]
    better = dict(
        zip(again, settled(estimate, misfit, [(looks[i][0], people[i]) for i in again], tries - 1), strict=True)
    )
    return [better.get(i, person) for i, person in enumerate(people)]
