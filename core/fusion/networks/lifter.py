"""The monocular lifter, L in eq. 1 of Galizzi and Luvison."""

import torch
from torch import Tensor, nn

from kinefuse.core.fusion.features import LIFTER_CUES, NOW, WINDOW_S
from kinefuse.core.skeleton import HIPS, JOINTS

_OUTPUTS = 7
_USUAL_LOG_SIGMA = (-3.3, -2.3)
"""In the input's unit, across the picture and in depth."""


class Lifter(nn.Module):
    """A residual MLP from 0.9 s of one view's keypoints to the pose now, in the input's units and camera frame.

    The paper takes its lifter off the shelf. This one also repairs the keypoints, and says how sure it is.
    """

    def __init__(self, width: int = 512, blocks: int = 3) -> None:
        super().__init__()
        self.embed = nn.Linear(len(WINDOW_S) * len(JOINTS) * 3, width)
        # Zero stays zero without cues, so weights that were trained without any pay them no heed.
        self.embed_cues = nn.Linear(len(JOINTS) * LIFTER_CUES, width, bias=False)
        self.blocks = nn.ModuleList(residual_mlp(width, width) for _ in range(blocks))
        self.head = nn.Linear(width, len(JOINTS) * _OUTPUTS)
        self.repair = JointRepair(width)
        for layer in (self.embed_cues, self.head):
            nn.init.zeros_(layer.weight)

    def forward(self, window: Tensor, cues: Tensor) -> Tensor:
        """From `lifter_input` to (B, 17, 7): the pelvis-relative pose, the repaired keypoint, and two log sigmas."""
        now = window[:, NOW]
        # Movement is small beside position; given as a difference, it is learnt far sooner.
        seen = window[..., 2:] > 0
        change = (window[..., :2] - now[:, None, :, :2]) * seen * 2
        around = torch.cat([change[:, :NOW], now[:, None, :, :2], change[:, NOW + 1 :]], 1)
        hidden = self.embed(torch.cat([around, window[..., 2:] - 1], -1).flatten(1)) + self.embed_cues(cues.flatten(1))
        for block in self.blocks:
            hidden = hidden + block(hidden)
        output = self.head(hidden).reshape(-1, len(JOINTS), _OUTPUTS)
        own = self.repair(hidden, change, window[..., 2], cues, output[..., 3:5])
        point = now[..., :2] + own[..., :2]
        pose = 0.25 * output[..., :3] + nn.functional.pad(point, (0, 1))
        sigma = 0.25 * output[..., 5:] + own[..., 2:] + torch.tensor(_USUAL_LOG_SIGMA, device=window.device)
        return torch.cat([pose - pose[:, HIPS].mean(1, keepdim=True), point, sigma], -1)


class JointRepair(nn.Module):
    """One small network for every joint, which weighs its own track against what the whole body suggests.

    A stray point looks the same on any joint, and an MLP over the whole pose would have to learn that 17 times.
    """

    def __init__(self, body_width: int, width: int = 48, context: int = 8) -> None:
        super().__init__()
        self.context = nn.Linear(body_width, len(JOINTS) * context)
        inputs = 4 * NOW + len(WINDOW_S) + LIFTER_CUES + context + 2
        last = nn.Linear(width, 2 * NOW + 3)
        nn.init.zeros_(last.weight)
        nn.init.zeros_(last.bias)
        self.layers = nn.Sequential(nn.Linear(inputs, width), nn.SiLU(), nn.Linear(width, width), nn.SiLU(), last)

    def forward(self, body: Tensor, change: Tensor, trust: Tensor, cues: Tensor, suggested: Tensor) -> Tensor:
        """(B, 17, 4): the correction, which is a filter of the (B, T, 17, 2) track, and two log sigmas."""
        track, context = change.transpose(1, 2), self.context(body).reshape(body.shape[0], len(JOINTS), -1)
        before, after = track[:, :, :NOW].flip(2), track[:, :, NOW + 1 :]
        # Steady movement cancels in the sum of the moments either side of now, which leaves the point's own error.
        shape = torch.cat([after + before, (after - before) / 3], 2)
        output = self.layers(
            torch.cat([torch.asinh(8 * shape.flatten(2)), trust.transpose(1, 2) - 1, cues, context, suggested], -1)
        )
        correction = 0.1 * ((output[..., :-3, None] * shape).sum(2) + suggested * (1 + output[..., -3:-2]))
        return torch.cat([correction, output[..., -2:]], -1)


def residual_mlp(width: int, hidden: int) -> nn.Sequential:
    return nn.Sequential(nn.LayerNorm(width), nn.Linear(width, hidden), nn.SiLU(), nn.Linear(hidden, width))
