"""An export as a whole: what it will write, replace and remove, and doing so."""

from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from kinefuse.core.analysis.result import Analysis
from kinefuse.core.common.files import atomic_write, writing
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.export import manifest
from kinefuse.core.export.excerpt import Excerpt, cut
from kinefuse.core.export.formats import FORMATS, SPEED_RANGE, Request
from kinefuse.core.export.manifest import Entry
from kinefuse.core.export.summary import summary_digest
from kinefuse.core.export.writers import CAMERAS, Job, jobs

OUR_CAMERAS = "cameras.kinefuse.toml"


@dataclass(frozen=True)
class Plan:
    folder: Path
    excerpt: Excerpt
    jobs: tuple[Job, ...]
    replaced: tuple[str, ...]
    """The files that are there already."""
    stale: tuple[str, ...]
    """Files of an earlier export, unchanged since, that show another result. They are removed."""
    notices: tuple[str, ...]
    finished: bool
    """Every file is there already, showing this very result."""
    result: str
    kept: dict[str, Entry]

    @property
    def files(self) -> list[Path]:
        return [self.folder / job.name for job in self.jobs]


def plan_export(analysis: Analysis, folder: Path, request: Request) -> Plan:
    """Look, and change nothing."""
    _check(request)
    excerpt = cut(analysis, request.range_s)
    result = summary_digest(excerpt)
    with writing(folder):
        recorded = {name: entry for name, entry in manifest.read_ledger(folder).items() if (folder / name).is_file()}
        ours = {name: entry for name, entry in recorded.items() if manifest.digest(folder / name) == entry.sha256}
        planned, notices = _spare_inputs(analysis, folder, list(jobs(excerpt, request)), ours)
        replaced = tuple(job.name for job in planned if (folder / job.name).exists())
        inputs = _inputs(analysis)
        others = {name for name in recorded if name not in replaced and (folder / name).resolve() not in inputs}
    outdated = sorted(name for name in others if recorded[name].result != result)
    notices += [
        f"{name} shows an earlier result, but was edited, so it is kept." for name in outdated if name not in ours
    ]
    stale = tuple(name for name in outdated if name in ours)
    finished = not stale and all(
        job.name in ours and ours[job.name] == _entry(job, result, ours[job.name].sha256) for job in planned
    )
    kept = {name: entry for name, entry in recorded.items() if name not in (*replaced, *stale)}
    return Plan(folder, excerpt, tuple(planned), replaced, stale, tuple(notices), finished, result, kept)


def carry_out(plan: Plan, reporter: Reporter = SILENT) -> list[Path]:
    """Write every file beside its place, and only then move them in, so that a failure leaves the earlier export."""
    for name in (*plan.replaced, *plan.stale):
        with writing(plan.folder / name), suppress(FileNotFoundError):
            (plan.folder / name).open("r+b").close()  # A locked file is found before anything is replaced.
    entries, done, total = dict(plan.kept), 0.0, sum(job.effort for job in plan.jobs)
    with ExitStack() as stack:
        for job in plan.jobs:
            part = reporter.part(done / total, (done + job.effort) / total)
            part(f"Writing {job.name}", 0.0)
            draft = stack.enter_context(atomic_write(plan.folder / job.name))
            job.write(draft, part)
            entries[job.name], done = _entry(job, plan.result, manifest.digest(draft)), done + job.effort
        stack.enter_context(atomic_write(plan.folder / manifest.NAME)).write_bytes(manifest.encode_ledger(entries))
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
    if not SPEED_RANGE[0] <= request.speed <= SPEED_RANGE[1]:
        raise KinefuseError(f"The video's speed must be from {SPEED_RANGE[0]:g} to {SPEED_RANGE[1]:g}.")


def _inputs(analysis: Analysis) -> set[Path]:
    calibration = analysis.settings.calibration
    return {path.resolve() for path in (*analysis.take.sources.values(), *([calibration] if calibration else []))}


def _spare_inputs(
    analysis: Analysis, folder: Path, planned: list[Job], ours: dict[str, Entry]
) -> tuple[list[Job], list[str]]:
    """An export into the take's own folder must not overwrite the take, or the lab's calibration."""
    inputs, kept, notices = _inputs(analysis), [], []
    for job in planned:
        path = folder / job.name
        if job.name == CAMERAS and path.exists() and (job.name not in ours or path.resolve() in inputs):
            notices.append(f"{path} is kept as it is. This result's cameras are in {OUR_CAMERAS}.")
            kept.append(replace(job, name=OUR_CAMERAS))
        elif path.resolve() not in inputs:
            kept.append(job)
        elif not job.name.startswith("keypoints/"):
            raise KinefuseError(f"{path} is one of the take's own files. Export to another folder.")
    return kept, notices


def _entry(job: Job, result: str, sha256: str) -> Entry:
    return Entry(result, job.options, sha256)
