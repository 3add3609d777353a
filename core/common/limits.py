"""How large a take may be, and what its settings may hold. Past that, memory and time would have no bound."""

from collections.abc import Collection, Iterable
from itertools import pairwise
from statistics import median

from kinefuse.core.common.parsing import HEIGHT_RANGE_M
from kinefuse.core.errors import KinefuseError
from kinefuse.core.settings import CAMERA_MODES, DEVICES, METHODS, Settings, SlowMotion

MOST_VIEWS = 16
LONGEST_S = 30 * 60
OVERRUN_S = 1
"""A camera that stops itself at 30 minutes writes a little more."""
ROUNDING = 0.01
"""The share by which written times may understate the step between frames."""
LARGEST_SIDE_PX = 8192
LARGEST_TEXT_BYTES = 500 * 10**6
"""Of a keypoint file, which is read whole. Ours takes about 200 MB for 30 minutes at 240 frames a second."""
RATE_RANGE_HZ = (1, 10_000)
OFFSET_RANGE_S = (-3600, 3600)
FACTOR_RANGE = (1.1, 64)
"""Of a slow stretch that the coach sets."""
WIDEST_GAP_S = 10
"""Between the end of one view and the start of the next."""


def check_picture(name: str, size_px: tuple[int, int]) -> None:
    if max(size_px) > LARGEST_SIDE_PX:
        raise KinefuseError(f"{name} is {max(size_px)} pixels across; the limit is {LARGEST_SIDE_PX}.")


def check_duration(name: str, duration_s: float) -> None:
    if not duration_s <= LONGEST_S + OVERRUN_S:
        raise KinefuseError(f"{name} is longer than {LONGEST_S // 60} minutes. Cut out the run that you want.")


def check_clock(name: str, times_s: Iterable[float]) -> None:
    """`times_s` count from the first frame. No NumPy here: the command line reads this file as it starts."""
    times = list(map(float, times_s))
    check_duration(name, max(map(abs, times)))
    if len(times) > 1 and median(b - a for a, b in pairwise(times)) < (1 - ROUNDING) / RATE_RANGE_HZ[1]:
        raise KinefuseError(f"{name} has more than {RATE_RANGE_HZ[1]:,} frames a second. Are its times in seconds?")


def check_text_size(name: str, size: int) -> None:
    if size > LARGEST_TEXT_BYTES:
        raise KinefuseError(f"{name} is larger than {LARGEST_TEXT_BYTES // 10**6} MB. Cut out the run that you want.")


def check_settings(settings: Settings) -> None:
    """The window and the command line refuse most of these as they are typed; a saved take or Python may not."""
    _one_of("method", settings.method, METHODS)
    _one_of("camera mode", settings.cameras, CAMERA_MODES)
    _one_of("device", settings.device, DEVICES)
    check_in_effect(settings)
    _within("The athlete's height", settings.height_m, HEIGHT_RANGE_M, "m")
    if settings.trim_s is not None and not settings.trim_s[0] < settings.trim_s[1]:
        raise KinefuseError("The part of the take to keep must stop after it starts.")
    for name, view in settings.views.items():
        if not view.excluded:
            _within(f"The start of {name}", view.offset_s, OFFSET_RANGE_S, "s")
            _within(f"The rate of {name}", view.capture_fps, RATE_RANGE_HZ, "frames a second")
            _check_slow_motion(name, view.slow_motion or ())
        if view.stretch_s is not None and not 0 <= view.stretch_s[0] <= view.stretch_s[1]:
            raise KinefuseError(f"The run's stretch of {name} must stop after it starts.")


def check_in_effect(settings: Settings, chosen: Collection[str] = ("calibration", "cameras")) -> None:
    """Refuse those of the `chosen` settings that would do nothing."""
    effective = settings.in_effect()
    for name, what in (("calibration", "A calibration"), ("cameras", f"Setting the cameras to {settings.cameras}")):
        if name in chosen and getattr(settings, name) != getattr(effective, name):
            if settings.fits_cameras:
                raise KinefuseError(f"{what} does nothing with a calibration, whose cameras are fixed.")
            raise KinefuseError(f"{what} does nothing with the method {settings.method}. Only auto fits cameras.")


def _check_slow_motion(name: str, parts: Collection[SlowMotion]) -> None:
    if not all(a <= b for a, b in pairwise([0, *(time_s for part in parts for time_s in (part.start_s, part.stop_s))])):
        raise KinefuseError(f"The slow stretches of {name} must be in order, and each must stop after it starts.")
    for part in parts:
        _within(f"The slow motion of {name}", part.factor, FACTOR_RANGE, "times")


def _one_of(what: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise KinefuseError(f"There is no {what} called {value!r}. Choose from {', '.join(choices)}.")


def _within(what: str, value: float | None, limits: tuple[float, float], unit: str) -> None:
    if value is not None and not limits[0] <= value <= limits[1]:
        raise KinefuseError(f"{what} is set to {value:g}; it must be from {limits[0]:g} to {limits[1]:g} {unit}.")
