"""The options of `kinefuse analyze`, and the settings that they make."""

import argparse
import re
from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from kinefuse.core.common.limits import OFFSET_RANGE_S, RATE_RANGE_HZ, check_in_effect
from kinefuse.core.common.parsing import parse_date, parse_height, parse_mass, parse_number
from kinefuse.core.errors import KinefuseError
from kinefuse.core.export.formats import DEFAULT_FORMATS, FORMATS, SPEED_RANGE, SPEED_UNITS
from kinefuse.core.pose2d.detectors.user_models import add_detector
from kinefuse.core.settings import CAMERA_MODES, DETECTORS, DEVICES, METHODS, Pick, Settings, SlowMotion
from kinefuse.core.sports import SPORTS

T = TypeVar("T")
_SETTINGS = ("filmed_on", "sport", "method", "cameras", "device", "calibration", "detector", "kinogram_step")


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER", help="a take, or a folder of takes")
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="where the results go")
    parser.add_argument("--debug", action="store_true", help="show the traceback of a failure")
    add = parser.add_argument_group("athlete").add_argument
    add("--athlete", "--name", action="append", metavar="NAME", help="brings a known height; one for each run")
    add(
        "--height",
        dest="height_m",
        action="append",
        type=_typed(parse_height),
        metavar="METRES",
        help="1.82, 1,82 or 182",
    )
    add("--mass", dest="mass_kg", action="append", type=_typed(parse_mass), metavar="KG", help="75 or 165lb")
    add("--date", dest="filmed_on", type=_typed(parse_date), metavar="YYYY-MM-DD", help="default: what the videos say")
    add("--sport", choices=list(SPORTS), help="default: what the movement suggests")
    add = parser.add_argument_group("several runs in a take").add_argument
    add("--run", dest="only_run", type=_typed(_place), metavar="N", help="only a recording's Nth run (default: all)")
    add("--everyone", action="store_true", help="each person who runs, as a run of their own")
    add("--whole", action="store_true", help="the whole recording as one run")
    add = parser.add_argument_group("analysis").add_argument
    add("--method", choices=METHODS, help="a named network's own result, without the geometry fit (default: auto)")
    add("--detector", type=_typed(_detector), metavar="NAME|FILE", help=f"{', '.join(DETECTORS)}, or a pose model")
    add("--cameras", choices=CAMERA_MODES, help="default: auto")
    add("--device", choices=DEVICES, help="default: auto")
    add("--calibration", type=Path, metavar="TOML", help="cameras in the Pose2Sim/Anipose layout")
    each: dict[str, Any] = {"action": "append", "default": []}
    add(
        "--offset",
        type=_of_view(*OFFSET_RANGE_S),
        metavar="VIEW=SECONDS",
        help="when its first frame was taken",
        **each,
    )
    add(
        "--capture-fps",
        type=_of_view(*RATE_RANGE_HZ),
        metavar="VIEW=FPS",
        help="the rate it was really filmed at",
        **each,
    )
    slow = "VIEW=START,STOP,FACTOR"
    add("--slow-motion", type=_typed(_slow_motion), metavar=slow, help="a slowed stretch, or VIEW=none", **each)
    add("--mirrored", metavar="VIEW", help="its picture is a mirror image, as from a selfie camera", **each)
    add("--pick", type=_typed(_pick), metavar="VIEW=SECONDS,X,Y", help="where the athlete is, in pixels", **each)
    add("--size", type=_typed(_size), metavar="VIEW=WIDTHxHEIGHT", help="for imported keypoints with no video", **each)
    add("--exclude", metavar="VIEW", help="leave this view out", **each)
    add = parser.add_argument_group("export").add_argument
    formats = f"from {','.join(FORMATS)} (default: {','.join(DEFAULT_FORMATS)})"
    add("--formats", type=_typed(_formats), default=DEFAULT_FORMATS, metavar="LIST", help=formats)
    add("--range", type=_typed(parse_number), nargs=2, metavar=("START", "STOP"), help="export these seconds only")
    add("--moment", type=_typed(parse_number), metavar="SECONDS", help="the PNG's moment (default: the middle)")
    add("--speed", type=_within(*SPEED_RANGE), metavar="FACTOR", help="a video's speed; 0.25 is slow (default: 1)")
    add("--speed-unit", choices=list(SPEED_UNITS), default="m/s", help="for people to read; CSV and JSON keep m/s")
    add("--name-files", action="store_true", help="begin each file's name with the athlete, the date and the take")
    add("--kinogram-step", type=_typed(_place), metavar="N", help="the step or turn to picture (default: typical)")
    add("--kinogram-view", metavar="VIEW", help="its camera (default: the one most from the side)")
    add("--compare", type=Path, metavar="FOLDER", help="show this take too, and write comparison.pdf")


