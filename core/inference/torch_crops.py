"""`Picture.warp` in PyTorch: the decoder's planes go to the device as they are, and are cut and coloured there."""

from functools import cache

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from kinefuse.core.common.arrays import Array
from kinefuse.core.video.picture import Picture, is_shrunk


def warp(picture: Picture, to_picture: Array, size: tuple[int, int], device: str) -> Tensor:
    """(height, width, 3) RGB from 0 to 255, black outside the picture."""
    shown, level = np.array(picture.info.size_px), 2 ** (picture.bits - 8)
    # To where -1 and 1 are the stored picture's edges, which serves planes of every size.
    to_stored = 2 * picture.info.orientation.T / shown @ (to_picture - np.outer(shown / 2, [0, 0, 1]))
    matrix = _tensor(to_stored.T, device)
    # Few operators take unsigned 16-bit numbers, and twelve bits fit the signed kind.
    luma, *chroma = (torch.from_numpy(p.view(np.int16) if level > 1 else p).to(device) for p in picture.planes)
    fineness = 2 if is_shrunk(to_picture) else 1
    bright = functional.avg_pool2d(_sample(luma[None].float(), _centres(size, fineness, device) @ matrix), fineness)
    colour = _sample(torch.stack(chroma).float() - 128 * level, _centres(size, 1, device) @ matrix) + 128 * level
    rgb_from_yuv = _tensor(picture.rgb_from_yuv().T, device)
    rgb = (torch.cat([bright, colour]).permute(1, 2, 0) / level @ rgb_from_yuv[:3] + rgb_from_yuv[3]).clamp(0, 255)
    return rgb if picture.tone_curve is None else _tensor(picture.tone_curve, device)[rgb.round().long()]


def _sample(planes: Tensor, grid: Tensor) -> Tensor:
    return functional.grid_sample(planes[None], grid[None], align_corners=False)[0]


@cache
def _centres(size: tuple[int, int], fineness: int, device: str) -> Tensor:
    """(height, width, 3): x, y and 1 at the centres of an image's pixels, each split `fineness` times both ways."""
    y, x = (np.indices((fineness * size[1], fineness * size[0])) + 0.5) / fineness
    return _tensor(np.dstack([x, y, np.ones_like(x)]), device)


def _tensor(values: Array, device: str) -> Tensor:
    return torch.from_numpy(values.astype(np.float32)).to(device)
