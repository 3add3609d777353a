"""One batch of simulated footage for each network, and its error in millimetres."""

import numpy as np
import torch
from torch import Tensor, nn

from kinefuse.core.fusion.alignment import Lifted, align
from kinefuse.core.fusion.attention import attention_input
from kinefuse.core.fusion.lifter import NOW, WINDOW_S, lifter_input
from kinefuse.core.fusion.lifting import lift_windows
from kinefuse.core.fusion.pelvis import pelvis_input, tilt_of
from kinefuse.core.fusion.weights import as_tensor
from kinefuse.core.rotations import procrustes
from kinefuse.core.training.filming import film
from kinefuse.core.training.library import Library


def mpjpe_mm(error_m: Tensor) -> Tensor:
    distance: Tensor = torch.linalg.vector_norm(error_m, dim=-1)
    return 1000 * distance.mean()


def lifter_loss(lifter: nn.Module, library: Library, rng: np.random.Generator) -> Tensor:
    filmed = film(library.draw(128, WINDOW_S, rng)[0], WINDOW_S, 2, rng)
    window, size = lifter_input(filmed.rays, filmed.score)
    metres = as_tensor(size * filmed.distance_m[..., None, None], lifter)
    error = lifter(as_tensor(window, lifter)) * metres - as_tensor(filmed.joints_cam_m[:, :, NOW], lifter)
    error = error - error.mean(-2, keepdim=True)
    # Depth errors are far the larger, and would drown the denoising of x and y.
    return (mpjpe_mm(error) + mpjpe_mm(error[..., :2])) / 2


def attention_loss(network: nn.Module, lifter: nn.Module, library: Library, rng: np.random.Generator) -> Tensor:
    """The paper's view masking leaves one to four of its views; drawing only that many is the same, and cheaper."""
    views = int(rng.choice([1, 2, 2, 2, 3, 3, 4, 4, 6]))
    filmed = film(library.draw(96 // views, WINDOW_S, rng)[0], WINDOW_S, views, rng)
    lifted, _ = lift_windows(lifter, filmed.rays, filmed.score)
    usable = np.isfinite(lifted.pose_m).all((2, 3)).any(1)
    aligned = align(Lifted(lifted.pose_m[usable], lifted.detected_m[usable], lifted.score[usable]))
    poses = network(*(as_tensor(x, network) for x in attention_input(aligned)))
    poses = poses + as_tensor(aligned.consensus_m[:, None], network)
    truth = filmed.joints_cam_m[usable, :, NOW]
    refined = poses[:, :-1] @ as_tensor(aligned.camera_from_person.mT, network) - as_tensor(truth, network)
    # The person frame hangs on two hip points, so its own error would swamp that of the shape.
    target = truth[:, 0] @ procrustes(truth[:, 0], aligned.consensus_m).mT
    errors = refined[torch.as_tensor(aligned.present)], poses[:, -1] - as_tensor(target, network)
    refined_mm, aggregated_mm = (mpjpe_mm(error - error.mean(-2, keepdim=True)) for error in errors)
    return 0.3 * refined_mm + 0.7 * aggregated_mm


def pelvis_loss(network: nn.Module, library: Library, rng: np.random.Generator) -> Tensor:
    """In degrees."""
    joints, forward = library.draw(256, np.zeros(1), rng)
    noisy = joints[:, 0] + rng.normal(0, 0.01, joints[:, 0].shape)
    error = network(as_tensor(pelvis_input(noisy), network)) - as_tensor(tilt_of(joints[:, 0], forward), network)
    return torch.rad2deg(error.abs().mean())
