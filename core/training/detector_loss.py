"""What adapting BlazePose minimises: the error on our joints, and any change in everything else.

The weights are empirical choices. Lengths are in the crop's pixels.
"""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from kinefuse.core.pose2d.layouts import LAYOUTS
from kinefuse.core.skeleton import ARMS, JOINTS, LEGS, swapped_order

OURS = list(LAYOUTS["BLAZEPOSE"].order)
_LANDMARKS = 39
_OTHERS = [point for point in range(_LANDMARKS) if point not in OURS]
_CELL_PX, _PEAK_SIGMA_CELLS = 4, 1.5
_DEPTH_WEIGHT, _HEAT_WEIGHT, _KEEP_WEIGHT = 0.3, 0.25, 0.4
_MIRRORED_SHARE = 0.6
"""Where the network has a pair of limbs the other way round, this much of the loss accepts that. It then keeps to
one reading of an ambiguous picture, which can be put right later, and does not put both feet halfway."""


def adaptation_loss(outputs: Sequence[Tensor], original: Sequence[Tensor], joints_px: Tensor) -> Tensor:
    """From the adapted and the original network's landmarks, presence and heat maps, and (B, 17, 3) true joints.

    The original's outputs may be for the first few pictures only.
    """
    (landmarks, presence, heat), (old_landmarks, old_presence, old_heat) = outputs, original
    points, old_points = landmarks.reshape(-1, _LANDMARKS, 5), old_landmarks.reshape(-1, _LANDMARKS, 5)
    ours = points[:, OURS, :3]
    nearest = nearest_labelling(ours.detach(), joints_px)
    placing = (1 - _MIRRORED_SHARE) * _distance(ours, joints_px) + _MIRRORED_SHARE * _distance(ours, nearest)
    placing = placing + _distance(refined(ours[..., :2].detach(), heat[..., OURS]), nearest[..., :2])
    depth = (ours[..., 2] - joints_px[..., 2]).abs().mean()
    shown = len(old_points)
    maps = _map_error(heat[..., OURS], _peaks(joints_px, heat.shape[1]))
    maps = maps + _map_error(heat[:shown, ..., _OTHERS], old_heat[..., _OTHERS].sigmoid())
    kept = (
        _distance(points[:shown, _OTHERS], old_points[:, _OTHERS])
        + functional.smooth_l1_loss(points[:shown, :, 3:], old_points[..., 3:])
        + 5 * (presence[:shown] - old_presence).abs().mean()
    )
    total: Tensor = placing + _DEPTH_WEIGHT * depth + _HEAT_WEIGHT * maps + _KEEP_WEIGHT * kept
    return total


def nearest_labelling(found_px: Tensor, joints_px: Tensor) -> Tensor:
    """The true joints, with the arms or the legs exchanged where that is nearer what was found."""
    for group in (ARMS, LEGS):
        swapped = joints_px[:, swapped_order(group)]
        errors = [(found_px[..., :2] - each[..., :2]).norm(dim=-1).sum(1) for each in (swapped, joints_px)]
        joints_px = torch.where((errors[0] < errors[1])[:, None, None], swapped, joints_px)
    return joints_px


def refined(points_px: Tensor, heat: Tensor) -> Tensor:
    """The weighted mean of the 7x7 cells round each point, as the detector takes it."""
    cells = torch.arange(heat.shape[1], device=heat.device, dtype=heat.dtype)
    near = (cells[:, None, None] - (points_px / _CELL_PX).floor()[:, None]).abs() <= 3
    weight = heat.sigmoid() * near[:, :, None, :, 1] * near[:, None, :, :, 0]
    moments = torch.stack([(weight.sum(axis) * cells[:, None]).sum(1) for axis in (1, 2)], -1)
    mean = _CELL_PX * moments / weight.sum((1, 2)).clamp(1e-6)[..., None]
    return torch.where(weight.amax((1, 2))[..., None] >= 0.5, mean, points_px)


def _distance(found_px: Tensor, wanted_px: Tensor) -> Tensor:
    """The mean distance in the picture, rounded off below half a pixel."""
    return ((found_px[..., :2] - wanted_px[..., :2]).square().sum(-1) + 0.25).sqrt().mean()


def _map_error(heat: Tensor, wanted: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(heat, wanted, reduction="none").sum((1, 2)).mean()


def _peaks(joints_px: Tensor, size: int) -> Tensor:
    cells = torch.arange(size, device=joints_px.device).view(size, 1, 1)
    bells = (-((cells - joints_px[:, None, :, :2] / _CELL_PX) / _PEAK_SIGMA_CELLS).square() / 2).exp()
    return (bells[:, :, None, :, 1] * bells[:, None, :, :, 0]).view(-1, size, size, len(JOINTS))
