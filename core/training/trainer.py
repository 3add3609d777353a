"""From a folder of motion capture to the weights of every network."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.fusion.networks.files import MODULES, as_function, read_network, write_network
from kinefuse.core.settings import NETWORKS
from kinefuse.core.training import losses
from kinefuse.core.training.bvh import read_bvh
from kinefuse.core.training.library import training_library
from kinefuse.core.training.loop import Plan, fit
from kinefuse.core.training.mocap import read_arrays
from kinefuse.core.training.simulation.clip import Clip
from kinefuse.core.training.static_pose import calibrated


@dataclass(frozen=True)
class Recipe:
    loss: Callable[..., Tensor]
    plan: Plan
    needs_lifter: bool = False


RECIPES = {
    "lifter": Recipe(losses.lifter_loss, Plan(30_000, 1e-3)),
    "pelvis": Recipe(losses.pelvis_loss, Plan(4_000, 3e-3)),
    "attention": Recipe(losses.attention_loss, Plan(10_000, 2e-3), needs_lifter=True),
    "fusionformer": Recipe(losses.fusionformer_loss, Plan(7_000, 2e-3), needs_lifter=True),
}
READERS = {".npz": read_arrays, ".bvh": read_bvh}


def read_motion(folder: Path, pattern: str, *, matching: bool) -> list[Clip]:
    """The clips of the files whose names match `pattern`, or of all the others."""
    paths = [path for path in sorted(folder.glob("[!.]*")) if path.suffix.lower() in READERS]
    clips = calibrated([READERS[path.suffix.lower()](path) for path in paths if path.match(pattern) == matching])
    if not clips:
        raise KinefuseError(f"{folder} has no motion {'in' if matching else 'outside'} files named {pattern}.")
    return clips


def train(
    captured: Sequence[Clip],
    out: Path,
    networks: Sequence[str] = NETWORKS,
    *,
    steps: int | None = None,
    seed: int = 0,
    generated: int = 200,
    device: str = "cpu",
    reporter: Reporter = SILENT,
) -> None:
    """Write each network's weights into `out`, going on from any checkpoints there."""
    reporter("generating motion", 0)
    library = training_library(captured, np.random.default_rng(seed), generated)
    for index, name in enumerate(chosen := [name for name in RECIPES if name in networks]):
        torch.manual_seed(seed)
        recipe, network = RECIPES[name], MODULES[name][0]().to(device)
        lifter = [as_function(read_network(out / "lifter.safetensors").to(device))] if recipe.needs_lifter else []
        plan = replace(recipe.plan, seed=seed, steps=steps or recipe.plan.steps)
        part = reporter.part(index / len(chosen), (index + 1) / len(chosen))
        fit(network, partial(recipe.loss, network, *lifter, library), plan, out / f"{name}.checkpoint", part)
        write_network(network, out / f"{name}.safetensors")
