"""One batch of simulated footage for each network, and its error in millimetres."""

import numpy as np
import torch
from torch import Tensor, nn

from kinefuse.core.common.rotations import procrustes
from kinefuse.core.fusion.features import NOW, WINDOW_S, lifter_input
from kinefuse.core.fusion.networks.files import as_tensor
from kinefuse.core.fusion.pelvis import pelvis_input, tilt_of
from kinefuse.core.inference.weights import Network
from kinefuse.core.training.batches import Batch, attention_batch, fusionformer_batch
from kinefuse.core.training.filming import film
from kinefuse.core.training.library import Library


def mean_distance_mm(error_m: Tensor) -> Tensor:
    distance: Tensor = torch.linalg.vector_norm(error_m, dim=-1)
    return 1000 * distance.mean()


def lifter_loss(lifter: nn.Module, library: Library, rng: np.random.Generator) -> Tensor:
    filmed = film(library.draw(128, WINDOW_S, rng)[0], WINDOW_S, 2, rng)
    window, size = lifter_input(filmed.rays, filmed.score)
    metres = as_tensor(size * filmed.distance_m[..., None, None], lifter)
    error = lifter(as_tensor(window, lifter).flatten(0, 1)).unflatten(0, window.shape[:2]) * metres - as_tensor(
        filmed.joints_cam_m[:, :, NOW], lifter
    )
    error = error - error.mean(-2, keepdim=True)
    # Depth errors are far the larger, and would drown the denoising of x and y.
    return (mean_distance_mm(error) + mean_distance_mm(error[..., :2])) / 2


def fusion_loss(network: nn.Module, batch: Batch) -> Tensor:
    """MPJPE of each view's pose in its camera's frame, and of the one fused pose."""
    aligned, truth = batch.aligned, batch.truth_cam_m
    poses = network(*(as_tensor(x, network) for x in batch.inputs)) + as_tensor(aligned.consensus_m[:, None], network)
    refined = poses[:, :-1] @ as_tensor(aligned.camera_from_person.mT, network) - as_tensor(truth, network)
    # The person frame hangs on two hip points, so its own error would swamp that of the shape.
    target = truth[:, 0] @ procrustes(truth[:, 0], aligned.consensus_m).mT
    errors = refined[as_tensor(aligned.present, network) > 0], poses[:, -1] - as_tensor(target, network)
    refined_mm, fused_mm = (mean_distance_mm(error - error.mean(-2, keepdim=True)) for error in errors)
    return 0.3 * refined_mm + 0.7 * fused_mm


def attention_loss(network: nn.Module, lifter: Network, library: Library, rng: np.random.Generator) -> Tensor:
    return fusion_loss(network, attention_batch(lifter, library, rng))


def fusionformer_loss(network: nn.Module, lifter: Network, library: Library, rng: np.random.Generator) -> Tensor:
    return fusion_loss(network, fusionformer_batch(lifter, library, rng))


def pelvis_loss(network: nn.Module, library: Library, rng: np.random.Generator) -> Tensor:
    """In degrees."""
    joints, forward = library.draw(256, np.zeros(1), rng)
    noisy = joints[:, 0] + rng.normal(0, 0.01, joints[:, 0].shape)
    error = network(as_tensor(pelvis_input(noisy), network)) - as_tensor(tilt_of(joints[:, 0], forward), network)
    return torch.rad2deg(error.abs().mean())
