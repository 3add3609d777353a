"""One seeded, resumable training loop for all networks."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from kinefuse.core.common.files import atomic_write
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.errors import KinefuseError

CHECKPOINT_EVERY = 500
WARM_UP = 200


@dataclass(frozen=True)
class Plan:
    steps: int
    learning_rate: float
    seed: int = 0


def fit(
    network: nn.Module,
    loss: Callable[[np.random.Generator], Tensor],
    plan: Plan,
    checkpoint: Path,
    reporter: Reporter = SILENT,
) -> None:
    """Train until `plan.steps`, going on from the checkpoint if there is one.

    Each step's data depends on the seed and the step alone, so a resumed run ends as an unbroken one does.
    """
    optimiser = torch.optim.AdamW(network.parameters(), plan.learning_rate, (0.9, 0.98), weight_decay=0.02, fused=True)
    first, recent = 0, math.nan
    if checkpoint.exists():
        state = torch.load(checkpoint, map_location="cpu", weights_only=True)
        if state["seed"] != plan.seed:
            raise KinefuseError(f"{checkpoint} was started with seed {state['seed']}. Use that, or another folder.")
        network.load_state_dict(state["network"])
        optimiser.load_state_dict(state["optimiser"])
        first = state["step"]
    network.train()
    for step in range(first, plan.steps):
        reporter(f"{checkpoint.stem}, loss {recent:.1f}" if step > first else checkpoint.stem, step / plan.steps)
        # Level, then falling to zero, so that a run can be made longer until its last 60%.
        optimiser.param_groups[0]["lr"] = plan.learning_rate * min(
            1, (step + 1) / WARM_UP, (1 - step / plan.steps) / 0.6
        )
        value = loss(np.random.default_rng([plan.seed, step]))
        optimiser.zero_grad()
        torch.autograd.backward(value)
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        recent = value.item() if step == first else 0.98 * recent + 0.02 * value.item()
        if (step + 1) % CHECKPOINT_EVERY == 0 or step + 1 == plan.steps:
            state = {"network": network.state_dict(), "optimiser": optimiser.state_dict()}
            with atomic_write(checkpoint) as path:
                torch.save({**state, "step": step + 1, "seed": plan.seed}, path)
    network.eval()
