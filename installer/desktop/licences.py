"""The licences of everything that the application holds."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

from kinefuse.installer.environment import SetupError

NOT_SHIPPED = ("altgraph", "freetype-py", "kinefuse", "kiwisolver", "pillow", "pip", "setuptools")
_NOTICE = re.compile(r"licen[cs]|copying|notice|third.party", re.IGNORECASE)


def write_packages(site_packages: Path, folder: Path) -> list[str]:
    """Copy each Python package's notices into a folder of its name. Returns a line about each."""
    lines = []
    for package in sorted(distributions(path=[str(site_packages)]), key=lambda package: package.name.lower()):
        if package.name.lower().replace("_", "-") in NOT_SHIPPED:
            continue
        for file in package.files or ():
            if file.parts[0].endswith(".dist-info") and _NOTICE.search("/".join(file.parts[1:])):
                _copy(
                    Path(file.locate()), folder.joinpath(package.name, *(p for p in file.parts[1:] if p != "licenses"))
                )
        lines.append(f"{package.name} {package.version}: {_licence_name(package)}")
    return lines


def write_python(folder: Path) -> str:
    places = (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt"))
    text = next((path for path in places if path.exists()), None)
    if text is None:
        raise SetupError(f"This Python has no {places[0]}. Build with one from python.org.")
    _copy(text, folder / "Python" / "LICENSE.txt")
    return f"Python {sys.version.split()[0]}: PSF-2.0"


def write_system_libraries(binaries: Iterable[Path], folder: Path) -> list[str]:
    """The notices of the libraries that came from the Linux distribution, which must be of Debian's family."""
    names = sorted(
        {_debian_package(path) for path in binaries if path.parts[1] == "lib" or path.is_relative_to("/usr/lib")}
    )
    for name in names:
        _copy(Path("/usr/share/doc", name, "copyright"), folder / name / "copyright")
    return [f"{name}: see its folder" for name in names]


def _debian_package(library: Path) -> str:
    # /lib is a link to /usr/lib, and dpkg knows a file by only one of its two paths.
    query = ["dpkg-query", "--search", f"*/{library.parent.name}/{library.name}"]
    found = subprocess.run(query, capture_output=True, text=True).stdout if shutil.which(query[0]) else ""
    if not found:
        raise SetupError(f"The licence of {library} cannot be found. Build on Debian or Ubuntu.")
    return found.split(":")[0]


def _licence_name(package: Distribution) -> str:
    about = package.metadata
    classified = [line.rpartition(":: ")[2] for line in about.get_all("Classifier", []) if line.startswith("License")]
    names: list[str] = [*about.get_all("License-Expression", []), *classified, *about.get_all("License", [])]
    return names[0].splitlines()[0] if names else "see its folder"


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
