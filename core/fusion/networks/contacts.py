"""When each foot is on the ground, from the pose through time."""

from torch import Tensor, nn

CHANNELS = 73
"""What `core.sports.contact_features.contact_features` gives for each moment."""
OUTPUTS = 7
"""For each foot and moment; `core.sports.contact_features` names them."""
DILATIONS = (1, 2, 4, 8, 16, 2, 1)
"""Together they reach 34 samples each way: over half a second, which is a walker's step."""


class Contacts(nn.Module):
    """Residual dilated convolutions, from (B, T, CHANNELS) to (B, T, 2, OUTPUTS)."""

    def __init__(self, width: int = 64) -> None:
        super().__init__()
        self.embed = nn.Conv1d(CHANNELS, width, 1)
        self.blocks = nn.ModuleList(
            nn.Sequential(
                nn.Conv1d(width, width, 3, padding=step, dilation=step), nn.SiLU(), nn.Conv1d(width, width, 1)
            )
            for step in DILATIONS
        )
        self.head = nn.Sequential(nn.SiLU(), nn.Conv1d(width, 2 * OUTPUTS, 1))

    def forward(self, features: Tensor) -> Tensor:
        state = self.embed(features.transpose(1, 2))
        for block in self.blocks:
            state = state + block(state)
        output: Tensor = self.head(state).transpose(1, 2).unflatten(-1, (2, OUTPUTS))
        return output
