"""A result as a ZIP of JSON and NumPy files. The types come from our dataclasses, never from the file."""

import io
import json
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, Any, TypeVar

import msgspec
import numpy as np

from kinefuse.core.analysis.result import Analysis, Detection
from kinefuse.core.biomechanics.angles import Angles
from kinefuse.core.common.fingerprints import Fingerprint
from kinefuse.core.common.notices import Notice
from kinefuse.core.corrections import Corrections
from kinefuse.core.pose2d.view import Observation, View
from kinefuse.core.settings import Settings
from kinefuse.core.sports.result import Performance
from kinefuse.core.storage.shapes import check_observation, check_performance, check_result
from kinefuse.core.storage.work import FORMAT, NewerFormatError, Sha256
from kinefuse.core.takes.take import Take
from kinefuse.core.world.result import Reconstruction

T = TypeVar("T")

DAMAGE = (
    zipfile.BadZipFile,
    msgspec.MsgspecError,
    ValueError,
    LookupError,
    EOFError,
    OSError,
    MemoryError,
    OverflowError,
    RuntimeError,
)
"""What zipfile, json, NumPy and msgspec raise on a damaged file."""


@dataclass(frozen=True)
class Overview:
    """What a list of takes shows, readable without the arrays."""

    format: int
    settings: Settings
    corrections: Corrections
    fingerprints: Mapping[str, Fingerprint]
    calibration_sha256: Sha256 | None
    grade: str | None
    """None where only the detection was finished."""


@dataclass(frozen=True)
class _Detected:
    observation: Observation
    spare_views: tuple[View, ...]
    spare_notices: tuple[Notice, ...] = ()


@dataclass(frozen=True)
class _Measured:
    reconstruction: Reconstruction
    angles: Angles
    performance: Performance


def without_draws(analysis: Analysis) -> Analysis:
    """The analysis as it is saved. The error draws are large, and the bands have already been made from them."""
    draws = analysis.reconstruction.deviations_m
    return replace(analysis, reconstruction=replace(analysis.reconstruction, deviations_m=draws[:0].copy()))


def write_result(stream: IO[bytes], result: Detection) -> None:
    settings = replace(result.settings, calibration=None)
    overview = Overview(FORMAT, settings, Corrections(), result.fingerprints, None, None)
    with zipfile.ZipFile(stream, "w") as archive:
        _write(archive, "detected", _Detected(result.observation, result.spare_views, result.spare_notices))
        if isinstance(result, Analysis):
            _write(
                archive, "measured", _Measured(without_draws(result).reconstruction, result.angles, result.performance)
            )
            overview = replace(
                overview,
                corrections=result.corrections,
                calibration_sha256=result.calibration_sha256,
                grade=result.reconstruction.verdict.grade,
            )
        _write(archive, "overview", overview)


def read_overview(path: Path) -> Overview:
    """Raises one of DAMAGE, or NewerFormatError."""
    with zipfile.ZipFile(path) as archive:
        return _overview(archive)


def read_result(path: Path, take: Take) -> Detection:
    """As much as can be read, for the take's files as they are now. Raises one of DAMAGE, or NewerFormatError."""
    with zipfile.ZipFile(path) as archive:
        overview = _overview(archive)
        detected = _read(archive, "detected", _Detected)
        check_observation((*detected.observation.views, *detected.spare_views))
        detection = Detection(
            take=take,
            settings=overview.settings,
            fingerprints=overview.fingerprints,
            observation=replace(detected.observation, views=_bound(detected.observation.views, take)),
            spare_views=_bound(detected.spare_views, take),
            spare_notices=detected.spare_notices,
        )
        try:
            measured = _read(archive, "measured", _Measured)
            check_result(measured.reconstruction, measured.angles, detection.observation)
            check_performance(measured.performance, len(measured.angles.time_s))
        except DAMAGE:
            return detection  # The later stages take seconds; the detection may have taken minutes.
    return Analysis(
        **vars(detection),
        **vars(measured),
        corrections=overview.corrections,
        calibration_sha256=overview.calibration_sha256,
    )


def _bound(views: tuple[View, ...], take: Take) -> tuple[View, ...]:
    return tuple(replace(view, source=take.sources[view.name]) for view in views if view.name in take.sources)


def _overview(archive: zipfile.ZipFile) -> Overview:
    header = msgspec.convert(json.loads(_member(archive, "overview.json")), dict[str, Any])
    if msgspec.convert(header["format"], int) > FORMAT:
        raise NewerFormatError
    overview = _read(archive, "overview", Overview)
    return replace(overview, settings=replace(overview.settings, calibration=None))


def _write(archive: zipfile.ZipFile, part: str, content: object) -> None:
    def encode(value: Any) -> Any:
        if isinstance(value, Path):
            return value.name
        if not isinstance(value, np.ndarray):
            return value.item()
        name = f"{part}/{len(archive.filelist)}.npy"
        with archive.open(name, "w", force_zip64=True) as member:
            np.lib.format.write_array(member, value, allow_pickle=False)
        return name

    archive.writestr(f"{part}.json", json.dumps(msgspec.to_builtins(content, enc_hook=encode), indent=1))


def _read(archive: zipfile.ZipFile, part: str, kind: type[T]) -> T:
    def decode(wanted: type, name: Any) -> Any:
        if wanted is Path:
            return Path()  # A path in the file is never followed.
        array = np.lib.format.read_array(io.BytesIO(_member(archive, str(name))), allow_pickle=False)
        if array.dtype.kind not in "biuf":
            raise ValueError(f"{name} does not hold numbers")
        return array

    return msgspec.convert(json.loads(_member(archive, f"{part}.json")), kind, dec_hook=decode)


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    # We never compress, so a small file cannot unpack into a huge one.
    if archive.getinfo(name).compress_type != zipfile.ZIP_STORED:
        raise ValueError(f"{name} is compressed")
    return archive.read(name)
