# PyInstaller's recipe. build.py runs it with the work folder, which holds the models and the icon, as its argument.

import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

from kinefuse.core.presentation.diagnosis import LIBRARIES
from kinefuse.core.common.frozen_build import SHIPPED_MODELS
from kinefuse.core.settings import NETWORKS

here, work = Path(SPECPATH), Path(sys.argv[1])
icon = None if sys.platform == "linux" else str(work / "kinefuse.png")

found = Analysis(
    [str(here / "launcher.py")],
    datas=[
        *collect_data_files("kinefuse.resources", excludes=[f"**/{name}.safetensors" for name in NETWORKS]),
        *collect_data_files("kinefuse.docs"),
        *copy_metadata("kinefuse"),
        *(entry for name in LIBRARIES if name not in ("torch", "ultralytics") for entry in copy_metadata(name)),
        (str(work / "models"), SHIPPED_MODELS),
    ],
    hiddenimports=["kinefuse.resources"],
    hookspath=[str(here / "hooks")],
    excludes=[
        *("kinefuse.core.training", "kinefuse.core.simulation", "openvino.tools"),
        # What our libraries could use, and we never ask them to.
        *("PIL", "freetype", "kiwisolver", "vispy.scene", "vispy.visuals", "vispy.plot", "PySide6.QtNetwork"),
        *("tkinter", "setuptools", "readline", "curses"),
    ],
)

# The desktop's own graphics, font and C++ libraries must be used: its drivers were built against them. Those named
# here are Python's, and the few that Qt needs and a desktop often lacks.
PYTHONS = ("libssl", "libcrypto", "libffi", "libbz2", "liblzma", "libsqlite3")
QTS = ("libxcb-cursor", "libxcb-icccm", "libxcb-image", "libxcb-keysyms", "libxcb-render-util", "libxcb-util")
if sys.platform == "linux":
    found.exclude_system_libraries(list_of_exceptions=[f"{name}.so*" for name in PYTHONS + QTS])


def used(entries):
    """Without Qt's translations, as Kinefuse is in English, and its parts for GTK and for screens with no desktop."""
    unused = ("/translations/", "libqgtk3", "eglfs", "EglFS", "EglFs", "linuxfb", "qvnc", "vkkhr", "/plugins/generic/")
    return [entry for entry in entries if not any(word in Path(entry[0]).as_posix() for word in unused)]


def program(name, console):
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


code = PYZ(found.pure)
programs = [program("kinefuse", console=sys.platform == "linux")]
if sys.platform == "win32":
    programs.append(program("kinefuse-cli", console=True))
folder = COLLECT(*programs, used(found.binaries), used(found.datas), name="kinefuse", upx=False)
(work / "binaries.txt").write_text("\n".join(source for _, source, _ in used(found.binaries)), encoding="utf-8")

if sys.platform == "darwin":
    BUNDLE(folder, name="Kinefuse.app", icon=icon, bundle_identifier="org.kinefuse.Kinefuse", version=version("kinefuse"),
           info_plist={"LSMinimumSystemVersion": "15.0"})
