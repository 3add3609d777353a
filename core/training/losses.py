"""One batch of footage for each network, and its loss. Errors are in millimetres."""

import numpy as np
import torch
from torch import Tensor, nn

from kinefuse.core.common.rotations import procrustes
from kinefuse.core.fusion.features import NOW, WINDOW_S, lifter_input, pelvis_in_picture
from kinefuse.core.fusion.networks.files import as_tensor
from kinefuse.core.skeleton import SEGMENTS
from kinefuse.core.sync.sides import potential_limits
from kinefuse.core.training.batches import Batch
from kinefuse.core.training.filming import Corpus, film
from kinefuse.core.training.side_batches import side_batch

SEGMENT_WEIGHTS = {"thigh": 1.0, "shank": 1.0, "sole": 1.5}
"""Angles come from the segments' directions, and a foot is short."""
SIGMA_WEIGHT_MM = 4.0
_NEAR, _FAR = ([joint for name in SEGMENT_WEIGHTS for joint in SEGMENTS[name][end]] for end in (0, 1))


def mean_distance_mm(error_m: Tensor) -> Tensor:
    distance: Tensor = torch.linalg.vector_norm(error_m, dim=-1)
    return 1000 * distance.mean()


def sides_loss(network: nn.Module, corpus: Corpus, rng: np.random.Generator) -> Tensor:
    """The chain's negative log likelihood for 100 frames. Either way round is right where the sides lie together."""
    batch = side_batch(corpus, rng)
    limits = potential_limits(batch.time_s) * batch.real[..., None, None]
    wrong, stays = (network(as_tensor(batch.features, network)).tanh() * as_tensor(limits, network)).unbind(-1)
    truth = as_tensor(batch.truth, network)
    free, held = _log_partition(torch.stack([wrong, wrong + truth]), torch.stack([stays, stays]))
    loss: Tensor = 100 * (free - held + truth.clamp(min=0).sum(1)).sum() / int(batch.real.sum())
    return loss


def lifter_loss(lifter: nn.Module, corpus: Corpus, rng: np.random.Generator) -> Tensor:
    filmed = film(corpus, 128, WINDOW_S, 2, rng)
    window, cues, size = lifter_input(filmed.rays, filmed.score, filmed.cues)
    in_picture = filmed.true_rays[:, :, NOW] - pelvis_in_picture(filmed.rays[:, :, NOW])[..., None, :]
    pose, points = filmed.joints_cam_m[:, :, NOW], in_picture * filmed.metres[..., None, None]
    window_t, cues_t, metres, truth = (
        as_tensor(x, lifter).flatten(0, 1)
        for x in (window, cues, size * filmed.metres[..., None, None], np.concatenate([pose, points], -1))
    )
    output, found = lifter(window_t, cues_t), window_t[:, NOW, :, 2] > 0
    error = output[..., :5] * metres - truth
    shape, repair = error[..., :3] - error[..., :3].mean(-2, keepdim=True), error[..., 3:][found]
    log_sigma = output[..., 5:] + metres.log()
    doubt = _sigma_loss(repair, log_sigma[found][:, 0]) + _sigma_loss(shape[..., 2:], log_sigma[..., 1])
    return 0.5 * (mean_distance_mm(shape) + _segment_error_mm(shape)) + mean_distance_mm(repair) + doubt


def fusion_loss(network: nn.Module, batch: Batch) -> Tensor:
    """MPJPE of each view's pose in its camera's frame, and of the one fused pose."""
    aligned, truth = batch.aligned, batch.truth_cam_m
    answers = network(*(as_tensor(x, network) for x in batch.inputs))
    poses = answers[..., :3] + as_tensor(aligned.consensus_m[:, None], network)
    refined = poses[:, :-1] @ as_tensor(aligned.camera_from_person.mT, network) - as_tensor(truth, network)
    # The person frame hangs on two hip points, so its own error would swamp that of the shape.
    target = truth[:, 0] @ procrustes(truth[:, 0], aligned.consensus_m).mT
    errors = refined[as_tensor(aligned.present, network) > 0], poses[:, -1] - as_tensor(target, network)
    each, fused = (error - error.mean(-2, keepdim=True) for error in errors)
    log_sigma = as_tensor(np.log(np.einsum("...ii", aligned.covariance) / 3) / 2, network) + answers[:, -1, :, 3]
    shape_mm = 0.2 * mean_distance_mm(each) + 0.6 * mean_distance_mm(fused) + 0.2 * _segment_error_mm(fused)
    return shape_mm + 0.3 * _sigma_loss(fused, log_sigma)


OF_ONE_VIEW = {"sides": sides_loss, "lifter": lifter_loss}


def _segment_error_mm(error_m: Tensor) -> Tensor:
    weight = error_m.new_tensor(list(SEGMENT_WEIGHTS.values())).repeat_interleave(2)[:, None]
    return mean_distance_mm((error_m[..., _FAR, :] - error_m[..., _NEAR, :]) * weight)


def _sigma_loss(error_m: Tensor, log_sigma_m: Tensor) -> Tensor:
    """Laplace's likelihood on each axis, which strays do not rule. Least for the sigma of a normal error as large."""
    mean_size = error_m.detach().abs().mean(-1) * np.sqrt(np.pi / 2)
    loss: Tensor = SIGMA_WEIGHT_MM * (mean_size * (-log_sigma_m).exp() + log_sigma_m - np.log(0.01)).mean()
    return loss


def _log_partition(wrong: Tensor, stays: Tensor) -> Tensor:
    """Of (..., T, G) chains as in `sync.sides.Sides`, by products of transitions in pairs. T is a power of two."""
    stays = torch.cat([torch.zeros_like(stays[..., :1, :]), stays[..., 1:, :]], -2)
    steps = torch.stack([torch.zeros_like(wrong), wrong - stays, -stays, wrong], -1).reshape(*wrong.shape, 2, 2)
    while steps.shape[-4] > 1:
        first, second = steps[..., ::2, :, :, :], steps[..., 1::2, :, :, :]
        steps = torch.logaddexp(first[..., :1] + second[..., :1, :], first[..., 1:] + second[..., 1:, :])
    return steps[..., 0, :, 0, :].logsumexp(-1)
