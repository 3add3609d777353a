"""A change to a dataclass must not lose what users saved, or what they save from now on."""

import json
import typing
from dataclasses import MISSING, fields, is_dataclass, replace
from datetime import date
from pathlib import Path

import msgspec
import numpy as np
import pytest

from kinefuse.core.analysis.result import Detection
from kinefuse.core.common.fingerprints import Fingerprint
from kinefuse.core.common.notices import Notice
from kinefuse.core.corrections import Bookmark, Corrections, Drawing, MovedKeypoint, SideSwap
from kinefuse.core.pose2d.view import KeypointNoise, Observation, View
from kinefuse.core.settings import (
    Anchor,
    FileTime,
    GroundMark,
    MarkedDistance,
    Pick,
    Settings,
    SlowMotion,
    ViewSettings,
)
from kinefuse.core.sports.result import MovedEvent
from kinefuse.core.storage.archive import Measured
from kinefuse.core.storage.keypoints_file import load_keypoints, save_keypoints
from kinefuse.core.storage.work import Work
from kinefuse.core.storage.work_file import WorkFile, decode_work, encode_work
from kinefuse.core.takes.take import Take

RESULT_FIELDS = Path(__file__).with_name("result_fields.json")
"""Each field that a saved result of format 2 may hold, and whether all of them hold it. Lines are only added."""
CORRECTED_ONLY = {"placed", "beneath", "sides_given"}
"""Fields of View that the corrections fill. The detection is saved without those."""


def anchors(*times_s):
    return tuple(Anchor(time_s, (FileTime("a", time_s + 1, 240.0, "f" * 64),)) for time_s in times_s)


def left_at_default(value):
    """The names of the fields, at any depth, that this example does not exercise."""
    if isinstance(value, tuple | dict):
        return set().union(*map(left_at_default, value.values() if isinstance(value, dict) else value))
    if not is_dataclass(value):
        return set()
    defaults = {f.name: f.default if f.default_factory is MISSING else f.default_factory() for f in fields(value)}
    unset = {name for name, default in defaults.items() if np.array_equal(repr(getattr(value, name)), repr(default))}
    return unset | left_at_default(tuple(getattr(value, name) for name in defaults))


def plain(value):
    return msgspec.to_builtins(
        value, enc_hook=lambda item: item.tolist() if isinstance(item, np.ndarray) else str(item)
    )


def test_every_field_of_the_work_is_saved():
    view = ViewSettings(
        True, 1, 0.2, 240.0, Pick(1, 2, 3, 2), (4, 5), anchors(0.2), (SlowMotion(1, 2, 4),), True, (7, 9)
    )
    marks = [GroundMark("a", frame, 1.5, 2.5, 1, "e" * 64) for frame in (2, 3)]
    athlete = Settings(
        "Åse", 1.8, "ski", "mono", "fixed", "cpu", None, (0.1, 1.2), {"a": view}, "yolo", anchors(0.1, 1.2)
    )
    work = Work(
        replace(athlete, mass_kg=61.5, kinogram_view="a", kinogram_step=3, whole=True, filmed_on=date(2026, 5, 3)),
        Corrections(
            (MovedKeypoint("a", 3, "nose", 1.5, 2.5, 1, "e" * 64),),
            (SideSwap("a", 1, 2, "arms", "e" * 64),),
            (MovedEvent("touchdown", "l", 0.5, 0.6, "added"),),
            (Bookmark(0.4, "Lift"),),
            "Notes",
            anchors(0.5, 0.6, 0.4),
            (Drawing("text", "a", 1, 2, ((3.5, 4.5),), "Tall", "red", 1, "e" * 64, 1),),
            MarkedDistance(*marks, 10.0),
        ),
    )
    assert left_at_default(work) == {"calibration"}, "Set the new field here, and map it in work_file.py."
    file = WorkFile(
        {1: work, 3: Work().sharing(work.settings)}, {"a": Fingerprint("f" * 64, 7, 8)}, "c" * 64, frozenset({3})
    )
    assert plain(decode_work(encode_work(file))) == plain(file)


def test_every_field_of_the_keypoints_is_saved():
    names = [item.name for item in fields(View) if "ndarray" in str(item.type) and item.name not in CORRECTED_ONLY]
    arrays = {name: np.array([number]) for number, name in enumerate(names)}
    view = View("a", Path("a.mp4"), (4, 3), **arrays, noise=KeypointNoise(0.5, 0.25), recorded_s=9.0, timecode_s=8.0)
    said, take, kept = (Notice("odd", "It is odd.", "a", (1, 2)),), Take(Path(), {"a": view.source}, True), []
    content = (Observation((view,), "CPU", said, {"b": "Why"}, ({"a": Pick(1, 2, 3, 1)},)), (view,), said)
    assert left_at_default(content) == CORRECTED_ONLY, "Set the new field here, and map it in keypoints_file.py."
    detection = Detection(
        take=take, settings=Settings(), observation=content[0], spare_views=(view,), spare_notices=said
    )
    saved = save_keypoints(detection, lambda array: kept.append(array) or str(len(kept) - 1))
    assert plain(load_keypoints(saved, take, lambda member: kept[int(member)])) == plain(content)


def result_fields(kind=Measured, place=""):
    """Each field's place and type, and whether it is required. Classes may be renamed freely."""
    if not is_dataclass(kind):
        inner = () if "ndarray" in str(typing.get_origin(kind)) else typing.get_args(kind)
        return {name: about for each in inner for name, about in result_fields(each, place).items()}
    found, hints = {}, typing.get_type_hints(kind)
    for item in fields(kind):
        required = item.default is MISSING and item.default_factory is MISSING
        found[f"{place}{item.name}"] = f"{'required' if required else 'optional'} {outline(hints[item.name])}"
        found |= result_fields(hints[item.name], f"{place}{item.name}.")
    return found


def outline(kind):
    origin, inner = typing.get_origin(kind), [each for each in typing.get_args(kind) if each is not ...]
    if "ndarray" in str(origin or kind):
        return "array"
    if origin is None:
        return "object" if is_dataclass(kind) else kind.__name__
    return f"{origin.__name__ if origin in (dict, tuple) else 'either'}[{', '.join(map(outline, inner))}]"


@pytest.fixture(scope="module")
def saved_fields():
    return json.loads(RESULT_FIELDS.read_bytes())


def test_no_field_of_a_saved_result_has_been_renamed_removed_or_given_another_type(saved_fields):
    today = {name: about.split(" ", 1)[1] for name, about in result_fields().items()}
    changed = [name for name, about in saved_fields.items() if today.get(name) != about.split(" ", 1)[1]]
    assert not changed, "Results that users saved would lose these. Keep the name, or add a format."


def test_a_field_that_saved_results_lack_has_a_default(saved_fields):
    known = {"", *saved_fields}
    demanded = [name for name, about in result_fields().items() if about.startswith("required")]
    assert not [
        name
        for name in demanded
        if name.rpartition(".")[0] in known and not saved_fields.get(name, "").startswith("required")
    ]
