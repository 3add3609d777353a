"""Run the networks over a take."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.fusion.alignment import Aligned, Lifted, align
from kinefuse.core.fusion.features import attention_input, fusionformer_input, steadied, window_rows, window_stride
from kinefuse.core.fusion.lifting import LiftedView, aim
from kinefuse.core.fusion.runtime import trained
from kinefuse.core.inference.weights import Network, in_batches
from kinefuse.core.skeleton import person_axes, rooted
from kinefuse.core.sync.synchronise import SyncedView

CHUNK = 1024
BATCH_VIEW_PAIRS = (4096, 128)
"""On a GPU, and on a CPU, where attention is quickest while it stays in the cache."""


@dataclass(frozen=True)
class Fused:
    """The networks' result at T moments for V views, at the standard height. NaN where a view sees nobody."""

    time_s: Array
    pose_m: Array
    """(T, 17, 3) in the person frame, as are the next three."""
    covariance: Array
    """(T, 17, 3, 3) a measure of the pose's error."""
    lifted_m: Array
    """(T, V, 17, 3)"""
    refined_m: Array
    aimed_from_person: Array
    """(T, V, 3, 3) to the virtual camera that looks at the pelvis."""
    camera_from_person: Array
    """(T, V, 3, 3) to the real camera, under the guessed focal length."""
    pelvis_cam_m: Array
    """(T, V, 3)"""

    @property
    def present(self) -> Array:
        """(T, V)"""
        present: Array = np.isfinite(self.pelvis_cam_m[..., 0])
        return present

    def at(self, rows: Array | slice) -> "Fused":
        return Fused(*(getattr(self, field.name)[rows] for field in fields(self)))


def fusion_network(method: str) -> str | None:
    """The geometry fit is as accurate after either network, so it follows the quicker one."""
    return {"mono": None, "auto": "attention"}.get(method, method)


@contextmanager
def loading_ahead(method: str, device: str) -> Iterator[None]:
    """Load the method's networks on another core during the block. A failure comes up again where they are used."""
    with ThreadPoolExecutor(1) as pool:
        pool.submit(trained, fusion_network(method) or "lifter", device)
        pool.submit(trained, "contacts")
        yield


def absent_views(views: Sequence[SyncedView], fused: Fused) -> dict[str, str]:
    """The reason to drop each view that misses this part of the take."""
    absent = [view.series.view for view, seen in zip(views, fused.present.T, strict=True) if not seen.any()]
    return {view.name: f"{view.source.name} does not show the athlete in this part of the take." for view in absent}


def fuse(views: Sequence[LiftedView], time_s: Array, method: str, device: str, reporter: Reporter) -> Fused:
    """The result at those of the times when some view sees the athlete. "mono" stops at the aligned consensus."""
    parts = []
    for start in range(0, len(time_s), CHUNK):
        reporter("Fusing the views", start / len(time_s))
        parts.append(_fuse_chunk(views, time_s[start : start + CHUNK], time_s[1] - time_s[0], method, device))
    found = [part for part in parts if part is not None]
    if not found:
        raise KinefuseError("No view shows the athlete in this part of the take.")
    return Fused(*(np.concatenate([getattr(part, field.name) for part in found]) for field in fields(Fused)))


def _fuse_chunk(views: Sequence[LiftedView], time_s: Array, step_s: float, method: str, device: str) -> Fused | None:
    def sample(values: Iterable[Array]) -> Array:
        return np.stack(
            [view.series.sample(x, time_s - view.offset_s) for view, x in zip(views, values, strict=True)], 1
        )

    distance = sample(view.distance_m for view in views)
    seen = np.isfinite(distance).any(1)
    if not seen.any():
        return None
    lifted = Lifted(*(sample(getattr(view.lifted, field.name) for view in views) for field in fields(Lifted)))
    aligned = align(replace(lifted, sigma_m=lifted.sigma_m.clip(1e-3)).at(np.flatnonzero(seen)))
    covariance = aligned.covariance
    if (name := fusion_network(method)) is None:
        refined, pose = aligned.lifted_m, aligned.consensus_m
    else:
        batch = max(1, BATCH_VIEW_PAIRS[device == "cpu"] // len(views) ** 2)
        if name == "fusionformer":
            stride = window_stride(1 / step_s)
            aligned = steadied(aligned, stride)
            corrections = _over_windows(trained(name, device), aligned, np.flatnonzero(seen), stride, 8 * batch)
        else:
            corrections = in_batches(trained(name, device), *attention_input(aligned), batch=batch)
        poses = aligned.consensus_m[:, None] + corrections[..., :3]
        covariance = covariance * np.exp(2 * corrections[:, -1, :, 3, None, None])
        refined, pose = poses[:, :-1], poses[:, -1]
    frame = person_axes(pose)[:, None]
    absent = np.where(aligned.present, 0, np.nan)[..., None, None]
    aimed_from_person = aligned.camera_from_person @ frame + absent
    camera_from_aimed = aim(sample(view.series.points for view in views)[seen])
    return Fused(
        time_s[seen],
        (rooted(pose) @ frame[:, 0]).astype(float),
        covariance,
        rooted(aligned.lifted_m) @ frame + absent,
        rooted(refined) @ frame + absent,
        aimed_from_person,
        camera_from_aimed @ aimed_from_person,
        camera_from_aimed[..., 2] * distance[seen, :, None],
    )


def _over_windows(network: Network, aligned: Aligned, steps: Array, stride: int, batch: int) -> Array:
    features = fusionformer_input(aligned, stride)

    def on_windows(rows: Array) -> Array:
        near = slice(rows[rows >= 0].min(), rows.max() + 1)
        return network(features[near], aligned.present[near], np.where(rows < 0, -1, rows - near.start))

    return in_batches(on_windows, window_rows(steps, stride), batch=batch)
