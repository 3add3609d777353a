"""Building the application for the system that this runs on. PyInstaller cannot build for another."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from kinefuse.core.common.version import VERSION
from kinefuse.core.inference.catalogue import DETECTOR, LANDMARKS, SAMPLE, YOLO, Asset
from kinefuse.installer import models
from kinefuse.installer.desktop import licences, packages, workshop
from kinefuse.installer.environment import SetupError

HERE = Path(__file__).parent
SAMPLE_LICENCE = Asset(
    "Pose2Sim/LICENSE",
    "7f8a9ede713463b96d261a39c3ec404748c8e4f528c795e5f8cb18898ed944cf",
    SAMPLE[0].url.replace(SAMPLE[0].member, "LICENSE"),
    SAMPLE[0].package,
    "pose2sim-0.10.49.dist-info/licenses/LICENSE",
)


def options(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser("installer/run.py bundle", description="Build the desktop application in dist/.")
    parser.add_argument("--without-yolo", action="store_true", help="find people with BlazePose's detector instead")
    return parser.parse_args(words)


def build(root: Path, model_folder: Path, with_yolo: bool) -> Path:
    """The file to hand out. `model_folder` holds BlazePose and the sample."""
    work = root / "build" / "desktop"
    gather_models(root, model_folder, work / "models", with_yolo)
    python = workshop.prepare(root, work)
    workshop.run(python, HERE / "icon.py", work / "kinefuse.png")
    places = ["--workpath", str(work / "pyinstaller"), "--distpath", str(work / "frozen")]
    # -P, or the checkout's own package record would be taken for the installed one, which has the weights' hashes.
    freeze = [str(python), "-P", "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *places]
    workshop.run(*freeze, HERE / "kinefuse.spec", "--", work)
    if sys.platform == "linux":
        _strip(work / "frozen" / "kinefuse" / "_internal")
    _gather_licences(root, work, python)
    return packages.pack(work, root / "dist", VERSION)


def gather_models(root: Path, source: Path, folder: Path, with_yolo: bool) -> None:
    """YOLO is never taken from `source`, which may hold the tests' copy, but always from its maker."""
    shutil.rmtree(folder, ignore_errors=True)
    for asset in (LANDMARKS, DETECTOR, *SAMPLE):
        (folder / asset.name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / asset.name, folder / asset.name)
    if with_yolo:
        models.download(root, folder, [], retry=True)
        if not YOLO.is_in(folder):
            raise SetupError(
                f"{YOLO.name} could not be downloaded from Ultralytics. With --without-yolo the application is built "
                "with BlazePose's detector, which misses more athletes who are distant or in a crowd."
            )


def _strip(folder: Path) -> None:
    """Only where it saves much. Stripping the libraries that a wheel has patched can break them."""
    patterns = ("libpython*", "python3*/lib-dynload/*.so", "typst/*.so")
    workshop.run("strip", "--strip-unneeded", *(path for pattern in patterns for path in folder.glob(pattern)))


def _gather_licences(root: Path, work: Path, python: Path) -> None:
    folder = work / "licences"
    shutil.rmtree(folder, ignore_errors=True)
    ask = [str(python), "-X", "utf8", "-c", "import sysconfig; print(sysconfig.get_path('purelib'))"]
    site_packages = Path(subprocess.check_output(ask, encoding="utf-8").strip())
    lines = [licences.write_python(folder), *licences.write_packages(site_packages, folder)]
    if sys.platform == "linux":
        binaries = (work / "binaries.txt").read_text(encoding="utf-8").splitlines()
        lines += licences.write_system_libraries([Path(line) for line in binaries if line.startswith("/")], folder)
    models.from_packages(root, folder, [SAMPLE_LICENCE])
    (folder / "Kinefuse").mkdir()
    shutil.copy(root / "LICENSE", folder / "Kinefuse")
    notice = (HERE / "NOTICE.txt").read_text(encoding="utf-8")
    (folder / "README.txt").write_text(notice + "".join(f"  {line}\n" for line in lines), encoding="utf-8")
