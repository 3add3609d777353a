"""The motion prior's word on pelvic tilt."""

from torch import Tensor, nn

from kinefuse.core.fusion.features import TELLING
from kinefuse.core.fusion.networks.lifter import residual_mlp


class Pelvis(nn.Module):
    """From `pelvis_input` to how far the pelvis is tipped forward of the trunk, in radians."""

    def __init__(self, width: int = 64) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Linear(len(TELLING) * 3, width), residual_mlp(width, width), nn.SiLU(), nn.Linear(width, 1)
        )

    def forward(self, pose: Tensor) -> Tensor:
        tilt: Tensor = self.layers(3 * pose.flatten(-2))[..., 0]
        return tilt
