"""FusionFormer: Cai, Zhang, Wu and Jin, "FusionFormer: A Concise Unified Feature Fusion Transformer for 3D Pose
Estimation".

It departs from the paper in three ways. The extractor is given the aligned 3D poses and not the 2D keypoints alone. The
position encodings are for time only, so views may come in any number and order, and what is missing is masked. The
head gives a correction to the aligned consensus.
"""

import torch
from torch import Tensor, nn

from kinefuse.core.fusion.features import FEATURES, FRAMES
from kinefuse.core.fusion.networks.attention import in_units
from kinefuse.core.skeleton import JOINTS


def _encoder(width: int, heads: int) -> nn.TransformerEncoderLayer:
    return nn.TransformerEncoderLayer(width, heads, 2 * width, 0.0, batch_first=True, norm_first=True)


class PoseFormerExtractor(nn.Module):
    """E_P: each joint is a token, and a spatial transformer relates them."""

    def __init__(self, width: int, joint_width: int = 16) -> None:
        super().__init__()
        self.embed = nn.Linear(FEATURES, joint_width)
        self.joint = nn.Parameter(0.2 * torch.randn(len(JOINTS), joint_width))
        self.spatial = _encoder(joint_width, 1)
        self.to_pose = nn.Linear(len(JOINTS) * joint_width, width)

    def forward(self, joints: Tensor) -> Tensor:
        pose: Tensor = self.to_pose(self.spatial(self.embed(joints) + self.joint).flatten(1))
        return pose


class MlpExtractor(nn.Sequential):
    """E_FC: three fully connected layers."""

    def __init__(self, width: int) -> None:
        layers = (
            nn.Linear(len(JOINTS) * FEATURES, 2 * width),
            nn.Linear(2 * width, 2 * width),
            nn.Linear(2 * width, width),
        )
        super().__init__(nn.Flatten(), layers[0], nn.ReLU(), layers[1], nn.ReLU(), layers[2])


class FusionFormer(nn.Module):
    def __init__(
        self,
        frames: int = FRAMES,
        extractor: type[PoseFormerExtractor | MlpExtractor] = PoseFormerExtractor,
        width: int = 64,
        blocks: int = 2,
    ) -> None:
        super().__init__()
        self.frames, self.blocks = frames, blocks
        self.extractor = extractor(width)
        self.encoder_position, self.decoder_position = (
            nn.Parameter(0.2 * torch.randn(frames, width)) for _ in range(2)
        )
        self.encoder_norm, self.decoder_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.encoder = _encoder(width, 2)
        self.decoder = nn.TransformerDecoderLayer(width, 2, 2 * width, 0.0, batch_first=True, norm_first=True)
        self.over_time = nn.Conv1d(frames, 1, 1)
        nn.init.dirac_(nn.init.zeros_(self.over_time.weight)[:, frames // 2 :])
        last = nn.Linear(2 * width, len(JOINTS) * 4)
        nn.init.zeros_(last.weight)
        self.head = nn.Sequential(nn.Linear(width, 2 * width), nn.ReLU(), last)

    def forward(self, features: Tensor, present: Tensor, windows: Tensor) -> Tensor:
        """(B, V + 1, 17, 4) answers, as attention gives, at the middle of each window: each view's, then their mean.

        `features` is (N, V, 17, FEATURES), `present` (N, V), and `windows` (B, T) as from `window_rows`.
        """
        rows, count, views = windows.long(), windows.shape[0], features.shape[1]
        poses = self.extractor(features.flatten(0, 1)).reshape(features.shape[0], views, -1)[rows].transpose(1, 2)
        there = ((present[rows] > 0) & (rows >= 0)[..., None]).transpose(1, 2)
        hidden = ~there.flatten(1)
        # A view that is absent throughout still has to attend to something; its result is not used.
        hidden_in_view = (~there & there.any(2, keepdim=True)).flatten(0, 1)
        for _ in range(self.blocks):
            fused = self.encoder(
                self.encoder_norm(poses + self.encoder_position).flatten(1, 2), src_key_padding_mask=hidden
            )
            poses = self._decode(self.decoder_norm(poses + self.decoder_position), fused, hidden_in_view, hidden)
        middle = self.over_time((poses * there[..., None]).flatten(0, 1))
        each = in_units(self.head(middle).reshape(count, views, len(JOINTS), 4))
        now = there[:, :, self.frames // 2, None, None]
        return torch.cat([each, (each * now).sum(1, keepdim=True) / now.sum(1, keepdim=True)], 1)

    def _decode(self, poses: Tensor, fused: Tensor, hidden_in_view: Tensor, hidden: Tensor) -> Tensor:
        """The plain decoder layer on each view, arranged so that the fused tokens' keys are made once for all views."""
        layer = self.decoder
        own = layer.norm1(poses).flatten(0, 1)
        own = layer.self_attn(own, own, own, key_padding_mask=hidden_in_view, need_weights=False)[0]
        tokens = (poses + own.reshape(poses.shape)).flatten(1, 2)
        tokens = (
            tokens
            + layer.multihead_attn(layer.norm2(tokens), fused, fused, key_padding_mask=hidden, need_weights=False)[0]
        )
        decoded: Tensor = tokens + layer.linear2(layer.linear1(layer.norm3(tokens)).relu())
        return decoded.reshape(poses.shape)
