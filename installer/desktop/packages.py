"""The frozen application in the form that each system's users expect."""

import os
import platform
import shutil
import sys
import tarfile
from pathlib import Path

from kinefuse.installer.desktop.workshop import run
from kinefuse.installer.environment import SetupError

HERE = Path(__file__).parent


def pack(work: Path, out: Path, version: str) -> Path:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
    name = f"kinefuse-{version}-{system}-{platform.machine().lower()}"
    out.mkdir(exist_ok=True)
    if system == "windows":
        return _windows_installer(work, out / f"{name}.exe", version)
    return _disk_image(work, out / f"{name}.dmg") if system == "macos" else _archive(work, out / f"{name}.tar.gz")


def _archive(work: Path, target: Path) -> Path:
    def unowned(entry: tarfile.TarInfo) -> tarfile.TarInfo:
        entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
        return entry

    with tarfile.open(target, "w:gz", compresslevel=6) as archive:
        archive.add(work / "frozen" / "kinefuse", "kinefuse", filter=unowned)
        for extra in (work / "licences", work / "kinefuse.png", HERE / "kinefuse.desktop", HERE / "add-to-menu.sh"):
            archive.add(extra, f"kinefuse/{extra.name}", filter=unowned)
    return target


def _windows_installer(work: Path, target: Path, version: str) -> Path:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Inno Setup 6", "ISCC.exe")
    compiler = shutil.which("iscc") or shutil.which(usual)
    if compiler is None:
        raise SetupError("The Windows installer is made with Inno Setup 6. Install it from jrsoftware.org.")
    words = [f"/DVersion={version}", f"/DWork={work}", f"/O{target.parent}", f"/F{target.stem}"]
    run(compiler, "/Q", *words, HERE / "kinefuse.iss")
    return target


def _disk_image(work: Path, target: Path) -> Path:
    """The licences lie beside the application: adding a file to it would break its signature."""
    content = work / "image"
    shutil.rmtree(content, ignore_errors=True)
    shutil.copytree(work / "licences", content / "Licences")
    run("ditto", work / "frozen" / "Kinefuse.app", content / "Kinefuse.app")
    (content / "Applications").symlink_to("/Applications")
    run("hdiutil", "create", "-volname", "Kinefuse", "-srcfolder", content, "-format", "ULFO", "-ov", target)
    return target
