"""The monocular lifter, L in eq. 1 of Galizzi and Luvison."""

import numpy as np
import torch
from torch import Tensor, nn

from kinefuse.core.arrays import Array
from kinefuse.core.skeleton import HIPS, JOINTS

WINDOW_S = np.array([-0.2, -0.1, -0.04, 0.0, 0.04, 0.1, 0.2])
"""The moments that the lifter sees. They are times and not frames, so any frame rate will do."""
NOW = len(WINDOW_S) // 2


def pelvis_in_picture(points: Array) -> Array:
    """(..., 17, 2) to (..., 2): between the hips, or the middle of what is seen of the body. Zero for nothing."""
    weight = np.full(len(JOINTS), 1e-3, points.dtype)
    weight[HIPS] = 1
    weight = weight * np.isfinite(points[..., 0])
    centre: Array = (weight[..., None, :] @ np.nan_to_num(points))[..., 0, :] / weight.sum(-1)[..., None].clip(1e-9)
    return centre


def lifter_input(window: Array, score: Array) -> tuple[Array, Array]:
    """Centre and scale (..., 7, 17, 2) rays of a camera that looks at the pelvis.

    Returns (..., 7, 17, 3) x, y and score, all zero where missing, and the (..., 1, 1) size that was divided out.
    """
    seen = np.isfinite(window[..., 0])
    points = np.nan_to_num(window - pelvis_in_picture(window)[..., None, :])
    near = slice(NOW - 1, NOW + 2)
    spread = np.square(points[..., near, :, :]).sum((-1, -2, -3)) / seen[..., near, :].sum((-1, -2)).clip(1)
    size = np.sqrt(spread).clip(1e-6)[..., None, None]
    trust = np.where(seen, 0.5 + 0.5 * np.nan_to_num(score).clip(0, 1), 0)
    return np.concatenate([(points / size[..., None]).clip(-6, 6), trust[..., None]], -1).astype(np.float32), size


class Lifter(nn.Module):
    """A residual MLP from 0.4 s of one view's keypoints to the pose now, in the input's units and camera frame.

    The paper takes its lifter off the shelf. This one predicts depth, and only a correction to the detected x and y.
    """

    def __init__(self, width: int = 512, blocks: int = 3) -> None:
        super().__init__()
        self.embed = nn.Linear(len(WINDOW_S) * len(JOINTS) * 3, width)
        self.blocks = nn.ModuleList(residual_mlp(width, width) for _ in range(blocks))
        self.head = nn.Linear(width, len(JOINTS) * 3)
        nn.init.zeros_(self.head.weight)

    def forward(self, window: Tensor) -> Tensor:
        """(..., 7, 17, 3) from `lifter_input` to (..., 17, 3), pelvis-relative."""
        now = window[..., NOW, :, :]
        # Movement is small beside position; given as a difference, it is learnt far sooner.
        seen = window[..., 2:] > 0
        change = (window[..., :2] - now[..., None, :, :2]) * seen * 2
        change[..., NOW, :, :] = now[..., :2]
        hidden = self.embed(torch.cat([change, window[..., 2:] - 1], -1).flatten(-3))
        for block in self.blocks:
            hidden = hidden + block(hidden)
        pose: Tensor = 0.25 * self.head(hidden).unflatten(-1, (-1, 3)) + nn.functional.pad(now[..., :2], (0, 1))
        return pose - pose[..., HIPS, :].mean(-2, keepdim=True)


def residual_mlp(width: int, hidden: int) -> nn.Sequential:
    return nn.Sequential(nn.LayerNorm(width), nn.Linear(width, hidden), nn.SiLU(), nn.Linear(hidden, width))
