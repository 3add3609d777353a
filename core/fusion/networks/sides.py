"""The potentials of a two-state chain over a view's frames, for each group of joints: is it the wrong way round?"""

import torch
from torch import Tensor, nn

from kinefuse.core.sync.side_features import GROUPS, SIDE_FEATURES

DILATIONS = (1, 1, 2, 4, 8, 16)


class SidesNetwork(nn.Module):
    """A dilated temporal convolution that sees 32 frames either way."""

    def __init__(self, width: int = 96) -> None:
        super().__init__()
        self.embed = nn.Sequential(nn.Linear(SIDE_FEATURES, width), nn.SiLU(), nn.Linear(width, width))
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in DILATIONS)
        self.blocks = nn.ModuleList(
            nn.Sequential(nn.Linear(3 * width, width), nn.SiLU(), nn.Linear(width, width)) for _ in DILATIONS
        )
        self.head = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 2 * len(GROUPS)))

    def forward(self, features: Tensor) -> Tensor:
        """(B, T, SIDE_FEATURES) to (B, T, 3, 2), which `sync.sides.potentials` turns into log odds."""
        hidden = self.embed(features)
        for norm, block, reach in zip(self.norms, self.blocks, DILATIONS, strict=True):
            padded = nn.functional.pad(norm(hidden), (0, 0, reach, reach))
            hidden = hidden + block(
                torch.cat([padded[:, : -2 * reach], padded[:, reach:-reach], padded[:, 2 * reach :]], -1)
            )
        output: Tensor = self.head(hidden).reshape(features.shape[0], -1, len(GROUPS), 2)
        return output
