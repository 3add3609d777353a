"""The desktop build's steps, and how the frozen program behaves. Freezing itself takes minutes, and is not here."""

import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from kinefuse.app.cli import main
from kinefuse.core.common.frozen_build import SHIPPED_MODELS, system_libraries
from kinefuse.core.common.progress import SILENT
from kinefuse.core.errors import KinefuseError
from kinefuse.core.inference import device
from kinefuse.core.inference.catalogue import LANDMARKS, SAMPLE, YOLO
from kinefuse.core.inference.downloads import fetch, fetch_optional, model_folder
from kinefuse.core.inference.sample import sample_take
from kinefuse.core.pose2d.detectors.registry import load_estimator
from kinefuse.core.pose2d.detectors.yolo import converted
from kinefuse.core.presentation.diagnosis import as_text, diagnose

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="is about the Linux bundle")


@pytest.fixture
def frozen(installer, tmp_path, monkeypatch):
    """As PyInstaller leaves the interpreter, on a new computer with no network. Gives the models' two folders."""
    source, shipped = model_folder(), tmp_path / "program" / SHIPPED_MODELS
    installer.build.gather_models(installer.root, source, shipped, with_yolo=False)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "_MEIPASS", str(shipped.parent), raising=False)
    monkeypatch.setenv("KINEFUSE_MODELS", str(tmp_path / "models"))
    monkeypatch.setitem(sys.modules, "pooch", None)
    return source, shipped


def test_the_application_needs_no_download_and_mends_its_copies(frozen):
    assert sample_take() == model_folder() / "sample" and all(asset.is_in(model_folder()) for asset in SAMPLE)
    fetch(LANDMARKS).write_bytes(b"damaged")
    assert fetch(LANDMARKS) and LANDMARKS.is_in(model_folder())


def test_the_application_uses_only_the_yolo_that_it_came_with(frozen):
    source, shipped = frozen
    assert YOLO.is_in(source) and not list(shipped.glob("yolo*"))
    shutil.copytree(source, model_folder(), ignore=lambda _, names: [name for name in names if name != YOLO.name])
    assert fetch_optional(YOLO) is None
    assert "BlazePose's detector finds people" in as_text(diagnose(""))
    shutil.copy(source / YOLO.name, shipped)
    with pytest.raises(KinefuseError, match="reinstalling mends that"):
        converted(fetch_optional(YOLO))
    for path in source.glob("yolo*.npz"):
        shutil.copy(path, shipped)
    assert converted(fetch_optional(YOLO)).inputs


def test_what_needs_pytorch_gets_one_message(frozen, monkeypatch, capsys):
    monkeypatch.setattr(device, "may_have_gpu", lambda: True)
    assert device.choose_device("auto") == ("cpu", "CPU")
    with pytest.raises(KinefuseError, match="The device cuda needs PyTorch"):
        device.choose_device("cuda")
    for name in ("yolo", "vitpose"):
        with pytest.raises(KinefuseError, match=f"The detector {name} needs PyTorch"):
            load_estimator(name, "auto", SILENT)
    for words in (["train", "motion", "--out", "out"], ["evaluate", "motion"]):
        assert main(words) == 1
        assert "needs PyTorch, which the desktop application leaves out" in capsys.readouterr().err


def test_other_programs_do_not_get_the_applications_libraries(frozen, monkeypatch):
    monkeypatch.setenv("LD_LIBRARY_PATH", "ours:theirs")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "theirs")
    with system_libraries():
        assert os.environ["LD_LIBRARY_PATH"] == "theirs"
    assert os.environ["LD_LIBRARY_PATH"] == "ours:theirs"


def test_a_build_does_not_quietly_go_without_yolo(installer, tmp_path, monkeypatch):
    monkeypatch.setattr(installer.models, "download", lambda *_, **__: None)
    with pytest.raises(installer.environment.SetupError, match="--without-yolo"):
        installer.build.gather_models(installer.root, model_folder(), tmp_path / "models", with_yolo=True)


def test_the_build_leaves_out_pytorch_and_opencvs_qt(installer):
    wanted = " ".join(installer.workshop.requirements(installer.root))
    assert "opencv-python-headless>=" in wanted and "pyinstaller" in wanted and "openvino" in wanted
    assert "torch" not in wanted and "ultralytics" not in wanted


def test_each_packages_notices_are_copied(installer, tmp_path):
    about = tmp_path / "site" / "thing-2.0.dist-info"
    (about / "licenses").mkdir(parents=True)
    (about / "licenses" / "AUTHORS").write_text("terms")
    (about / "METADATA").write_text("Name: thing\nVersion: 2.0\nLicense-Expression: MIT\n")
    (about / "RECORD").write_text(f"{about.name}/licenses/AUTHORS,,\n{about.name}/METADATA,,\n")
    assert installer.licences.write_packages(about.parent, tmp_path / "out") == ["thing 2.0: MIT"]
    assert [path.read_text() for path in (tmp_path / "out" / "thing").iterdir()] == ["terms"]


@linux_only
def test_the_linux_archive_adds_itself_to_the_menu_from_any_folder(installer, tmp_path):
    for name in ("frozen/kinefuse/kinefuse", "licences/README.txt", "kinefuse.png"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    with tarfile.open(installer.packages.pack(tmp_path, tmp_path / "dist", "1.0")) as archive:
        archive.extractall(tmp_path / "Mes outils é", filter="data")
    folder, data = tmp_path / "Mes outils é" / "kinefuse", Path(os.environ["XDG_DATA_HOME"])
    assert (folder / "licences" / "README.txt").exists()
    subprocess.run([folder / "add-to-menu.sh"], check=True)
    entry = (data / "applications" / "kinefuse.desktop").read_text().splitlines()
    assert [line for line in entry if line.startswith("Exec=")] == [f'Exec="{folder}/kinefuse" %f']
    assert list(data.glob("icons/**/kinefuse.png"))
    subprocess.run([folder / "add-to-menu.sh", "--remove"], check=True)
    assert not list(data.rglob("kinefuse.*"))
