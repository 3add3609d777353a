import hashlib
import threading
from dataclasses import replace
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import CancelledError, KinefuseError
from kinefuse.core.inference.catalogue import Asset
from kinefuse.core.inference.downloads import fetch, fetch_optional

CONTENT = bytes(range(256)) * 100


@pytest.fixture
def asset(tmp_path, monkeypatch):
    """A file on a server of this test's own."""
    monkeypatch.setenv("KINEFUSE_MODELS", str(tmp_path / "modèles"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    (tmp_path / "net.bin").write_bytes(CONTENT)
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        yield Asset("a/net.bin", hashlib.sha256(CONTENT).hexdigest(), f"http://127.0.0.1:{server.server_port}/net.bin")
        server.shutdown()
        thread.join()


def test_a_file_is_downloaded_once_with_progress(asset, tmp_path):
    shares = []
    assert fetch(asset, Reporter(lambda _, share: shares.append(share))).read_bytes() == CONTENT
    assert shares[0] < 0.5
    assert shares[-1] == 1
    (tmp_path / "net.bin").unlink()
    assert fetch(asset).read_bytes() == CONTENT


def test_a_damaged_file_is_downloaded_again(asset):
    fetch(asset).write_bytes(CONTENT[:99])
    assert fetch(asset).read_bytes() == CONTENT


def test_a_wrong_or_cancelled_download_leaves_nothing(asset, tmp_path):
    with pytest.raises(KinefuseError, match=r"net\.bin.*not the right file"):
        fetch(replace(asset, sha256="0" * 64))
    cancel = threading.Event()
    with pytest.raises(CancelledError):
        fetch(asset, Reporter(lambda *_: cancel.set(), cancel))
    assert not list((tmp_path / "modèles" / "a").iterdir())


def test_an_optional_file_is_not_asked_for_again_and_again(asset, tmp_path):
    (tmp_path / "net.bin").unlink()
    assert fetch_optional(asset) is None
    (tmp_path / "net.bin").write_bytes(CONTENT)
    assert fetch_optional(asset) is None
    assert fetch_optional(asset, retry=True).read_bytes() == CONTENT
