"""Set Kinefuse up in .venv where that is still to do, then run it.

python3 installer/run.py demo          analyse the sample take and show it
python3 installer/run.py test [ARGS]   run the tests; ARGS go to pytest
python3 installer/run.py setup         only set up
python3 installer/run.py bundle        build the desktop application
python3 installer/run.py [WORDS]       run `kinefuse WORDS`
"""

import os
import subprocess
import sys
from pathlib import Path
from types import ModuleType

ROOT = Path(__file__).resolve().parent.parent
TEST_PROCESSES = 2


def main(words: "list[str]") -> int:
    from kinefuse.installer import environment, models, system
    from kinefuse.installer.desktop import build

    command = words[0] if words else ""
    testing = command == "test"
    bundle = build.options(words[1:]) if command == "bundle" else None
    try:
        system.require(system.needs(command))
        environment.install(ROOT, dev=testing)
        variables = dict(os.environ)
        if testing:
            variables["KINEFUSE_MODELS"] = str(models.fill_for_tests(ROOT))
        else:
            folder = models.fill(ROOT, sample=command in ("demo", "setup", "bundle"), retry=command == "setup")
            if bundle:
                made = build.build(ROOT, folder, with_yolo=not bundle.without_yolo)
                print(f"{made} is ready, {made.stat().st_size / 1e6:.0f} MB.")
                return 0
    except environment.SetupError as error:
        print(error, file=sys.stderr)
        return 1
    if command == "setup":
        print("Kinefuse is set up. Start it with: python3 installer/run.py")
        return 0
    if testing:
        pytest = [*system.virtual_display(), str(environment.program(ROOT, "python")), "-m", "pytest"]
        return subprocess.call([*pytest, f"--numprocesses={TEST_PROCESSES}", *words[1:]], cwd=ROOT, env=variables)
    return subprocess.call([environment.program(ROOT, "kinefuse"), *words])


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - This is the first thing that an older Python runs.
        sys.exit(
            f"Kinefuse needs Python 3.11 or newer, and this is {sys.version.split()[0]}. See python.org/downloads."
        )
    # The checkout is the package `kinefuse`, whatever its folder is called.
    sys.modules["kinefuse"] = ModuleType("kinefuse")
    sys.modules["kinefuse"].__path__ = [str(ROOT)]
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
