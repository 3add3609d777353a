"""The contact network's loss on one random batch."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from kinefuse.core.fusion.networks.files import as_tensor
from kinefuse.core.sports.contact_features import LOG_SPREAD, OFFSET, PLANTED, STEPPING
from kinefuse.core.training.contacts.faults import as_reconstructed
from kinefuse.core.training.contacts.gaits import Gaits

_BATCH, _SAMPLES = 24, 96
_NEAR = 4.0
"""In samples: the spread of the bell about an event, under which its offset and kind are learnt."""
_EDGE = 0.4
"""In samples: how gradually the label `planted` changes."""


def contact_loss(network: nn.Module, gaits: Gaits, rng: np.random.Generator) -> Tensor:
    """Cross-entropy for the two questions, and the Laplace likelihood of each step's events."""
    drawn = gaits.draw(_BATCH, _SAMPLES, rng)
    output = network(as_tensor(as_reconstructed(drawn.joints_m, drawn.known, rng), network))
    offsets, stepping = as_tensor(drawn.offsets, network), as_tensor(drawn.stepping, network)
    known = as_tensor(drawn.known, network)[..., None].expand(-1, -1, 2)
    landing, leaving = offsets.unbind(-1)
    planted = torch.sigmoid(torch.where(landing.abs() < leaving.abs(), -landing, leaving) / _EDGE)
    near = known[..., None] * torch.exp(-0.5 * (offsets / _NEAR).clamp(-8, 8) ** 2)
    log_spread = output[..., LOG_SPREAD]
    timing = (output[..., OFFSET] - offsets.clamp(-4 * _NEAR, 4 * _NEAR)).abs() * torch.exp(-log_spread) + log_spread
    return (
        3 * _mean(cross_entropy(output[..., PLANTED], planted, reduction="none"), known)
        + 2 * _mean(cross_entropy(output[..., STEPPING], stepping, reduction="none"), near)
        + _mean(timing, near * stepping)
    )


def _mean(values: Tensor, weights: Tensor) -> Tensor:
    return (values * weights).sum() / weights.sum().clamp(min=1)
