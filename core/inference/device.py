"""Which GPU, if any, to run on."""

import ctypes.util
import platform
import sys
from pathlib import Path

from kinefuse.core.common.frozen_build import is_desktop, require_pytorch
from kinefuse.core.errors import KinefuseError


def choose_device(wanted: str) -> tuple[str, str]:
    """The torch device for one of DEVICES, and its name."""
    if wanted == "cpu" or (wanted == "auto" and (is_desktop() or not may_have_gpu())):
        return "cpu", "CPU"
    require_pytorch(f"The device {wanted}")
    import torch

    if wanted != "mps" and torch.cuda.is_available():
        return "cuda", torch.cuda.get_device_name()
    if wanted != "cuda" and torch.backends.mps.is_available():
        return "mps", "Apple GPU"
    if wanted != "auto":
        raise KinefuseError(f"PyTorch finds no {wanted} device on this computer. Choose the device auto or cpu.")
    return "cpu", "CPU"


def raise_unless_shrinkable(error: RuntimeError, batch: int) -> None:
    """Return only where the GPU ran out of memory and a smaller batch is left to try."""
    # Only PyTorch's own CUDA allocator has an error class for it; cuBLAS, cuDNN and Apple's GPUs have words.
    if not any(words in str(error) for words in ("out of memory", "ALLOC_FAILED", "ALLOCATION_FAILED")):
        raise error
    if batch == 1:
        raise KinefuseError("The GPU's memory is full. Close other programs or use the CPU.") from error


def may_have_gpu() -> bool:
    """Spares a computer without a GPU the seconds that importing PyTorch takes."""
    if sys.platform == "darwin":
        return platform.machine() == "arm64"
    if sys.platform == "win32":
        return ctypes.util.find_library("nvcuda") is not None
    return any(Path("/dev", name).exists() for name in ("nvidiactl", "dxg", "kfd"))
