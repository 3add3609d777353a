"""Files that are well formed and hold nonsense, as someone else's take may. Each reader's own tests damage bytes."""

import json
import random
import zipfile
from contextlib import suppress

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from kinefuse.app.cli import main
from kinefuse.app.cli.parser import parse
from kinefuse.core.errors import KinefuseError
from kinefuse.core.export.formats import Request
from kinefuse.core.export.manifest import NAME, read_manifest
from kinefuse.core.export.plan import export
from kinefuse.core.storage import update_take

TRIES = {
    "take.json": range(6),
    "overview.json": range(3),
    "detected.json": range(4),
    "measured.json": [*range(12), 36, 39, 60],
}
"""The seeds for each file of format 1. The last three once found faults."""
TRIES_2 = {"take.json": range(8), "overview.json": range(8), "runs/1/keypoints.json": range(4)}
NONSENSE = [None, True, -1, 0, 10**30, 1e300, -1e300, "", "../x", "#panic()", [], {}, [1e300, -1], "detected/0.npy"]


def places(value):
    """Every (container, key) below `value`. Of a long list, only the first entries."""
    keys = value if isinstance(value, dict) else range(min(len(value), 2)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def spoiled(text, rng):
    """One value replaced; mostly by one of its own type, which no type check can refuse."""
    content = json.loads(text)
    container, key = rng.choice(list(places(content)))
    alike = [value for value in NONSENSE if type(value) is type(container[key])]
    container[key] = rng.choice(alike if alike and rng.random() < 0.8 else NONSENSE)
    return json.dumps(content), f"{key} = {container[key]!r}"


def spoil_take(folder, rng, part):
    saved = folder / ".kinefuse"
    if part == "take.json":
        text, what = spoiled((saved / part).read_bytes(), rng)
        (saved / part).write_text(text)
        return what
    with zipfile.ZipFile(saved / "take.result.zip") as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    members[part], what = spoiled(members[part], rng)
    with zipfile.ZipFile(saved / "take.result.zip", "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return what


@pytest.mark.parametrize(
    ("take", "part", "seeds"),
    [*(("old_take", *each) for each in TRIES.items()), *(("new_take", *each) for each in TRIES_2.items())],
)
@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_nonsense_in_a_saved_take_gives_a_result_or_a_message(request, tmp_path, take, part, seeds):
    folder = request.getfixturevalue(take)
    whole, results = {path: path.read_bytes() for path in (folder / ".kinefuse").iterdir()}, []
    for seed in seeds:
        for path, content in whole.items():
            path.write_bytes(content)
        print(spoil_take(folder, random.Random(seed), part))
        # As the window does. The command line would put an older result aside unread.
        with suppress(KinefuseError):
            results.append(export(update_take(folder).analysis, tmp_path / str(seed), Request(("csv", "c3d", "json"))))
    assert results


@pytest.mark.parametrize(
    ("old", "new"),
    [('"x_px": 1110.0', '"x_px": 1e300'), ('"side": "r"', '"side": "x"'), ("0.05,", '1e300,1e301],"x":[')],
)
def test_absurd_work_in_a_saved_take_is_named(old_take, tmp_path, capsys, old, new):
    work = old_take / ".kinefuse" / "take.json"
    work.write_bytes(work.read_bytes().replace(old.encode(), new.encode()))
    main(["analyze", str(old_take), "--out", str(tmp_path / "out"), "--formats", "csv"])
    out, err = capsys.readouterr()
    assert "take.json is damaged" in out or "Too little of the take is left" in err


@given(st.binary(max_size=60) | st.text('{}[]":,a1\\', max_size=60).map(str.encode))
@example(b'{"a.csv":{"x":' + b"[" * 100_000)
def test_any_export_record_is_read_or_ignored(tmp_path_factory, content):
    folder = tmp_path_factory.getbasetemp()
    (folder / NAME).write_bytes(content)
    assert read_manifest(folder) == {}


@given(
    st.sampled_from(["--offset", "--capture-fps", "--pick", "--size", "--speed", "--formats", "--height"]),
    st.text("a=x×,.-e019²٣ nif", max_size=12).flatmap(lambda text: st.sampled_from([text, f"a={text}"])),
)
def test_any_option_is_taken_or_refused_by_the_parser(option, text):
    with suppress(SystemExit):
        assert parse(["analyze", "run", "--out", "out", f"{option}={text}"]).run
