"""The coach's own work on a take, which nothing could make again, and its JSON file."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Annotated, Any

import msgspec

from kinefuse.core.corrections import Corrections
from kinefuse.core.settings import Settings, ViewSettings

FORMAT = 1

Sha256 = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{64}\Z")]


class NewerFormatError(Exception):
    """The file is from a later version, and must be neither guessed at nor overwritten."""


@dataclass(frozen=True)
class Work:
    settings: Settings = field(default_factory=Settings)
    corrections: Corrections = field(default_factory=Corrections)


@dataclass(frozen=True)
class _Header:
    format: int


@dataclass(frozen=True)
class _File(_Header):
    settings: Settings
    corrections: Corrections
    calibration_sha256: Sha256 | None = None


def encode_work(work: Work, calibration_sha256: str | None) -> bytes:
    content = _File(FORMAT, replace(work.settings, calibration=None), work.corrections, calibration_sha256)
    return msgspec.json.format(msgspec.json.encode(content, enc_hook=lambda number: number.item()))


def decode_work(data: bytes) -> tuple[Work, str | None]:
    """The work and the hash of its calibration. Raises ValueError for a damaged file."""
    try:
        if msgspec.json.decode(data, type=_Header).format > FORMAT:
            raise NewerFormatError
        content = msgspec.json.decode(data, type=_File, dec_hook=lambda _type, _named: Path())
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from error
    return Work(replace(content.settings, calibration=None), content.corrections), content.calibration_sha256


def merge(base: Work, mine: Work, theirs: Work) -> Work:
    """`theirs` with the changes from `base` to `mine`. Where both set one value, `mine` wins; notes are joined."""
    views = _merge_views(base.settings, mine.settings, theirs.settings)
    settings = replace(_merge_fields(base.settings, mine.settings, theirs.settings), views=views)
    old, new, other = base.corrections, mine.corrections, theirs.corrections
    corrections = Corrections(
        keypoints=_merge_items(old.keypoints, new.keypoints, other.keypoints),
        swaps=_merge_items(old.swaps, new.swaps, other.swaps),
        events=_merge_items(old.events, new.events, other.events),
        bookmarks=_merge_items(old.bookmarks, new.bookmarks, other.bookmarks),
        notes=_merge_notes(old.notes, new.notes, other.notes),
    )
    return Work(settings, corrections)


def _merge_fields(base: Any, mine: Any, theirs: Any) -> Any:
    names = [item.name for item in fields(mine)]
    return replace(
        theirs, **{name: getattr(mine, name) for name in names if getattr(mine, name) != getattr(base, name)}
    )


def _merge_views(base: Settings, mine: Settings, theirs: Settings) -> Mapping[str, ViewSettings]:
    names = {*mine.views, *theirs.views}
    merged = {name: _merge_fields(base.view(name), mine.view(name), theirs.view(name)) for name in sorted(names)}
    return {name: view for name, view in merged.items() if name in mine.views or view != ViewSettings()}


def _merge_items(base: tuple[Any, ...], mine: tuple[Any, ...], theirs: tuple[Any, ...]) -> tuple[Any, ...]:
    if theirs == base:
        return mine
    kept = tuple(item for item in theirs if item in mine or item not in base)
    return kept + tuple(item for item in mine if item not in base and item not in kept)


def _merge_notes(base: str, mine: str, theirs: str) -> str:
    if theirs in (base, mine):
        return mine
    if mine == base:
        return theirs
    # Each window saves as its user types, so its earlier text is replaced where it still stands, not repeated.
    between_gaps = f"\n\n{theirs}\n\n"
    if base and f"\n\n{base}\n\n" in between_gaps:
        return between_gaps.replace(f"\n\n{base}\n\n", f"\n\n{mine}\n\n", 1)[2:-2]
    return "\n\n".join(text for text in (theirs, mine) if text)
