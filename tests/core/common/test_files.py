import errno

import pytest

from kinefuse.core.common.files import atomic_write
from kinefuse.core.errors import KinefuseError


def test_the_file_changes_only_when_the_block_ends_well(tmp_path):
    path = tmp_path / "new folder" / "résumé.txt"
    with atomic_write(path) as draft:
        draft.write_text("first")
        assert not path.exists()
    with pytest.raises(ZeroDivisionError), atomic_write(path) as draft:
        draft.write_text("second")
        raise ZeroDivisionError
    assert [(file, file.read_text()) for file in path.parent.iterdir()] == [(path, "first")]


@pytest.mark.parametrize(
    ("code", "words"),
    [(errno.ENOSPC, "disk is full"), (errno.EACCES, "open in another program"), (errno.EROFS, "read-only")],
)
def test_a_system_error_names_the_file_and_the_cause(tmp_path, code, words):
    with pytest.raises(KinefuseError, match=f"report.pdf: .*{words}"), atomic_write(tmp_path / "report.pdf"):
        raise OSError(code, "system words")
    assert not list(tmp_path.iterdir())


def test_a_file_or_folder_in_the_way_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(KinefuseError, match="a file stands where"), atomic_write(tmp_path / "file" / "a.csv"):
        pass
    (tmp_path / "b.csv").mkdir()
    with pytest.raises(KinefuseError, match=r"b\.csv"), atomic_write(tmp_path / "b.csv"):
        pass
