"""OpenVINO loads its devices and file readers by name. Only the CPU and the formats that Kinefuse reads are kept."""

from pathlib import Path

from PyInstaller.utils.hooks import get_package_paths

UNUSED = ("gpu", "npu", "auto_", "hetero", "gguf", "jax", "paddle", "pytorch", "tensorflow_frontend", "cache.json")

_libraries = Path(get_package_paths("openvino")[1], "libs").iterdir()
binaries = [(str(path), "openvino/libs") for path in _libraries if not any(word in path.name for word in UNUSED)]
# It looks for them beside its main library, so that must not be loaded through a link from elsewhere.
bindepend_symlink_suppression = ["**/openvino/libs/*"]
