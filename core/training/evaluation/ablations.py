"""The papers' ablations, repeated at one small budget: each variant trains on the same batches for the same steps."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.fusion.features import CORRECTION_M, FRAMES
from kinefuse.core.fusion.networks.attention import Attention
from kinefuse.core.fusion.networks.files import as_function, as_tensor
from kinefuse.core.fusion.networks.fusionformer import FusionFormer, MlpExtractor
from kinefuse.core.fusion.runtime import trained
from kinefuse.core.skeleton import in_person_frame, rooted
from kinefuse.core.training.batches import Batch, attention_batch, fusionformer_batch
from kinefuse.core.training.evaluation.scoring import shape_error_mm
from kinefuse.core.training.filming import Corpus
from kinefuse.core.training.library import Library, training_library
from kinefuse.core.training.loop import Plan, fit
from kinefuse.core.training.losses import fusion_loss, mean_distance_mm
from kinefuse.core.training.simulation.clip import Clip

VIEW_COUNTS = (1, 2, 4, 6)
TEST_POSES = 1500


@dataclass(frozen=True)
class Variant:
    network: Callable[[], nn.Module]
    draw: Callable[..., Batch] = attention_batch
    change: Callable[[Batch], Batch] = lambda batch: batch
    loss: Callable[[nn.Module, Batch], Tensor] = fusion_loss
    training_views: int | None = None


def _without_confidence(batch: Batch) -> Batch:
    """Only the detector's score is left. The alignment before the network still knows the lines of sight."""
    positions, scores, present = batch.inputs
    return replace(batch, inputs=(positions, scores * (np.arange(scores.shape[-1]) == 0), present))


def _without_joint_encoding() -> nn.Module:
    network = Attention()
    nn.init.zeros_(network.embedding.joint.requires_grad_(False))
    return network


class _Unaligned(Attention):
    """The paper's own form: poses in their cameras' frames go in, and whole poses come out."""

    def forward(self, positions: Tensor, scores: Tensor, present: Tensor) -> Tensor:
        poses = super().forward(positions, scores, present)[..., :3] / CORRECTION_M / 3
        return torch.cat([0.3 * poses[:, :-1] + positions[..., :3] / 3, poses[:, -1:]], 1)


def _in_camera_frames(batch: Batch) -> Batch:
    aligned, (positions, scores, present) = batch.aligned, batch.inputs
    poses = np.zeros_like(positions)
    poses[..., :3] = 3 * rooted(aligned.lifted_m) @ aligned.camera_from_person.mT
    inputs = poses, scores * (np.arange(scores.shape[-1]) < 4), present
    return replace(batch, inputs=inputs, aligned=replace(aligned, consensus_m=0 * aligned.consensus_m))


def _unaligned_loss(network: nn.Module, batch: Batch) -> Tensor:
    truth = np.concatenate([batch.truth_cam_m, in_person_frame(batch.truth_cam_m[:, :1])], 1)
    return mean_distance_mm(network(*(as_tensor(x, network) for x in batch.inputs)) - as_tensor(truth, network))


def _shorter(frames: int, batch: Batch) -> Batch:
    """The features that compare a frame with its neighbours go too, where the window has none."""
    features, present, windows = batch.inputs
    kept = np.arange(features.shape[-1]) < features.shape[-1] - 6 * (frames == 1)
    return replace(batch, inputs=(features * kept, present, windows[:, (FRAMES - frames) // 2 :][:, :frames]))


VARIANTS = {
    "attention": Variant(Attention),
    "without geometric confidence": Variant(Attention, change=_without_confidence),
    "without joint encoding": Variant(_without_joint_encoding),
    "without view masking": Variant(Attention, training_views=4),
    "the paper's form, unaligned": Variant(_Unaligned, change=_in_camera_frames, loss=_unaligned_loss),
    **{
        f"fusionformer, window of {frames}": Variant(
            partial(FusionFormer, frames), fusionformer_batch, partial(_shorter, frames)
        )
        for frames in (1, 9, FRAMES)
    },
    "fusionformer, MLP extractor": Variant(partial(FusionFormer, extractor=MlpExtractor), fusionformer_batch),
}


def ablate(
    captured: Sequence[Clip],
    held_out: Sequence[Clip],
    out: Path,
    steps: int,
    seed: int = 0,
    generated: int = 200,
    device: str = "cpu",
    reporter: Reporter = SILENT,
) -> Iterator[tuple[str, list[float]]]:
    """Each row's name and its P-MPJPE on the held-out clips for VIEW_COUNTS. Checkpoints go to `out`."""
    lifter, rng = trained("lifter", device), np.random.default_rng(seed)
    corpus, unseen = Corpus(training_library(captured, rng, generated)), Corpus(Library.of([(1, held_out)]))
    tests = {
        draw: [list(_enough(partial(draw, lifter, unseen, rng, views))) for views in VIEW_COUNTS]
        for draw in (attention_batch, fusionformer_batch)
    }
    yield "plain mean of the lifted poses", _errors(tests[attention_batch], lambda b: _mean(b.aligned.lifted_m, b))
    yield "aligned consensus, no network", _errors(tests[attention_batch], lambda b: b.aligned.consensus_m)
    yield "the same on fusionformer's series", _errors(tests[fusionformer_batch], lambda b: b.aligned.consensus_m)
    for index, (name, variant) in enumerate(VARIANTS.items()):
        torch.manual_seed(seed)
        network = variant.network().to(device)
        loss = partial(_loss, variant, network, partial(variant.draw, lifter, corpus, views=variant.training_views))
        part = reporter.part(index / len(VARIANTS), (index + 1) / len(VARIANTS))
        fit(network, loss, Plan(steps, 2e-3, seed), out / f"ablation-{index}.checkpoint", part)
        yield name, _errors(tests[variant.draw], partial(_answer, variant, network, aggregated=True))
        if name == "attention":
            yield (
                "mean of the refined poses, no aggregation",
                _errors(tests[variant.draw], partial(_answer, variant, network, aggregated=False)),
            )


def _enough(draw: Callable[[], Batch]) -> Iterator[Batch]:
    poses = 0
    while poses < TEST_POSES:
        yield (batch := draw())
        poses += len(batch.truth_cam_m)


def _loss(
    variant: Variant, network: nn.Module, draw: Callable[[np.random.Generator], Batch], rng: np.random.Generator
) -> Tensor:
    return variant.loss(network, variant.change(draw(rng)))


def _answer(variant: Variant, network: nn.Module, batch: Batch, *, aggregated: bool) -> Array:
    batch = variant.change(batch)
    poses: Array = as_function(network)(*batch.inputs)[..., :3] + batch.aligned.consensus_m[:, None]
    return poses[:, -1] if aggregated else _mean(poses[:, :-1], batch)


def _mean(poses: Array, batch: Batch) -> Array:
    present = batch.aligned.present[..., None, None]
    mean: Array = (poses * present).sum(1) / present.sum(1)
    return mean


def _errors(tests: list[list[Batch]], answer: Callable[[Batch], Array]) -> list[float]:
    return [float(np.mean([shape_error_mm(answer(b), b.truth_cam_m[:, 0]) for b in batches])) for batches in tests]
