"""When each of a sorted day's takes was filmed."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from kinefuse.core.takes.cameras import Camera, find_cameras
from kinefuse.core.takes.shots import Shot


def on_one_clock(takes: Sequence[Sequence[Shot]]) -> list[datetime | None]:
    """By the middle one of the cameras' clocks, to which the takes themselves tie the others."""
    cameras = find_cameras([shot for take in takes for shot in take if shot.recording.time])
    clock = {shot: session for camera in cameras for session in camera.sessions() for shot in session.shots}
    stamps = [{clock[shot]: shot.recording.time for shot in take if shot.recording.time} for take in takes]
    behind: dict[Camera, timedelta] = {}
    for camera in clock.values():
        if camera not in behind:
            ahead = _tied_to(camera, stamps)
            best = [each for each in ahead if each.shots[0].recording.stamps_start] or list(ahead)
            middle = sorted(ahead[each] for each in best)[len(best) // 2]
            behind |= {each: middle - by for each, by in ahead.items()}
    return [min((stamp + behind[camera] for camera, stamp in each.items()), default=None) for each in stamps]


def _tied_to(first: Camera, stamps: Sequence[dict[Camera, datetime]]) -> dict[Camera, timedelta]:
    """How far each clock that shares takes with it, directly or not, is ahead of the first."""
    ahead, queue = {first: timedelta()}, [first]
    for known in queue:
        shared = [each for each in stamps if known in each]
        for camera in dict.fromkeys(camera for each in shared for camera in each if camera not in ahead):
            gaps = sorted(each[camera] - each[known] for each in shared if camera in each)
            ahead[camera] = ahead[known] + gaps[len(gaps) // 2]
            queue.append(camera)
    return ahead
