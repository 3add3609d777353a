"""A result as a ZIP of JSON and NumPy files. The types come from Kinefuse, never from the file.

The inputs and the keypoints have the schema of schema.py. The 3D result and the measures can be made again, and are
written with their dataclasses' own field names: a new field needs a default, and a changed one a new format.
"""

import io
import json
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import IO, Any

import msgspec
import numpy as np

from kinefuse.core.analysis.clock import Clock, FileClock
from kinefuse.core.analysis.provenance import Provenance
from kinefuse.core.analysis.result import Analysis, Detection
from kinefuse.core.biomechanics.angles import Angles
from kinefuse.core.common.arrays import Array
from kinefuse.core.common.fingerprints import Fingerprint
from kinefuse.core.corrections import Corrections
from kinefuse.core.sports.result import Performance
from kinefuse.core.storage import format1, schema
from kinefuse.core.storage.keypoints_file import load_keypoints, save_keypoints
from kinefuse.core.storage.shapes import check_observation, check_performance, check_result
from kinefuse.core.storage.work import Work
from kinefuse.core.storage.work_file import (
    WorkFile,
    load_content,
    load_slow_motion,
    load_work,
    save_content,
    save_slow_motion,
    save_work,
)
from kinefuse.core.takes.take import Take
from kinefuse.core.world.result import Reconstruction

OVERVIEW, KEYPOINTS, MEASURED = "overview.json", "runs/1/keypoints.json", "runs/1/measured.json"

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
    """What a result was made from, readable without its arrays."""

    work: Work
    fingerprints: Mapping[str, Fingerprint]
    calibration_sha256: str | None
    provenance: Provenance
    grade: str | None = None
    """None where only the detection was finished."""
    clock: Clock = ()
    dropped: tuple[str, ...] = ()


@dataclass(frozen=True)
class Measured:
    reconstruction: Reconstruction
    angles: Angles
    performance: Performance


def without_draws(analysis: Analysis) -> Analysis:
    """The analysis as it is saved. The error draws are large, and the bands have already been made from them."""
    draws = analysis.reconstruction.deviations_m
    return replace(analysis, reconstruction=replace(analysis.reconstruction, deviations_m=draws[:0].copy()))


def write_result(stream: IO[bytes], result: Detection) -> None:
    with zipfile.ZipFile(stream, "w") as archive:
        _write(archive, KEYPOINTS, save_keypoints(result, partial(_put, archive, KEYPOINTS)))
        if isinstance(result, Analysis):
            measured = Measured(without_draws(result).reconstruction, result.angles, result.performance)
            _write(archive, MEASURED, measured)
        _write(archive, OVERVIEW, _save_overview(_overview_of(result)))


def read_overview(path: Path, take: Take) -> Overview:
    """Raises one of DAMAGE, or NewerFormatError."""
    with zipfile.ZipFile(path) as archive:
        overview, version = _read_overview(archive, take)
    if version == 1:
        with suppress(*DAMAGE):
            found = _overview_of(read_result(path, take))
            return replace(overview, clock=found.clock, dropped=found.dropped)
    return overview


def read_result(path: Path, take: Take) -> Detection:
    """As much as can be read, under the views' names of then. Raises one of DAMAGE, or NewerFormatError."""
    with zipfile.ZipFile(path) as archive:
        overview, version = _read_overview(archive, take)
        if version == 1:
            keypoints = format1.keypoints(_read(archive, "detected.json"))
        else:
            keypoints = msgspec.convert(_read(archive, KEYPOINTS), schema.Keypoints)
        observation, spare_views, spare_notices = load_keypoints(keypoints, take, partial(_get, archive))
        # One whose file went away while it was being read has no fingerprint to be known again by.
        names = {*overview.fingerprints, *take.sources}
        observation = replace(observation, views=tuple(view for view in observation.views if view.name in names))
        spare_views = tuple(view for view in spare_views if view.name in names)
        check_observation((*observation.views, *spare_views))
        detection = Detection(
            take=take,
            settings=overview.work.settings,
            fingerprints=overview.fingerprints,
            observation=observation,
            spare_views=spare_views,
            spare_notices=spare_notices,
            provenance=overview.provenance,
        )
        try:
            files = {view.view: view.file for view in keypoints.views}
            content = format1.measured(_read(archive, "measured.json"), files) if version == 1 else None
            measured = msgspec.convert(
                content or _read(archive, MEASURED), Measured, dec_hook=lambda _, name: _get(archive, str(name))
            )
            check_result(measured.reconstruction, measured.angles, observation)
            check_performance(measured.performance, len(measured.angles.time_s))
        except DAMAGE:
            return detection  # The later stages take seconds; the detection may have taken minutes.
    return Analysis(
        **vars(detection),
        **vars(measured),
        corrections=overview.work.corrections,
        calibration_sha256=overview.calibration_sha256,
    )


