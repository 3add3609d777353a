"""One of a day's videos, as sorting knows it; and why a file is none."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.chapters import chapters
from kinefuse.core.common.fingerprints import glimpse
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.takes.day import Stray
from kinefuse.core.takes.likeness import MOVEMENT, SOUND, Trace
from kinefuse.core.video.files import IMAGE_SUFFIXES, read_header
from kinefuse.core.video.glance import Movement, movement, scenery
from kinefuse.core.video.info import probe
from kinefuse.core.video.recording import Recording, read_recording
from kinefuse.core.video.sound import onset_strength

PHOTO_SUFFIXES = IMAGE_SUFFIXES | {".heic", ".heif", ".dng", ".webp"}
SHORTEST_S = 0.5
"""Of playing time. Less is a slip of the thumb."""
SAME_SCENERY = 0.4
"""The correlation from which two shots are from one spot. Different spots stay below 0.2."""
_WRITERS = ("handler_name", "major_brand", "com.android.version", "com.apple.quicktime.software", "firmware")
"""Tags that one camera writes alike in all its files."""
_EDITED = re.compile(r"IMG_E(\d{4})")


@dataclass(frozen=True, eq=False)
class Shot:
    """What takes decoding is read when it is first asked for."""

    path: Path
    recording: Recording
    duration_s: float
    """In real time, where the file says that it is slowed."""
    size_px: tuple[int, int]
    """The longer side first, however the phone was held."""
    make: tuple[object, ...]
    """Equal for the files of one camera, and of others like it."""
    has_sound: bool

    @property
    def stamp_s(self) -> float | None:
        return None if self.recording.time is None else self.recording.time.timestamp()

    @cached_property
    def sound(self) -> Trace | None:
        onsets = onset_strength(self.path, read_header(self.path).start_s, SOUND.rate_hz) if self.has_sound else None
        return None if onsets is None else SOUND.trace(onsets)

    @cached_property
    def movement(self) -> Movement:
        return movement(self.path)

    @cached_property
    def bounce(self) -> Trace | None:
        return MOVEMENT.trace(self.movement.sinking)

    @cached_property
    def scenery(self) -> Array:
        return scenery(self.path)

    def shares_scenery(self, other: "Shot") -> bool:
        return bool((self.scenery * other.scenery).sum(1).min() > SAME_SCENERY)


def read_shot(path: Path) -> Shot:
    header, info, recording = read_header(path), probe(path), read_recording(path)
    make = (recording.device, path.suffix.lower(), *(header.tags.get(key) for key in _WRITERS))
    duration_s = info.duration_s * info.rate_hz / info.capture_rate_hz
    return Shot(path, recording, duration_s, (max(info.size_px), min(info.size_px)), make, header.has_sound)


def read_shots(
    videos: Sequence[Path], reporter: Reporter = SILENT, earlier: Sequence[Shot] = ()
) -> tuple[list[Shot], list[Stray]]:
    """Those that can be of a run, in name order, and the others with their reasons."""
    shots, strays, known = [], [], {shot.path: shot for shot in earlier}
    originals: dict[str, Path] = {}
    for number, path in enumerate(sorted(videos, key=lambda path: (len(path.name), path))):  # A copy's is longer.
        reporter("Reading the files", number / len(videos))
        try:
            shot, original = known.get(path) or read_shot(path), originals.setdefault(glimpse(path), path)
        except KinefuseError as error:
            strays.append(Stray(path, str(error)))
            continue
        if original != path:
            strays.append(Stray(path, f"{path.name} is a copy of {original.name}."))
        elif reason := _why_no_run(path):
            strays.append(Stray(path, reason, is_usable=True))
        else:
            shots.append(shot)
    return sorted(shots, key=lambda shot: shot.path), strays


def photo_strays(paths: Sequence[Path]) -> list[Stray]:
    photos = [path for path in paths if path.suffix.lower() in PHOTO_SUFFIXES and not path.name.startswith(".")]
    return [Stray(path, f"{path.name} is a photo.") for path in photos]


def _why_no_run(path: Path) -> str:
    header = read_header(path)
    if not header.is_whole:
        return f"{path.name} was not copied whole. Copy it again."
    if any(key.startswith("com.apple.quicktime.live-photo") for key in header.tags):
        return f"{path.name} is part of a Live Photo."
    if (edited := _EDITED.fullmatch(path.stem)) and (original := path.with_stem(f"IMG_{edited[1]}")).exists():
        return f"{path.name} is the phone's edited copy of {original.name}."
    if 0 < header.duration_s < SHORTEST_S and len(chapters(path)) == 1:
        return f"{path.name} lasts only {header.duration_s:.1f} s."
    return ""
