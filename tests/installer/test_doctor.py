import sys

import pytest

from kinefuse.app.cli import main
from kinefuse.core.common.notices import Notice
from kinefuse.core.inference.catalogue import DETECTOR, LANDMARKS
from kinefuse.core.presentation import diagnosis


@pytest.fixture
def no_display(monkeypatch):
    monkeypatch.setattr("kinefuse.app.cli.doctor.has_display", lambda: False)


def test_the_doctor_says_what_is_there_and_fetches_nothing(no_display, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("KINEFUSE_MODELS", str(tmp_path))
    monkeypatch.setattr(diagnosis, "choose_device", lambda _: ("cpu", "CPU"))
    monkeypatch.setattr(diagnosis, "unused_gpu", lambda _: (Notice("gpu_unused", "Update the driver."),))
    (tmp_path / LANDMARKS.name).write_bytes(b"half")
    assert main(["doctor"]) == 0
    said = dict(line.split(": ", 1) for line in capsys.readouterr().out.splitlines())
    assert said[LANDMARKS.name].startswith("damaged") and said[DETECTOR.name].startswith("missing")
    assert "CPU. Update the driver." in said["Device"] and "no display" in said["OpenGL"]
    assert "openvino" in said["Libraries"] and said["Log"] == str(diagnosis.log_path())
    assert [path.name for path in tmp_path.iterdir()] == [LANDMARKS.name]


def test_a_fault_fails_the_doctor_and_hides_no_other_finding(no_display, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("KINEFUSE_WEIGHTS", str(tmp_path))
    assert main(["doctor"]) == 1
    out, err = capsys.readouterr()
    assert "3D networks: FAULT" in out and "Log: " in out and "lifter.xml is missing or damaged" in err


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_the_doctor_outlives_a_qt_that_cannot_start(monkeypatch, capsys):
    monkeypatch.setattr("kinefuse.app.cli.doctor.has_display", lambda: True)
    monkeypatch.setenv("QT_QPA_PLATFORM", "absent")
    assert main(["doctor"]) == 0
    assert "the window cannot start" in capsys.readouterr().out