def with_options(args: argparse.Namespace, settings: Settings, names: Collection[str]) -> Settings:
    """The options that hold for every run, over `settings`. `names` are the take's views."""
    changes = [
        *((view, {"offset_s": seconds, "anchors": ()}) for view, seconds in args.offset),
        *((view, {"capture_fps": fps}) for view, fps in args.capture_fps),
        *((view, {"slow_motion": stretches}) for view, stretches in slow_stretches(args, names).items()),
        *((view, {"mirrored": True}) for view in args.mirrored),
        *((view, {"size_px": size}) for view, size in args.size),
        *((view, {"excluded": True}) for view in args.exclude),
    ]
    for typed, change in changes:
        name = view_named(typed, names)
        settings = replace(settings, views={**settings.views, name: replace(settings.view(name), **change)})
    given = {name: value for name in _SETTINGS if (value := getattr(args, name)) is not None}
    if args.kinogram_view is not None:
        given["kinogram_view"] = view_named(args.kinogram_view, names)
    settings = replace(settings, **given)
    check_in_effect(settings, given)
    return settings


def slow_stretches(args: argparse.Namespace, names: Collection[str]) -> dict[str, tuple[SlowMotion, ...]]:
    """By view, in time order. The option is given once for each stretch."""
    found: dict[str, list[SlowMotion]] = {}
    for view, stretches in args.slow_motion:
        found.setdefault(view_named(view, names), []).extend(stretches)
    return {name: tuple(sorted(parts, key=lambda part: part.start_s)) for name, parts in found.items()}


def view_named(typed: str, names: Collection[str]) -> str:
    """A view goes by its name or by its file's."""
    file = Path(typed).name.casefold()
    alike = [name for name in names if name.casefold() in (file, Path(file).stem, file.removesuffix(".keypoints.csv"))]
    if typed not in names and len(alike) != 1:
        raise KinefuseError(f"There is no view called {typed}. The views are {', '.join(names)}.")
    return typed if typed in names else alike[0]


def _typed(parse: Callable[[str], T]) -> Callable[[str], T]:
    def convert(text: str) -> T:
        try:
            return parse(text)
        except KinefuseError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return convert


def _within(low: float, high: float) -> Callable[[str], float]:
    def convert(text: str) -> float:
        if not low <= (value := parse_number(text)) <= high:
            raise KinefuseError(f"{text} is not from {low:g} to {high:g}.")
        return value

    return _typed(convert)


def _of_view(low: float, high: float) -> Callable[[str], tuple[str, float]]:
    def convert(text: str) -> tuple[str, float]:
        view, _, number = text.rpartition("=")
        if not view:
            raise argparse.ArgumentTypeError(f"{text!r} is not a view's name, = and a number")
        return view, _within(low, high)(number)

    return convert


def _detector(text: str) -> str:
    if text.lower() in DETECTORS:
        return text.lower()
    if not Path(text).is_file():
        raise KinefuseError(f"{text!r} is neither a file nor one of {', '.join(DETECTORS)}")
    return add_detector(text)


def _place(text: str) -> int:
    if not (text.strip().isdecimal() and int(text) > 0):
        raise KinefuseError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def _pick(text: str) -> tuple[str, Pick]:
    view, _, numbers = text.rpartition("=")
    if not view or numbers.count(",") != 2:
        raise KinefuseError(f"{text!r} is not like side=1.5,640,360")
    time_s, x_px, y_px = map(parse_number, numbers.split(","))
    return view, Pick(time_s, x_px, y_px)


def _slow_motion(text: str) -> tuple[str, tuple[SlowMotion, ...]]:
    view, _, numbers = text.rpartition("=")
    if view and numbers.lower() == "none":
        return view, ()
    if not view or numbers.count(",") != 2:
        raise KinefuseError(f"{text!r} is not like side=1.2,9.5,8")
    return view, (SlowMotion(*map(parse_number, numbers.split(","))),)


def _size(text: str) -> tuple[str, tuple[int, int]]:
    if not (match := re.fullmatch(r"(.+)=([1-9]\d{1,3}) *[xX×] *([1-9]\d{1,3})", text)):
        raise KinefuseError(f"{text!r} is not like side=1920x1080")
    return match[1], (int(match[2]), int(match[3]))


def _formats(text: str) -> tuple[str, ...]:
    """The summary always comes along: it says how far the other files can be trusted."""
    names = [name.strip().lower().lstrip(".") for name in text.split(",") if name.strip()] or [text]
    if unknown := [name for name in names if name not in FORMATS]:
        raise KinefuseError(f"there is no format called {unknown[0]!r}; choose from {','.join(FORMATS)}")
    return tuple(dict.fromkeys([*names, "json"]))
