"""Which shots sound as if they were of one moment."""

from collections.abc import Collection, Iterable

import numpy as np

from kinefuse.core.common.progress import Reporter
from kinefuse.core.takes.clocks import Pair
from kinefuse.core.takes.likeness import SOUND
from kinefuse.core.takes.shots import Shot

HEARD = 5.0
"""The score from which sound may be of one moment. Chance gives about 3. Set on generated days."""
CLEAR = 1.4
"""How many times a score must exceed its rivals' to be trusted."""
_FAINT = 3.5
_ORDINARY, _ORDINARY_AMONG = 0.75, 8
"""The quantile of a shot's scores that chance gives it. Among fewer, too many are true matches."""


class Hearing:
    def __init__(self, pairs: Iterable[Pair], reporter: Reporter) -> None:
        audible = {frozenset((a, b)): (a, b) for a, b in pairs if a is not b and a.has_sound and b.has_sound}
        self._scores: dict[Shot, dict[Shot, float]] = {}
        for number, (a, b) in enumerate(audible.values()):
            reporter("Listening", number / len(audible))
            if a.sound and b.sound:
                score = SOUND.likeness(a.sound, b.sound).score
                self._scores.setdefault(a, {})[b] = self._scores.setdefault(b, {})[a] = score
        # The same gun or music may be heard in every run.
        self._bar = {shot: max(HEARD, CLEAR * _ordinary(scores.values())) for shot, scores in self._scores.items()}
        self.matches = sorted(
            (pair for pair in audible.values() if self(*pair)), key=lambda pair: -self._scores[pair[0]][pair[1]]
        )
        """The best first."""
        self._matched = {shot for pair in self.matches for shot in pair}

    def __call__(self, a: Shot, b: Shot) -> bool | None:
        """Whether they sound alike. None where they were not compared."""
        score = self._scores.get(a, {}).get(b)
        return None if score is None else score > max(self._bar[a], self._bar[b])

    def is_faint(self, a: Shot, b: Shot) -> bool:
        """Whether they sound more alike than most others do."""
        return self._scores.get(a, {}).get(b, 0) > max(_FAINT, *(_ordinary(self._scores[s].values()) for s in (a, b)))

    def is_audible(self, shot: Shot) -> bool:
        return shot in self._scores

    def matched_share(self, shots: Iterable[Shot]) -> float:
        """Of those with sound. It is low where the cameras were out of each other's earshot."""
        matched = [shot in self._matched for shot in shots if self.is_audible(shot)]
        return sum(matched) / max(len(matched), 1)

    def is_clear(self, a: Shot, b: Shot, take: Collection[Shot]) -> bool:
        """Whether they sound far more alike than either does to any shot outside their take."""
        rivals = [score for shot in (a, b) for other, score in self._scores[shot].items() if other not in take]
        return self._scores[a][b] > CLEAR * max([HEARD, *rivals])


def sound_alike(a: Shot, b: Shot) -> bool:
    """Beyond doubt, with no other shots to judge by."""
    return bool(a.sound and b.sound and SOUND.likeness(a.sound, b.sound).score > CLEAR * HEARD)


def _ordinary(scores: Collection[float]) -> float:
    return float(np.quantile(list(scores), _ORDINARY)) if len(scores) >= _ORDINARY_AMONG else 0.0
