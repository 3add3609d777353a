"""What OpenSim's Scale tool needs to make the Rajagopal model into the athlete's body, with the TRC's markers on it."""

from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

import numpy as np

from kinefuse.core.biomechanics.model import MIRROR, WRIST_IN_ULNA, Proportions
from kinefuse.core.common.arrays import Array
from kinefuse.core.export.excerpt import Excerpt
from kinefuse.core.export.formats import MARKER_SET
from kinefuse.core.export.names import Naming
from kinefuse.core.export.opensim import MARKERS, articulated
from kinefuse.core.skeleton import JOINTS, SIDES

GENERIC_MODEL, SCALED_MODEL = "Rajagopal2016.osim", "athlete.osim"
FILE_VERSION = "40000"


def write_marker_set(excerpt: Excerpt, path: Path) -> None:
    """On the unscaled model. The nose is left out, because the model has no neck."""
    heel, toe = Proportions(**articulated(excerpt).proportions).sole_in_calcaneus
    origins = {"shoulder": "humerus", "elbow": "ulna", "hip": "femur", "knee": "tibia", "ankle": "talus"}
    places = {part: (body, np.zeros(3)) for part, body in origins.items()}
    places |= {"wrist": ("ulna", WRIST_IN_ULNA), "heel": ("calcn", heel), "toe": ("calcn", toe)}
    markers = Element("MarkerSet", name="kinefuse")
    objects = SubElement(markers, "objects")
    for joint, name in zip(JOINTS, MARKERS, strict=True):
        side, _, part = joint.partition("_")
        if part in places:
            body, place = places[part]
            location = _numbers(place * MIRROR[SIDES.index(side[0])])
            _add(objects, "Marker", name, socket_parent_frame=f"/bodyset/{body}_{side[0]}", location=location)
    _write(markers, path)


def write_scale_setup(excerpt: Excerpt, path: Path, naming: Naming) -> None:
    size = Proportions(**articulated(excerpt).proportions)
    limbs = {
        ("femur", "patella"): size.femur,
        ("tibia",): size.tibia,
        ("talus", "calcn", "toes"): size.foot,
        ("humerus",): size.humerus,
        ("ulna", "radius", "hand"): size.ulna,
    }
    factors = {"pelvis": size.pelvis, "torso": size.torso} | {
        f"{body}_{side}": np.full(3, factor) for bodies, factor in limbs.items() for body in bodies for side in SIDES
    }
    tool = Element("ScaleTool", name="athlete")
    SubElement(tool, "notes").text = f"Made by {excerpt.made_by}."
    _add(tool, "GenericModelMaker", model_file=GENERIC_MODEL, marker_set_file=naming(MARKER_SET))
    scaler = _add(
        tool, "ModelScaler", apply="true", scaling_order="manualScale", output_model_file=naming(SCALED_MODEL)
    )
    objects = SubElement(SubElement(scaler, "ScaleSet"), "objects")
    for body, scales in factors.items():
        _add(objects, "Scale", scales=_numbers(scales), segment=body, apply="true")
    _write(tool, path)


def _add(parent: Element, tag: str, name: str | None = None, **fields: str) -> Element:
    element = SubElement(parent, tag, {"name": name} if name else {})
    for field, text in fields.items():
        SubElement(element, field).text = text
    return element


def _numbers(values: Array) -> str:
    return " ".join(f"{value:.6f}" for value in values)


def _write(content: Element, path: Path) -> None:
    document = Element("OpenSimDocument", Version=FILE_VERSION)
    document.append(content)
    indent(document)
    ElementTree(document).write(path, encoding="UTF-8", xml_declaration=True)
