"""Find the channels of a detector that no picture changes, for `inference/pruning.py`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import save

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.files import atomic_write
from kinefuse.core.inference.openvino_runtime import CpuNetwork, openvino
from kinefuse.core.inference.pruning import expansions

IDLE_SCENES, IDLE_STILLS = 100, 4
"""How many scenes are rendered to find them, and how many pictures of each."""
IDLE_RANGE = 0.01
"""An idle channel stays within this over all places and pictures. A busy one spans most of 0 to 6."""
VECTOR_CHANNELS = 8
"""A processor works on this many at once, so leaving out fewer gains nothing."""


def write_idle_channels(model: Any, pictures: Iterable[Array], path: Path) -> None:
    ops, found = openvino().opset13, list(expansions(model))
    read = [expansion.consumer.input_value(0) for expansion in found]
    ends = [ops.reduce_max(ops.concat([x, ops.negative(x)], 0), np.array([2, 3])) for x in read]
    network = CpuNetwork(openvino().Model(ends, model.get_parameters()))
    extremes = [np.max(each, 0) for each in zip(*(network([picture]) for picture in pictures), strict=True)]
    levels = {}
    for expansion, (highest, minus_lowest) in zip(found, extremes, strict=True):
        spans = highest + minus_lowest
        count = min((spans < IDLE_RANGE).sum(), len(spans) - 1) // VECTOR_CHANNELS * VECTOR_CHANNELS
        if count:
            level, idle = np.full(len(spans), np.nan, np.float16), spans.argsort(stable=True)[:count]
            level[idle] = (highest - spans / 2)[idle]
            levels[expansion.name] = level
    with atomic_write(path) as draft:
        draft.write_bytes(save(levels))
