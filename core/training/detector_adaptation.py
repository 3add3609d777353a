"""Fine-tune BlazePose on rendered stills, and keep the change as a low-rank update."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import save
from torch import Tensor

from kinefuse.core.common.files import atomic_write
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.inference.device import choose_device
from kinefuse.core.inference.low_rank import convolutions, kernel, kernel_name
from kinefuse.core.inference.openvino_runtime import CpuNetwork
from kinefuse.core.inference.torch_graph import Graph
from kinefuse.core.training.detector_loss import OURS, adaptation_loss
from kinefuse.core.training.rendering.stills import Still, render_stills
from kinefuse.core.training.simulation.clip import Clip

RANK = 20
FROZEN_CONVOLUTIONS = 20
"""Those before the 16x16 stage. They see texture, in which renders differ most from video."""
LEARNING_RATE = 1e-4
"""Adam's step, as a share of the standard deviation of each kernel's weights."""
BATCH, STILLS_PER_SCENE, STEPS_PER_ROUND = 8, 6, 24
"""A round renders its own stills, and ends with a checkpoint."""
_DEPTH_EXAGGERATION = 4.0
"""The original's depths spread this much more than the true ones on renders. Training starts with that undone."""
_WARM_UP_STEPS, _ROUNDS_PER_TRUNCATION = 20, 4


def adapt_detector(
    read_original: Callable[[], Any],
    update: Path,
    captured: Sequence[Clip],
    rounds: int,
    device: str = "auto",
    reporter: Reporter = SILENT,
) -> None:
    """Write `update`, going on from the checkpoint beside it if there is one.

    Whole kernels are trained, and their change is cut back to its largest singular values every few rounds.
    """
    model, original, chosen = read_original(), CpuNetwork(read_original()), choose_device(device)[0]
    graph = Graph(model).requires_grad_(False).to(chosen)
    kernels = _trained_kernels(graph, model)
    starts = {index: weights.detach().clone() for index, weights in kernels.items()}
    with torch.no_grad():
        kernels[max(kernels)][[5 * point + 2 for point in OURS]] /= _DEPTH_EXAGGERATION
    groups = [{"params": [each], "lr": LEARNING_RATE * float(each.detach().std())} for each in kernels.values()]
    optimiser, steps = torch.optim.Adam(groups, betas=(0.9, 0.99), fused=True), rounds * STEPS_PER_ROUND
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / _WARM_UP_STEPS, 1, 2 * (1 - step / steps))
    )
    checkpoint = update.with_suffix(".checkpoint")
    parts: list[Any] = [graph, optimiser, schedule]
    if checkpoint.exists():
        for part, state in zip(parts, torch.load(checkpoint, chosen), strict=True):
            part.load_state_dict(state)
    for done in range(schedule.last_epoch // STEPS_PER_ROUND, rounds):
        losses = []
        for stills in _batches(np.random.default_rng([2, done]), captured):
            pictures, joints = (
                np.array([s.picture for s in stills]),
                np.array([s.joints_px for s in stills], np.float32),
            )
            before = [torch.from_numpy(output).to(chosen) for output in original(list(pictures[: BATCH // 2]))]
            outputs = graph(torch.from_numpy(pictures).to(chosen) / 255)
            loss = adaptation_loss(outputs, before, torch.from_numpy(joints).to(chosen))
            optimiser.zero_grad()
            loss.backward()  # type: ignore[no-untyped-call]
            optimiser.step()
            schedule.step()
            losses.append(loss.item())
        if (rounds - done - 1) % _ROUNDS_PER_TRUNCATION == 0:
            with atomic_write(update) as draft:
                draft.write_bytes(save(_truncate(kernels, starts)))
        with atomic_write(checkpoint) as draft:
            torch.save([part.state_dict() for part in parts], draft)
        reporter(f"Adapting the detector: loss {np.mean(losses):.2f}", (done + 1) / rounds)
    checkpoint.unlink()


def _trained_kernels(graph: Graph, model: Any) -> dict[int, Tensor]:
    """The graph's parameters that are the model's later kernels, by their convolution's number."""
    trained: dict[int, Tensor] = {}
    for index, convolution in list(enumerate(convolutions(model)))[FROZEN_CONVOLUTIONS:]:
        wanted = torch.from_numpy(kernel(convolution))
        found = next(each for each in graph.parameters() if torch.equal(each.cpu(), wanted))
        trained[index] = found.requires_grad_()
    return trained


def _batches(rng: np.random.Generator, captured: Sequence[Clip]) -> Iterator[list[Still]]:
    scenes = BATCH * STEPS_PER_ROUND // STILLS_PER_SCENE
    stills = [still for _ in range(scenes) for still in render_stills(rng, captured, STILLS_PER_SCENE)]
    for batch in rng.permutation(len(stills)).reshape(-1, BATCH):
        yield [stills[index] for index in batch]


@torch.no_grad()
def _truncate(kernels: dict[int, Tensor], starts: dict[int, Tensor]) -> dict[str, Tensor]:
    """Cut each kernel's change back to RANK, and give its factors. The last, with a row an output, needs more."""
    factors: dict[str, Tensor] = {}
    for index, weights in kernels.items():
        left, sizes, right = torch.linalg.svd((weights - starts[index]).flatten(1).cpu(), full_matrices=False)
        rank = 4 * RANK if index == max(kernels) else RANK
        up, down = left[:, :rank] * sizes[:rank].sqrt(), sizes[:rank, None].sqrt() * right[:rank]
        weights.copy_(starts[index] + (up @ down).view_as(weights).to(weights.device))
        name = kernel_name(starts[index].cpu().numpy())
        factors |= {f"{name}.up": up.half().contiguous(), f"{name}.down": down.half().contiguous()}
    return factors
