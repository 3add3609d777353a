"""The libraries and programs that pip cannot install. Only Linux lacks any."""

import ctypes
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass

from kinefuse.installer.environment import SetupError


@dataclass(frozen=True)
class Need:
    name: str
    """A shared library, a program, or `:lang=` and a language that some font must cover."""
    debian: str
    fedora: str


ANALYSIS = (
    Need("libGL.so.1", "libgl1", "mesa-libGL"),
    Need("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    Need("libEGL.so.1", "libegl1", "mesa-libEGL"),
    Need("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
    Need("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
    Need("libdbus-1.so.3", "libdbus-1-3", "dbus-libs"),
)
WINDOW = (
    Need("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
    Need("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
    Need("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
    Need("libxcb-image.so.0", "libxcb-image0", "xcb-util-image"),
    Need("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
    Need("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
    Need("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil"),
    Need("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
    Need("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb"),
)
TESTS = (
    Need("pdftotext", "poppler-utils", "poppler-utils"),
    Need("fc-list", "fontconfig", "fontconfig"),
    Need(":lang=ja", "fonts-noto-cjk", "google-noto-sans-cjk-fonts"),
)
VIRTUAL_DISPLAY = (
    Need("xvfb-run", "xvfb", "xorg-x11-server-Xvfb"),
    Need("xauth", "xauth", "xorg-x11-xauth"),
    Need("libGLX_mesa.so.0", "libglx-mesa0", "mesa-dri-drivers"),
)


def needs(command: str) -> tuple[Need, ...]:
    if sys.platform != "linux":
        return ()
    if command == "test":
        return ANALYSIS + WINDOW + TESTS + (() if _has_display() else VIRTUAL_DISPLAY)
    with_window = command == "bundle" or (_has_display() and command != "analyze")
    return ANALYSIS + (WINDOW if with_window else ())


def require(wanted: tuple[Need, ...]) -> None:
    """Name what is missing, with the command that installs it. A CI job that is root runs that command itself."""
    missing = [need for need in wanted if not _is_installed(need.name)]
    if not missing:
        return
    fedora = shutil.which("dnf") is not None
    packages = sorted({need.fedora if fedora else need.debian for need in missing})
    command = ["dnf" if fedora else "apt-get", "install", "-y", *packages]
    if os.environ.get("CI") == "true" and os.geteuid() == 0 and shutil.which(command[0]):
        subprocess.call([command[0], "makecache" if fedora else "update", "-q"])
        if subprocess.call([*command, "-q"], env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}) == 0:
            return
    names = ", ".join("a font for Chinese and Japanese" if n.name.startswith(":") else n.name for n in missing)
    sudo = "" if os.geteuid() == 0 else "sudo "
    refresh = "" if fedora else f"{sudo}apt-get update && "
    raise SetupError(
        f"This computer lacks {names}. Run this, then try again:\n\n    {refresh}{sudo}{' '.join(command)}"
    )


def virtual_display() -> list[str]:
    """The words that put a command on a virtual screen, where there is no real one."""
    if sys.platform != "linux" or _has_display():
        return []
    return ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1200x24"]


def _has_display() -> bool:
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def _is_installed(name: str) -> bool:
    try:
        if name.startswith(":"):
            return bool(subprocess.run(["fc-list", name], capture_output=True).stdout)
        return bool(ctypes.CDLL(name) if ".so" in name else shutil.which(name))
    except OSError:
        return False
