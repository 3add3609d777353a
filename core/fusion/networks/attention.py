"""Geometry-driven attention: Galizzi and Luvison, "Uncalibrated Multi-view 3D Human Pose Estimation with Geometry
Driven Attention". Equation numbers are that paper's."""

import torch
from torch import Tensor, nn

from kinefuse.core.fusion.features import CORRECTION_M, POSITIONS, SCORES
from kinefuse.core.fusion.networks.lifter import residual_mlp
from kinefuse.core.skeleton import JOINTS


class Embedding(nn.Module):
    """Eq. 3 and 4: positions modulated by their scores, plus a learned encoding of each joint."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.f_p = nn.Linear(POSITIONS, width)
        # p . f_S(s) is bilinear in p and s, so it is one linear layer on their outer product.
        self.f_s = nn.Linear(POSITIONS * SCORES, width, bias=False)
        self.h = nn.Linear(width, width)
        self.joint = nn.Parameter(0.5 * torch.randn(len(JOINTS), width))

    def forward(self, positions: Tensor, scores: Tensor) -> Tensor:
        modulated = self.f_s((positions[..., None] * scores[..., None, :]).flatten(-2))
        tokens: Tensor = self.h(self.f_p(positions) + modulated) + self.joint
        return tokens


class VectorAttention(nn.Module):
    """Eq. 5 to 8, or 9 to 11 for queries without scores, with residual connections and an MLP.

    The first layers of f_qk and f_s are linear, so they are applied before the subtraction and share one narrow
    hidden layer; each attention weight serves a group of channels.
    """

    def __init__(self, width: int, hidden: int = 16, groups: int = 4) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.f_q, self.f_k, self.f_v = nn.Linear(width, hidden), nn.Linear(width, hidden), nn.Linear(width, width)
        self.f_s = nn.Linear(SCORES, hidden, bias=False)
        # Starting with weights that fall with |q - k| has a joint attend to itself in the other views from the outset.
        self.f_k.load_state_dict(self.f_q.state_dict())
        self.to_groups = nn.Parameter(-torch.linspace(0.1, 1.5, groups)[:, None] * torch.rand(groups, hidden) * 2)
        self.out = nn.Linear(width, width)
        self.mlp = residual_mlp(width, 2 * width)

    def forward(
        self, queries: Tensor, query_scores: Tensor | None, tokens: Tensor, scores: Tensor, mask: Tensor
    ) -> Tensor:
        """(B, Q, D) queries attend to (B, M, D) tokens; `mask` (B, M) is far below zero for an absent view's."""
        normed = self.norm(tokens)
        q, k = self.f_q(self.norm(queries)), self.f_k(normed) + self.f_s(scores)
        if query_scores is not None:
            q = q + self.f_s(query_scores)
        hidden = (q.transpose(1, 2).contiguous()[..., None] - k.transpose(1, 2).contiguous()[..., None, :]).relu_()
        logits = torch.bmm(self.to_groups.expand(q.shape[0], -1, -1), hidden.flatten(2)).reshape(
            q.shape[0], -1, q.shape[1], k.shape[1]
        )
        values = self.f_v(normed).reshape(k.shape[0], k.shape[1], len(self.to_groups), -1).transpose(1, 2)
        mixed = (logits + mask[:, None, None]).softmax(-1) @ values
        queries = queries + self.out(mixed.transpose(1, 2).flatten(2))
        result: Tensor = queries + self.mlp(queries)
        return result


class Attention(nn.Module):
    """Refinement, then aggregation. Both give a correction to the aligned consensus, and they train together."""

    def __init__(self, width: int = 64, layers: int = 2) -> None:
        super().__init__()
        self.embedding = Embedding(width)
        self.refinement = nn.ModuleList(VectorAttention(width) for _ in range(layers))
        self.aggregation = VectorAttention(width)
        self.queries = nn.Parameter(self.embedding.joint.detach().clone())
        self.f_proj, self.h_proj = _projection(width), _projection(width)

    def forward(self, positions: Tensor, scores: Tensor, present: Tensor) -> Tensor:
        """From `attention_input` to (B, V + 1, 17, 4) answers: each view's, then the aggregate's."""
        tokens, scores = self.embedding(positions, scores).flatten(1, 2), scores.flatten(1, 2)
        mask = (1e4 * (present - 1))[..., None].expand(-1, -1, len(JOINTS)).flatten(1)
        for layer in self.refinement:
            tokens = layer(tokens, scores, tokens, scores, mask)
        aggregate = self.aggregation(self.queries.expand(tokens.shape[0], -1, -1), None, tokens, scores, mask)
        corrections = torch.cat([self.f_proj(tokens), self.h_proj(aggregate)], 1)
        return in_units(corrections.reshape(tokens.shape[0], -1, len(JOINTS), 4))


def in_units(answers: Tensor) -> Tensor:
    """A correction in metres, then the log of how many times its sigma is the alignment's."""
    return torch.cat([CORRECTION_M * answers[..., :3], answers[..., 3:]], -1)


def _projection(width: int) -> nn.Sequential:
    last = nn.Linear(width, 4)
    nn.init.zeros_(last.weight)
    return nn.Sequential(nn.LayerNorm(width), nn.Linear(width, width), nn.SiLU(), last)
