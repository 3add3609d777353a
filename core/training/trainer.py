"""From a folder of motion capture to the weights of every network."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from kinefuse.core.common.files import atomic_write
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.fusion.networks.files import MODULES, as_function, read_network, write_network
from kinefuse.core.inference.catalogue import LANDMARKS
from kinefuse.core.inference.downloads import fetch
from kinefuse.core.inference.low_rank import merge_update
from kinefuse.core.inference.weights import weights_folder
from kinefuse.core.pose2d.detectors.blazepose import IDLE, UPDATE, read_landmark_model
from kinefuse.core.settings import NETWORKS
from kinefuse.core.training import losses
from kinefuse.core.training.batches import FUSION_BATCHES
from kinefuse.core.training.bvh import read_bvh
from kinefuse.core.training.contacts.gaits import training_gaits
from kinefuse.core.training.contacts.loss import contact_loss
from kinefuse.core.training.detector_adaptation import adapt_detector
from kinefuse.core.training.filming import Corpus, detectors_of
from kinefuse.core.training.idle_channels import IDLE_SCENES, IDLE_STILLS, write_idle_channels
from kinefuse.core.training.library import training_library
from kinefuse.core.training.loop import Plan, fit
from kinefuse.core.training.mocap import read_arrays
from kinefuse.core.training.rendering.detections import detect_take
from kinefuse.core.training.rendering.stills import render_stills
from kinefuse.core.training.rendering.takes import render_takes
from kinefuse.core.training.simulation.clip import Clip
from kinefuse.core.training.static_pose import calibrated

PLANS = {
    "sides": Plan(12_000, 2e-3),
    "lifter": Plan(45_000, 1e-3),
    "attention": Plan(7_000, 2e-3),
    "fusionformer": Plan(4_500, 2e-3),
    "contacts": Plan(3_500, 4e-3),
}
READERS = {".npz": read_arrays, ".bvh": read_bvh}


def read_motion(folder: Path, pattern: str, *, matching: bool) -> list[Clip]:
    """The clips of the files whose names match `pattern`, or of all the others."""
    paths = [path for path in sorted(folder.glob("[!.]*")) if path.suffix.lower() in READERS]
    clips = calibrated([READERS[path.suffix.lower()](path) for path in paths if path.match(pattern) == matching])
    if not clips:
        raise KinefuseError(f"{folder} has no motion {'in' if matching else 'outside'} files named {pattern}.")
    return clips


def can_render() -> bool:
    return all(map(find_spec, ("anny", "moderngl")))


def provide_detector(out: Path, captured: Sequence[Clip], rounds: int | None, device: str, reporter: Reporter) -> None:
    """Adapt BlazePose into `out` for so many rounds, or else give `out` the update in use, unless it has one."""
    if rounds:
        _require_renderer()
        (out / IDLE).unlink(missing_ok=True)
        adapt_detector(lambda: read_landmark_model(fetch(LANDMARKS)), out / UPDATE, captured, rounds, device, reporter)
        rng = np.random.default_rng(0)
        pictures = (still.picture for _ in range(IDLE_SCENES) for still in render_stills(rng, captured, IDLE_STILLS))
        write_idle_channels(merge_update(read_landmark_model(fetch(LANDMARKS)), out / UPDATE), pictures, out / IDLE)
    elif not (out / UPDATE).exists():
        for source in filter(Path.exists, (weights_folder() / name for name in (IDLE, UPDATE))):
            with atomic_write(out / source.name) as draft:
                shutil.copyfile(source, draft)


def detected_takes(
    folder: Path, split: str, count: int, captured: Sequence[Clip], device: str, reporter: Reporter
) -> list[Path]:
    """Render takes into `folder` and run the detector on them, going on from those that are there."""
    _require_renderer()
    takes: list[Path] = []
    for take in render_takes(folder, split, range(count), captured):
        reporter("rendering and detecting", len(takes) / count)
        detect_take(take, device)
        takes.append(take)
    return takes


def train(
    captured: Sequence[Clip],
    out: Path,
    networks: Sequence[str] = NETWORKS,
    *,
    rendered: Sequence[Path] = (),
    steps: int | None = None,
    seed: int = 0,
    generated: int = 200,
    device: str = "cpu",
    reporter: Reporter = SILENT,
) -> None:
    """Write each network's weights into `out`, going on from any checkpoints there.

    `rendered` are takes with their detections. Without any, only the simulated detector is seen.
    """
    reporter("generating motion", 0)

    @cache
    def corpus() -> Corpus:
        return Corpus(training_library(captured, np.random.default_rng(seed), generated), detectors_of(rendered))

    def loss_of(name: str, network: nn.Module) -> Callable[[np.random.Generator], Tensor]:
        if name == "contacts":
            return partial(contact_loss, network, training_gaits(captured, np.random.default_rng(seed), generated))
        if name in losses.OF_ONE_VIEW:
            return partial(losses.OF_ONE_VIEW[name], network, corpus())
        lifter = as_function(read_network(out / "lifter.safetensors").to(device))
        return lambda rng: losses.fusion_loss(network, FUSION_BATCHES[name](lifter, corpus(), rng))

    for index, name in enumerate(chosen := [name for name in PLANS if name in networks]):
        torch.manual_seed(seed)
        network = MODULES[name][0]().to(device)
        plan = replace(PLANS[name], seed=seed, steps=steps or PLANS[name].steps)
        part = reporter.part(index / len(chosen), (index + 1) / len(chosen))
        fit(network, loss_of(name, network), plan, out / f"{name}.checkpoint", part)
        write_network(network, out / f"{name}.safetensors")


def _require_renderer() -> None:
    if not can_render():
        raise KinefuseError('Rendering needs anny and moderngl. In Kinefuse\'s folder, run: pip install ".[render]"')
