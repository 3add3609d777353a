"""From a folder of motion capture to the weights of every network."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from kinefuse.core.errors import KinefuseError
from kinefuse.core.fusion.attention import Attention
from kinefuse.core.fusion.fusionformer import FusionFormer
from kinefuse.core.fusion.lifter import Lifter
from kinefuse.core.fusion.pelvis import Pelvis
from kinefuse.core.fusion.weights import read_weights, weights_file
from kinefuse.core.progress import SILENT, Reporter
from kinefuse.core.settings import NETWORKS
from kinefuse.core.simulation.clip import Clip
from kinefuse.core.training import losses
from kinefuse.core.training.bvh import read_bvh
from kinefuse.core.training.library import training_library
from kinefuse.core.training.loop import Plan, fit
from kinefuse.core.training.mocap import read_arrays


@dataclass(frozen=True)
class Recipe:
    network: type[nn.Module]
    loss: Callable[..., Tensor]
    plan: Plan
    needs_lifter: bool = False


RECIPES = {
    "lifter": Recipe(Lifter, losses.lifter_loss, Plan(30_000, 1e-3)),
    "pelvis": Recipe(Pelvis, losses.pelvis_loss, Plan(4_000, 3e-3)),
    "attention": Recipe(Attention, losses.attention_loss, Plan(10_000, 2e-3), needs_lifter=True),
    "fusionformer": Recipe(FusionFormer, losses.fusionformer_loss, Plan(6_000, 1.5e-3), needs_lifter=True),
}
READERS = {".npz": read_arrays, ".bvh": read_bvh}


def read_motion(folder: Path, pattern: str, *, matching: bool) -> list[Clip]:
    """The clips of the files whose names match `pattern`, or of all the others."""
    paths = [path for path in sorted(folder.glob("[!.]*")) if path.suffix.lower() in READERS]
    clips = [clip for path in paths if path.match(pattern) == matching for clip in READERS[path.suffix.lower()](path)]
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
    """Write `<network>.safetensors` into `out`, going on from any checkpoints there."""
    reporter("generating motion", 0)
    library = training_library(captured, np.random.default_rng(seed), generated)
    chosen = [recipe for name, recipe in RECIPES.items() if name in networks]
    for index, recipe in enumerate(chosen):
        torch.manual_seed(seed)
        network = recipe.network().to(device)
        lifter = [read_weights(Lifter(), weights_file(Lifter, out)).to(device)] if recipe.needs_lifter else []
        plan = replace(recipe.plan, seed=seed, steps=steps or recipe.plan.steps)
        loss = partial(recipe.loss, network, *lifter, library)
        part = reporter.part(index / len(chosen), (index + 1) / len(chosen))
        fit(network, loss, plan, weights_file(recipe.network, out), part)
