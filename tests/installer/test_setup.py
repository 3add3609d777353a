import hashlib
import sys
import tarfile
import zipfile
from types import SimpleNamespace

import pytest

from kinefuse.core.inference.catalogue import Asset


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system packages")
def test_a_missing_library_is_named_with_its_command(installer, monkeypatch):
    monkeypatch.delenv("CI", raising=False)
    need = installer.system.Need
    installer.system.require((need("sh", "dash", "dash"),))
    with pytest.raises(installer.environment.SetupError, match=r"(?s)lacks libabsent\.so\.1\..*install -y absent$"):
        installer.system.require((need("sh", "dash", "dash"), need("libabsent.so.1", "absent", "absent")))


def test_a_file_comes_out_of_a_package_only_with_the_right_hash(installer, tmp_path):
    asset = Asset("sample/a.bin", hashlib.sha256(b"good").hexdigest(), "", member="package/a.bin")
    (tmp_path / "a.bin").write_bytes(b"good")
    with tarfile.open(tmp_path / "good.tgz", "w:gz") as tar:
        tar.add(tmp_path / "a.bin", asset.member)
    with zipfile.ZipFile(tmp_path / "bad.whl", "w") as wheel:
        wheel.writestr(asset.member, b"bad")
    with pytest.raises(installer.environment.SetupError, match="not the expected file"):
        installer.models.unpack(tmp_path / "bad.whl", asset, tmp_path)
    assert not asset.is_in(tmp_path)
    installer.models.unpack(tmp_path / "good.tgz", asset, tmp_path)
    assert asset.is_in(tmp_path)


def test_pip_runs_again_only_when_the_requirements_change(installer, tmp_path, monkeypatch):
    installs = []

    def call(command, **_):
        python = installer.environment.program(tmp_path, "python")
        python.parent.mkdir(parents=True, exist_ok=True)
        python.touch()
        installs.extend(command[-1:] if "install" in command else [])
        return 0

    fake = SimpleNamespace(call=call, run=lambda *_, **__: SimpleNamespace(returncode=0))
    monkeypatch.setattr(installer.environment, "subprocess", fake)
    for needs, dev in (("a", False), ("a", False), ("a", True), ("a", False), ("a", True), ("b", False)):
        (tmp_path / "pyproject.toml").write_text(f'[project]\ndependencies = ["{needs}"]')
        installer.environment.install(tmp_path, dev)
    assert installs == [".", ".[dev]", "."]
