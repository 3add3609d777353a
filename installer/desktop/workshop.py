"""An environment that holds only what the application ships, at the versions that .venv was tested with."""

import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from kinefuse.installer.environment import SetupError, program

LEFT_OUT = ("pybvh", "torch", "torchvision", "ultralytics")
"""Only training, a GPU and converting YOLO need these, and they are several times the size of all the rest."""
SOURCES = ("app", "core", "docs", "resources", "pyproject.toml", "README.md", "LICENSE")


def run(*words: str | Path) -> None:
    if subprocess.call(words):
        raise SetupError(f"This step failed, and its reason is above: {' '.join(map(str, words))}")


def project(root: Path) -> dict[str, Any]:
    table: dict[str, Any] = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return table


def requirements(root: Path) -> list[str]:
    wanted = project(root)["dependencies"]
    kept = [_headless(line) for line in wanted if re.split(r"[^\w.-]", line)[0].lower() not in LEFT_OUT]
    return [*kept, *project(root)["optional-dependencies"]["desktop"]]


def prepare(root: Path, work: Path) -> Path:
    """Make or update the environment in `work`, and return its Python."""
    python, versions = program(work, "python"), work / "versions.txt"
    if not python.exists():
        run(sys.executable, "-m", "venv", work / ".venv")
    freeze = [str(program(root, "python")), "-m", "pip", "freeze", "--exclude-editable"]
    tested = subprocess.run(freeze, capture_output=True, text=True, check=True).stdout.splitlines()
    versions.write_text("\n".join(_headless(line) for line in tested if "==" in line))
    install = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile"]
    run(*install, "--constraint", versions, *requirements(root))
    # PyInstaller imports OpenVINO to see what it needs, which would report its use if it had this package.
    run(python, "-m", "pip", "uninstall", "--quiet", "--yes", "openvino-telemetry")
    with TemporaryDirectory() as copy:  # Built in the checkout, a wheel would pick up what earlier builds left there.
        copy_sources(root, Path(copy))
        run(*install, "--no-deps", "--force-reinstall", copy)
    return python


def copy_sources(root: Path, copy: Path) -> None:
    for name in SOURCES:
        if (root / name).is_dir():
            shutil.copytree(root / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(root / name, copy / name)


def _headless(requirement: str) -> str:
    """OpenCV without its own copy of Qt."""
    return re.sub(r"^opencv-python(?![\w-])", "opencv-python-headless", requirement)
