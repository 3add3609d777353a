"""Downloads that break off, and model files that are damaged."""

import hashlib
import shutil
import threading
from base64 import urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from kinefuse.core.errors import KinefuseError
from kinefuse.core.fusion.runtime import trained
from kinefuse.core.inference.catalogue import Asset
from kinefuse.core.inference.downloads import fetch, fetch_optional, model_folder
from kinefuse.core.inference.weights import weights_folder

CONTENT = bytes(range(256)) * 100


@pytest.fixture
def asset(tmp_path, monkeypatch):
    """A file on a server of this test's own, which hangs up halfway through its first answer."""
    monkeypatch.setenv("KINEFUSE_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    lengths = [len(CONTENT), len(CONTENT) // 2]

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Length", str(len(CONTENT)))
            self.end_headers()
            self.wfile.write(CONTENT[: lengths.pop()])

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        yield Asset("net.bin", hashlib.sha256(CONTENT).hexdigest(), f"http://127.0.0.1:{server.server_port}/net.bin")
        server.shutdown()
        thread.join()


def test_a_download_that_breaks_off_leaves_nothing_and_the_next_one_works(asset):
    with pytest.raises(KinefuseError, match=r"net\.bin is missing.*Check the connection"):
        fetch(asset)
    assert not list(model_folder().iterdir())
    assert fetch(asset).read_bytes() == CONTENT


def test_an_optional_download_that_breaks_off_is_tried_again_at_once(asset):
    assert fetch_optional(asset) is None
    assert fetch_optional(asset).read_bytes() == CONTENT


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """The sides network as pip installs it, with the record of its hashes."""
    folder, about = tmp_path / "weights", tmp_path / "kinefuse-1.dist-info"
    shutil.copytree(weights_folder(), folder, ignore=lambda _, names: [n for n in names if "sides" not in n])
    about.mkdir()
    (about / "METADATA").write_text("Name: kinefuse\nVersion: 1\n")
    digests = {path.name: urlsafe_b64encode(hashlib.sha256(path.read_bytes()).digest()) for path in folder.iterdir()}
    (about / "RECORD").write_text("".join(f"weights/{n},sha256={d.decode()[:-1]},\n" for n, d in digests.items()))
    monkeypatch.syspath_prepend(tmp_path)
    return folder


@pytest.mark.parametrize("name", ["sides.bin", "sides.xml"])
@pytest.mark.parametrize("damage", [lambda data: data[:-99], lambda data: data[:500] + b"7777" + data[504:]])
def test_damaged_weights_of_ours_are_named_and_never_used(installed, name, damage):
    whole = (installed / name).read_bytes()
    (installed / name).write_bytes(damage(whole))
    with pytest.raises(KinefuseError, match=f"{name} is missing or damaged"):
        trained("sides", folder=installed)
    (installed / name).write_bytes(whole)
    assert callable(trained("sides", folder=installed))
