"""ViTPose and ViTPose++ from the safetensors files that their makers publish, on PyTorch."""

from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

from kinefuse.core.common.arrays import Array
from kinefuse.core.inference.device import choose_device, on_device
from kinefuse.core.inference.weights import in_batches
from kinefuse.core.pose2d.detectors.top_down import IMAGENET_MEAN, IMAGENET_STD, TopDown, decode_heat_maps

_SIZE = (192, 256)
_PATCH = 16
_BATCH = 32


def load_vitpose(path: Path, wanted_device: str) -> TopDown:
    device, name = choose_device(wanted_device)
    with on_device():
        network = _Network(load_file(path), device)
    return TopDown(_SIZE, lambda images: [in_batches(network, np.stack(images), batch=_BATCH)], decode_heat_maps, name)


class _Network:
    def __init__(self, weights: dict[str, Tensor], device: str) -> None:
        self._weights = {name.removeprefix("backbone."): values.float().to(device) for name, values in weights.items()}
        self._device = device

    @on_device()
    @torch.inference_mode()
    def __call__(self, images: Array) -> Array:
        pixels = (images / 255 - IMAGENET_MEAN) / IMAGENET_STD
        batch = torch.from_numpy(pixels).float().permute(0, 3, 1, 2).to(self._device)
        grid = functional.conv2d(batch, *self._of("embeddings.patch_embeddings.projection"), _PATCH, padding=2)
        places = self._weights["embeddings.position_embeddings"]
        tokens = grid.flatten(2).mT + places[:, 1:] + places[:, :1]
        for index in range(sum(name.endswith("layernorm_before.weight") for name in self._weights)):
            layer = f"encoder.layer.{index}"
            tokens = tokens + self._attend(self._norm(tokens, f"{layer}.layernorm_before"), f"{layer}.attention")
            tokens = tokens + self._feed(self._norm(tokens, f"{layer}.layernorm_after"), f"{layer}.mlp")
        return self._head(self._norm(tokens, "layernorm").mT.reshape(grid.shape)).cpu().numpy()

    def _attend(self, tokens: Tensor, name: str) -> Tensor:
        heads = 12 if tokens.shape[-1] <= 768 else 16  # Small and base; large and huge.
        query, key, value = (
            self._linear(tokens, f"{name}.attention.{part}").reshape(*tokens.shape[:2], heads, -1).transpose(1, 2)
            for part in ("query", "key", "value")
        )
        mixed = functional.scaled_dot_product_attention(query, key, value)
        return self._linear(mixed.transpose(1, 2).flatten(2), f"{name}.output.dense")

    def _feed(self, tokens: Tensor, name: str) -> Tensor:
        hidden = functional.gelu(self._linear(tokens, f"{name}.fc1"))
        # ViTPose++ has an expert for each data set, and the first is COCO's.
        parts = [part for part in (f"{name}.fc2", f"{name}.experts.0") if f"{part}.weight" in self._weights]
        return torch.cat([self._linear(hidden, part) for part in parts], -1)

    def _head(self, grid: Tensor) -> Tensor:
        if "head.deconv1.weight" not in self._weights:
            larger = functional.interpolate(grid.relu(), scale_factor=4, mode="bilinear")
            return functional.conv2d(larger, *self._of("head.conv"), padding=1)
        for step in (1, 2):
            grid = functional.conv_transpose2d(grid, self._weights[f"head.deconv{step}.weight"], stride=2, padding=1)
            mean, variance = (self._weights[f"head.batchnorm{step}.running_{part}"] for part in ("mean", "var"))
            grid = functional.batch_norm(grid, mean, variance, *self._of(f"head.batchnorm{step}")).relu()
        return functional.conv2d(grid, *self._of("head.conv"))

    def _norm(self, tokens: Tensor, name: str) -> Tensor:
        return functional.layer_norm(tokens, tokens.shape[-1:], *self._of(name), eps=1e-12)

    def _linear(self, tokens: Tensor, name: str) -> Tensor:
        return functional.linear(tokens, *self._of(name))

    def _of(self, name: str) -> tuple[Tensor, Tensor]:
        return self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
