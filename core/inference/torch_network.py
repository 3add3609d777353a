"""An image network in PyTorch, for CUDA and Apple GPUs, fed in batches across views and frames."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from queue import SimpleQueue

import numpy as np
import torch

from kinefuse.core.common.arrays import Array
from kinefuse.core.inference.device import DeviceFullError, on_device
from kinefuse.core.inference.torch_crops import warp
from kinefuse.core.video.picture import Cut

LARGEST_BATCH = 64


@dataclass(frozen=True)
class _Call:
    cuts: Sequence[Cut]
    size: tuple[int, int]
    answer: Future[list[Array]] = field(default_factory=Future)


class TorchNetwork:
    """Calls that wait together, one from each view, share a batch."""

    def __init__(self, module: torch.nn.Module, device: str, name: str, half: bool = False, low: float = 0.0) -> None:
        """`module` takes RGB from `low` to 1, channels last, and gives a list of tensors."""
        self._device, self._dtype, self._low = device, torch.float16 if half else torch.float32, low
        self.device = name
        self.batch = LARGEST_BATCH
        self._waiting: SimpleQueue[_Call] = SimpleQueue()
        with on_device():
            self._module = module.to(device, self._dtype)

    def look(self, cuts: Sequence[Cut], size: tuple[int, int]) -> list[Array]:
        self._waiting.put(call := _Call(cuts, size))
        with on_device():
            if not call.answer.done():
                self._serve([self._waiting.get() for _ in range(self._waiting.qsize())])
        return call.answer.result()

    def _serve(self, calls: list[_Call]) -> None:
        try:
            for size in {call.size for call in calls}:
                alike, stop = [call for call in calls if call.size == size], 0
                outputs = self._run([cut for call in alike for cut in call.cuts], size)
                for call in alike:
                    stop += len(call.cuts)
                    call.answer.set_result([output[stop - len(call.cuts) : stop] for output in outputs])
        except BaseException as error:
            for call in calls:
                if not call.answer.done():
                    call.answer.set_exception(error)
            raise

    def _run(self, cuts: list[Cut], size: tuple[int, int]) -> list[Array]:
        parts, done = [], 0
        while batch := cuts[done : done + self.batch]:
            try:
                parts.append(self._forward(batch, size))
                done += len(batch)
            except DeviceFullError:
                if len(batch) == 1:
                    raise
                self.batch = _padded(len(batch)) // 2
        return [np.concatenate(output) for output in zip(*parts, strict=True)]

    @on_device()
    @torch.inference_mode()
    def _forward(self, cuts: list[Cut], size: tuple[int, int]) -> list[Array]:
        images = [warp(picture, to_picture, size, self._device) for picture, to_picture in cuts]
        batch = torch.stack(images + images[-1:] * (_padded(len(images)) - len(images)))
        outputs = self._module((batch * ((1 - self._low) / 255) + self._low).to(self._dtype))
        return [output[: len(cuts)].float().cpu().numpy() for output in outputs]


def _padded(count: int) -> int:
    """The next power of two. A GPU's libraries plan every layer anew for each batch size that they meet."""
    return 1 << (count - 1).bit_length()
