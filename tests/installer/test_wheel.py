import subprocess
import sys
import zipfile


def test_the_wheel_holds_every_module_and_resource_and_nothing_else(installer, tmp_path):
    (copy := tmp_path / "copy").mkdir()
    installer.workshop.copy_sources(installer.root, copy)
    wanted = {f"kinefuse/{path.relative_to(copy).as_posix()}" for path in copy.glob("*/**/*") if path.is_file()}
    (copy / "tests").mkdir()
    (copy / "tests" / "test_it.py").touch()
    build = "from setuptools.build_meta import build_wheel; build_wheel('..')"
    subprocess.run([sys.executable, "-c", build], cwd=copy, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info/" not in name} == wanted
    assert "kinefuse/resources/weights/lifter.bin" in wanted
