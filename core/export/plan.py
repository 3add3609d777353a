"""An export as a whole: what it will write, replace and remove, and doing so."""

from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from kinefuse.core.analysis.result import Analysis
from kinefuse.core.common.files import atomic_write, writing
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.export import manifest
from kinefuse.core.export.excerpt import Excerpt, cut
from kinefuse.core.export.formats import FORMATS, SPEED_RANGE, SPEED_UNITS, Request
from kinefuse.core.export.manifest import ManifestEntry
from kinefuse.core.export.names import Naming, name_prefix
from kinefuse.core.export.summary import summary_digest
from kinefuse.core.export.writers import CAMERAS, OutputFile, outputs

OUR_CAMERAS = "cameras.kinefuse.toml"


@dataclass(frozen=True)
class ExportPlan:
    folder: Path
    excerpt: Excerpt
    outputs: tuple[OutputFile, ...]
    replaced: tuple[str, ...]
    """The files that are there already."""
    stale: tuple[str, ...]
    """Files of an earlier export, unchanged since, that show another result. They are removed."""
    notices: tuple[str, ...]
    finished: bool
    """Every file is there already, showing this very result."""
    result: str
    kept: dict[str, ManifestEntry]
    naming: Naming

    @property
    def files(self) -> list[Path]:
        return [self.folder / output.name for output in self.outputs]


def plan_export(analysis: Analysis, folder: Path, request: Request) -> ExportPlan:
    """Look, and change nothing."""
    _check(request)
    excerpt = cut(analysis, request.range_s, speed_unit=request.speed_unit)
    prefix = name_prefix(excerpt.athlete, excerpt.recorded, excerpt.take_name) * request.named
    plans = (_plan(excerpt, folder, request, Naming(prefix, copy)) for copy in count(1))
    return next(plan for plan in plans if not (request.keep_existing and (plan.replaced or plan.stale)))


def _plan(excerpt: Excerpt, folder: Path, request: Request, naming: Naming) -> ExportPlan:
    analysis, result = excerpt.analysis, summary_digest(excerpt)
    with writing(folder):
        recorded = {name: entry for name, entry in manifest.read_manifest(folder).items() if (folder / name).is_file()}
        ours = {name: entry for name, entry in recorded.items() if manifest.digest(folder / name) == entry.sha256}
        planned, notices = _spare_inputs(analysis, folder, outputs(excerpt, request, naming), ours)
        replaced = tuple(output.name for output in planned if (folder / output.name).exists())
        inputs = _inputs(analysis)
        others = {name for name in recorded if name not in replaced and (folder / name).resolve() not in inputs}
    outdated = sorted(
        name for name in others if recorded[name].result != result and recorded[name].naming == naming.key
    )
    notices += [
        f"{name} shows an earlier result, but was edited, so it is kept." for name in outdated if name not in ours
    ]
    stale = tuple(name for name in outdated if name in ours)
    finished = not stale and all(
        output.name in ours and ours[output.name] == _entry(output, result, ours[output.name].sha256, naming)
        for output in planned
    )
    kept = {name: entry for name, entry in recorded.items() if name not in (*replaced, *stale)}
    return ExportPlan(folder, excerpt, tuple(planned), replaced, stale, tuple(notices), finished, result, kept, naming)


def carry_out(plan: ExportPlan, reporter: Reporter = SILENT) -> list[Path]:
    """Write every file beside its place, and only then move them in, so that a failure leaves the earlier export."""
    for name in (*plan.replaced, *plan.stale):
        with writing(plan.folder / name), suppress(FileNotFoundError):
            (plan.folder / name).open("r+b").close()  # A locked file is found before anything is replaced.
    entries, done, total = dict(plan.kept), 0.0, sum(output.effort for output in plan.outputs)
    with ExitStack() as stack:
        for output in plan.outputs:
            part = reporter.part(done / total, (done + output.effort) / total)
            part(f"Writing {output.name}", 0.0)
            draft = stack.enter_context(atomic_write(plan.folder / output.name))
            output.write(draft, part)
            entries[output.name] = _entry(output, plan.result, manifest.digest(draft), plan.naming)
            done += output.effort
        stack.enter_context(atomic_write(plan.folder / manifest.NAME)).write_bytes(manifest.encode_manifest(entries))
        reporter("Finishing", 1.0)
    for name in plan.stale:
        with writing(plan.folder / name):
            (plan.folder / name).unlink(missing_ok=True)
    return plan.files


def export(analysis: Analysis, folder: Path, request: Request | None = None, reporter: Reporter = SILENT) -> list[Path]:
    """Write the files into `folder`, replacing what is there. Raises KinefuseError or CancelledError."""
    return carry_out(plan_export(analysis, folder, request or Request()), reporter)


def _check(request: Request) -> None:
    if unknown := [name for name in request.formats if name not in FORMATS]:
        raise KinefuseError(f"There is no format called {unknown[0]!r}. Choose from {', '.join(FORMATS)}.")
    if request.speed_unit not in SPEED_UNITS:
        raise KinefuseError(f"Speeds cannot be given in {request.speed_unit!r}. Choose from {', '.join(SPEED_UNITS)}.")
    if not SPEED_RANGE[0] <= request.speed <= SPEED_RANGE[1]:
        raise KinefuseError(f"The video's speed must be from {SPEED_RANGE[0]:g} to {SPEED_RANGE[1]:g}.")


def _inputs(analysis: Analysis) -> set[Path]:
    calibration = analysis.settings.calibration
    return {path.resolve() for path in (*analysis.take.sources.values(), *([calibration] if calibration else []))}


def _spare_inputs(
    analysis: Analysis, folder: Path, planned: list[OutputFile], ours: dict[str, ManifestEntry]
) -> tuple[list[OutputFile], list[str]]:
    """An export into the take's own folder must not overwrite the take, or the lab's calibration."""
    inputs, kept, notices = _inputs(analysis), [], []
    for output in planned:
        path = folder / output.name
        if output.name == CAMERAS and path.exists() and (output.name not in ours or path.resolve() in inputs):
            notices.append(f"{path} is kept as it is. This result's cameras are in {OUR_CAMERAS}.")
            kept.append(replace(output, name=OUR_CAMERAS))
        elif path.resolve() not in inputs:
            kept.append(output)
        elif "/" not in output.name:
            raise KinefuseError(f"{path} is one of the take's own files. Export to another folder.")
    return kept, notices


def _entry(output: OutputFile, result: str, sha256: str, naming: Naming) -> ManifestEntry:
    return ManifestEntry(result, output.options, sha256, naming.key)
