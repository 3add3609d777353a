"""Which GPU, if any, to run on, and taking turns on it."""

import ctypes.util
import platform
import sys
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from kinefuse.core.common.frozen_build import is_desktop, require_pytorch
from kinefuse.core.common.notices import Notice
from kinefuse.core.errors import KinefuseError

_ONE_AT_A_TIME = threading.RLock()
"""Over all networks: they share the memory, and Apple's backend takes only one thread."""
_FULL = ("out of memory", "ALLOC_FAILED", "ALLOCATION_FAILED")
"""Only PyTorch's own CUDA allocator has an error class for it; cuBLAS, cuDNN and Apple's GPUs have words."""


class DeviceFullError(KinefuseError):
    def __init__(self, text: str = "The GPU's memory is full. Close other programs or use the CPU.") -> None:
        super().__init__(text)


@contextmanager
def on_device() -> Iterator[None]:
    """Around everything that PyTorch does for an analysis."""
    with _ONE_AT_A_TIME:
        try:
            yield
        except RuntimeError as error:
            if any(words in str(error) for words in _FULL):
                raise DeviceFullError from error
            raise


def choose_device(wanted: str) -> tuple[str, str]:
    """The torch device for one of DEVICES, and its name."""
    if not _asks_for_gpu(wanted):
        return "cpu", "CPU"
    require_pytorch(f"The device {wanted}")
    device, name, fault = _gpu(wanted)
    if device == "cpu" and wanted != "auto":
        reason = fault or f"PyTorch finds no {wanted} device on this computer."
        raise KinefuseError(f"{reason} Choose the device auto or cpu.")
    return device, name


def unused_gpu(wanted: str) -> tuple[Notice, ...]:
    """Why an analysis runs on the CPU although the computer has a GPU."""
    fault = _gpu(wanted)[2] if wanted == "auto" and _asks_for_gpu(wanted) else ""
    return (Notice("gpu_unused", f"{fault} The processor is used, which is slower."),) if fault else ()


def may_have_gpu() -> bool:
    """Spares a computer without a GPU the seconds that importing PyTorch takes."""
    if sys.platform == "darwin":
        return platform.machine() == "arm64"
    return has_nvidia_driver() or any(Path("/dev", name).exists() for name in ("dxg", "kfd"))


def has_nvidia_driver() -> bool:
    return (
        ctypes.util.find_library("nvcuda") is not None if sys.platform == "win32" else Path("/dev/nvidiactl").exists()
    )


def _asks_for_gpu(wanted: str) -> bool:
    return wanted != "cpu" and (wanted != "auto" or (not is_desktop() and may_have_gpu()))


@cache
def _gpu(wanted: str) -> tuple[str, str, str]:
    """The device and its name, or else the CPU and what is wrong with the GPU, if there is one."""
    import torch

    with warnings.catch_warnings(action="ignore"):  # PyTorch warns at length of what the fault says in a sentence.
        if wanted != "mps" and torch.cuda.is_available():
            device, name = "cuda", torch.cuda.get_device_name()
        elif wanted != "cuda" and torch.backends.mps.is_available():
            device, name = "mps", "Apple GPU"
        elif wanted == "mps" or not has_nvidia_driver():
            return "cpu", "CPU", ""
        elif torch.version.cuda is None:
            return "cpu", "CPU", "This PyTorch was built without CUDA. Delete .venv and set Kinefuse up again."
        else:
            return "cpu", "CPU", f"The NVIDIA driver does not work with CUDA {torch.version.cuda}. Update the driver."
        try:
            _try_out(device)
        except DeviceFullError:
            return "cpu", "CPU", f"The memory of the {name} is full."
        except RuntimeError:
            return "cpu", "CPU", f"The {name} does not work with PyTorch {torch.__version__}; it may be too old."
    return device, name, ""


def _try_out(device: str) -> None:
    """A card that the build has no code for says that it is available, and fails at its first layer."""
    import torch

    with on_device():
        ones = torch.ones(1, 4, 8, 8, device=device)
        features = torch.nn.functional.conv2d(ones, torch.ones(4, 4, 3, 3, device=device))
        (features @ features).relu().sum().item()
