"""The monocular lifter, L in eq. 1 of Galizzi and Luvison."""

import torch
from torch import Tensor, nn

from kinefuse.core.fusion.features import NOW, WINDOW_S
from kinefuse.core.skeleton import HIPS, JOINTS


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
        """(B, 7, 17, 3) from `lifter_input` to (B, 17, 3), pelvis-relative."""
        now = window[..., NOW, :, :]
        # Movement is small beside position; given as a difference, it is learnt far sooner.
        seen = window[..., 2:] > 0
        change = (window[..., :2] - now[..., None, :, :2]) * seen * 2
        change = torch.cat([change[:, :NOW], now[:, None, :, :2], change[:, NOW + 1 :]], 1)
        hidden = self.embed(torch.cat([change, window[..., 2:] - 1], -1).flatten(-3))
        for block in self.blocks:
            hidden = hidden + block(hidden)
        pose: Tensor = 0.25 * self.head(hidden).reshape(-1, len(JOINTS), 3) + nn.functional.pad(now[..., :2], (0, 1))
        return pose - pose[..., HIPS, :].mean(-2, keepdim=True)


def residual_mlp(width: int, hidden: int) -> nn.Sequential:
    return nn.Sequential(nn.LayerNorm(width), nn.Linear(width, hidden), nn.SiLU(), nn.Linear(hidden, width))
