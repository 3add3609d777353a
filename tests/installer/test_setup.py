import hashlib
import sys
import tarfile
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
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
    monkeypatch.setattr(installer.environment.pytorch, "index_for_this_computer", iter(["maker", None, None]).__next__)
    for needs, dev in (("a", False), ("a", False), ("a", True), ("a", False), ("a", True), ("b", False)):
        (tmp_path / "pyproject.toml").write_text(f'[project]\ndependencies = ["{needs}"]')
        installer.environment.install(tmp_path, dev)
    assert installs == ["torchvision", ".", ".[dev]", "."]


@pytest.mark.parametrize(
    ("system", "cards", "build"),
    [
        ("win32", [(8.6, 581)], "cu130"),
        ("win32", [(6.1, 581)], "cu126"),
        ("linux", [(8.9, 550)], "cu126"),
        ("linux", [], "cpu"),
        ("win32", [], None),
        ("darwin", [], None),
    ],
)
def test_pytorch_is_built_for_the_card(installer, system, cards, build):
    assert installer.environment.pytorch.build_for(system, cards) == build


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the usual build suits a computer with no card")
def test_the_usual_registry_serves_where_the_makers_index_does_not_answer(installer, tmp_path, monkeypatch):
    pytorch = installer.environment.pytorch
    monkeypatch.setattr(pytorch, "_nvidia_cards", list)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(pytorch, "MAKERS_INDEX", f"http://127.0.0.1:{server.server_port}")
        assert pytorch.index_for_this_computer() is None
        (tmp_path / "cpu" / "torch").mkdir(parents=True)
        assert pytorch.index_for_this_computer() == f"{pytorch.MAKERS_INDEX}/cpu"
        server.shutdown()