def _overview_of(result: Detection) -> Overview:
    if not isinstance(result, Analysis):
        work, dropped = Work(result.settings, Corrections()), tuple(result.observation.dropped)
        overview = Overview(work, result.fingerprints, None, result.provenance)
    else:
        work, dropped = Work(result.settings, result.corrections), tuple(result.dropped)
        grade = result.reconstruction.verdict.grade
        overview = Overview(
            work, result.fingerprints, result.calibration_sha256, result.provenance, grade, result.clock
        )
    return replace(overview, dropped=tuple(name for name in dropped if not result.settings.view(name).excluded))


def _save_overview(overview: Overview) -> schema.Overview:
    made_by = overview.provenance
    clock = [
        schema.FileClock(
            view=file.view,
            file_sha256=file.file_sha256,
            start_s=file.start_s,
            fps=file.rate_hz,
            fps_recognised=file.recognised,
            own_fps=file.own_hz,
            length_s=file.length_s,
            slow_motion=save_slow_motion(file.slow_motion),
        )
        for file in overview.clock
    ]
    return schema.Overview(
        made_by=schema.Provenance(
            version=made_by.version,
            weights_sha256=made_by.weights_sha256,
            detector=made_by.detector,
            detector_sha256=made_by.detector_sha256,
        ),
        work=save_work(WorkFile({1: overview.work}, {}, overview.calibration_sha256)),
        contents={name: save_content(known) for name, known in overview.fingerprints.items()},
        runs=[schema.RunOverview(grade=overview.grade, clock=clock, dropped=list(overview.dropped))],
    )


def _read_overview(archive: zipfile.ZipFile, take: Take) -> tuple[Overview, int]:
    """With the format that it was in."""
    content = _read(archive, OVERVIEW)
    version = msgspec.convert(content, schema.Header).format
    if version > schema.FORMAT:
        raise schema.NewerFormatError
    saved = format1.overview(content, take.is_video) if version == 1 else msgspec.convert(content, schema.Overview)
    file, made_by, run = load_work(saved.work), saved.made_by, saved.runs[0]
    overview = Overview(
        file.work,
        {name: load_content(each) for name, each in saved.contents.items()},
        file.calibration_sha256,
        Provenance(made_by.version, made_by.weights_sha256, made_by.detector, made_by.detector_sha256),
        run.grade,
        tuple(
            FileClock(
                f.view,
                f.file_sha256,
                f.start_s,
                f.fps,
                f.fps_recognised,
                f.own_fps,
                f.length_s,
                load_slow_motion(f.slow_motion),
            )
            for f in run.clock
        ),
        tuple(run.dropped),
    )
    return overview, version


def _write(archive: zipfile.ZipFile, name: str, content: object) -> None:
    def encode(value: Any) -> Any:
        return _put(archive, name, value) if isinstance(value, np.ndarray) else value.item()

    archive.writestr(name, json.dumps(msgspec.to_builtins(content, enc_hook=encode), indent=1))


def _put(archive: zipfile.ZipFile, part: str, array: Array) -> schema.Member:
    name = f"{part.removesuffix('.json')}/{len(archive.filelist)}.npy"
    with archive.open(name, "w", force_zip64=True) as member:
        np.lib.format.write_array(member, array, allow_pickle=False)
    return name


def _read(archive: zipfile.ZipFile, name: str) -> object:
    return json.loads(_member(archive, name))


def _get(archive: zipfile.ZipFile, name: schema.Member) -> Array:
    array: Array = np.lib.format.read_array(io.BytesIO(_member(archive, name)), allow_pickle=False)
    if array.dtype.kind not in "biuf":
        raise ValueError(f"{name} does not hold numbers")
    return array


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    # We never compress, so a small file cannot unpack into a huge one.
    if archive.getinfo(name).compress_type != zipfile.ZIP_STORED:
        raise ValueError(f"{name} is compressed")
    return archive.read(name)
