"""The virtual environment in .venv."""

import hashlib
import json
import subprocess
import sys
import tomllib
from pathlib import Path

from kinefuse.installer import pytorch


class SetupError(Exception):
    """What is missing, and how to get it."""


def program(root: Path, name: str) -> Path:
    return root / ".venv" / (f"Scripts/{name}.exe" if sys.platform == "win32" else f"bin/{name}")


def install(root: Path, dev: bool) -> None:
    """Install the checkout, unless that was done for the same requirements in the same place."""
    python, wanted = program(root, "python"), _fingerprint(root)
    stamps = [root / ".venv" / name for name in ("installed-dev", "installed")[: 1 if dev else 2]]
    if python.exists() and any(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    has_pip = python.exists() and subprocess.run([python, "-m", "pip", "-V"], capture_output=True).returncode == 0
    if not has_pip and subprocess.call([sys.executable, "-m", "venv", root / ".venv"]):
        raise SetupError("Python could not make .venv. On Debian or Ubuntu, run: sudo apt-get install python3-venv")
    print("Installing Kinefuse into .venv. The first time takes a few minutes.", file=sys.stderr)
    pip = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if index := pytorch.index_for_this_computer():
        # Should this fail, the next command takes the usual registry's build.
        subprocess.call([*pip, "--index-url", index, *pytorch.PACKAGES], cwd=root)
    if subprocess.call([*pip, "--editable", ".[dev]" if dev else "."], cwd=root):
        raise SetupError("pip could not install Kinefuse; its reason is above. Check the connection and free space.")
    stamps[-1].write_text(wanted)


def _fingerprint(root: Path) -> str:
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))
    relevant = [str(root), project["project"], project.get("tool", {}).get("setuptools")]
    return hashlib.sha256(json.dumps(relevant, sort_keys=True).encode()).hexdigest()
