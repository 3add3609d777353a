"""The build of PyTorch that suits this computer. The usual registry has one for each system, whatever its card."""

import shutil
import subprocess
import sys
import urllib.request

MAKERS_INDEX = "https://download.pytorch.org/whl"
PACKAGES = ("torch", "torchvision")
CUDA_13_CAPABILITY, CUDA_13_DRIVER = 7.5, 580
"""CUDA 13 starts with Turing cards and this driver. The CUDA 12.6 build, which ends at 2.14, takes older ones."""
PATIENCE_S = 5


def index_for_this_computer() -> str | None:
    """None where the usual registry's build is right, or the maker's index does not answer."""
    if (build := build_for(sys.platform, _nvidia_cards())) is None:
        return None
    try:
        urllib.request.urlopen(f"{MAKERS_INDEX}/{build}/torch/", timeout=PATIENCE_S).close()
    except OSError:
        return None
    return f"{MAKERS_INDEX}/{build}"


def build_for(system: str, cards: list[tuple[float, int]]) -> str | None:
    """`cards` are each NVIDIA card's compute capability and the driver's major version."""
    if system not in ("linux", "win32"):
        return None
    if not cards:
        return "cpu" if system == "linux" else None
    capability, driver = cards[0]
    return "cu130" if capability >= CUDA_13_CAPABILITY and driver >= CUDA_13_DRIVER else "cu126"


def _nvidia_cards() -> list[tuple[float, int]]:
    if not (tool := shutil.which("nvidia-smi")):
        return []
    query = [tool, "--query-gpu=compute_cap,driver_version", "--format=csv,noheader"]
    try:
        rows = [line.split(",") for line in subprocess.check_output(query, text=True).splitlines()]
        return [(float(capability), int(driver.partition(".")[0])) for capability, driver in rows]
    except (OSError, subprocess.CalledProcessError, ValueError):
        return []  # A driver with no card, or one too old to be asked, and so too old for any build.
