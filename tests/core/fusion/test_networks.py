from dataclasses import replace

import numpy as np
import pytest
import torch

from kinefuse.core.common.progress import SILENT
from kinefuse.core.errors import KinefuseError
from kinefuse.core.fusion.alignment import geometric_confidence
from kinefuse.core.fusion.features import FEATURES, FRAMES, POSITIONS, SCORES, window_rows
from kinefuse.core.fusion.lifting import lift_views
from kinefuse.core.fusion.networks.attention import Attention
from kinefuse.core.fusion.networks.files import MODULES, as_function, read_network
from kinefuse.core.fusion.networks.fusionformer import FusionFormer, MlpExtractor
from kinefuse.core.fusion.runtime import trained
from kinefuse.core.inference.device import on_device
from kinefuse.core.inference.weights import in_batches, weights_folder
from kinefuse.core.pipeline import reconstruct
from kinefuse.core.settings import Settings, ViewSettings
from kinefuse.core.skeleton import ANKLES, HEELS, OTHER_SIDE, TOES
from kinefuse.core.sync.series import KeypointSeries
from kinefuse.core.sync.synchronise import SyncedView
from kinefuse.core.training.evaluation.scoring import shape_error_mm
from kinefuse.core.training.simulation.detector import Faults
from tests.scenes import JOG, make, rigs, scene, score, solved

RNG = np.random.default_rng(0)


def attention(views, present):
    inputs = np.random.default_rng(0).normal(size=(30, 5, 17, POSITIONS + SCORES))[:, views]
    return trained("attention")(inputs[..., :POSITIONS], inputs[..., POSITIONS:], present)


def fusionformer(views, present):
    inputs = np.random.default_rng(0).normal(size=(30, 5, 17, FEATURES))[:, views]
    return trained("fusionformer")(inputs, present, window_rows(np.arange(30), 1))


@pytest.mark.parametrize("network", [attention, fusionformer])
def test_the_order_of_views_does_not_matter_and_a_masked_one_is_as_good_as_absent(network):
    three = network([0, 1, 2], np.ones((30, 3)))
    shuffled = network([2, 4, 0, 1], np.tile([1, 0, 1, 1], (30, 1)))
    assert np.abs(three).max() > 1e-3
    assert np.allclose(shuffled[:, [2, 3, 0, 4]], three, atol=1e-5)


@pytest.mark.parametrize("network", [Attention(), FusionFormer(), FusionFormer(extractor=MlpExtractor)])
def test_the_networks_are_small(network):
    assert sum(weights.numel() for weights in network.parameters()) < 2e6


def test_fusionformers_decoder_is_the_plain_one_on_each_view():
    network, poses, fused = FusionFormer().eval(), torch.randn(2, 3, FRAMES, 64), torch.randn(2, 3 * FRAMES, 64)
    ours = network._decode(poses, fused, torch.zeros(6, FRAMES, dtype=bool), torch.zeros(2, 3 * FRAMES, dtype=bool))
    assert torch.allclose(ours, torch.stack([network.decoder(view, fused) for view in poses.unbind(1)], 1), atol=1e-5)


def test_a_window_skips_missing_frames():
    assert window_rows(np.array([0, 1, 2, 4, 6]), 2, 3).tolist() == [
        [-1, 0, 2],
        [-1, 1, -1],
        [0, 2, 3],
        [2, 3, 4],
        [3, 4, -1],
    ]


def test_a_view_is_least_confident_along_its_line_of_sight():
    assert geometric_confidence(np.eye(3)).tolist() == [1, 1, 0]
    result = reconstruct(make(JOG, rigs(0, 90, kind="panning")).views, Settings(method="attention"))
    assert [np.nanmean(view.confidence, axis=0).argmin() for view in result.views] == [2, 0]


@pytest.mark.parametrize("method", ["attention", "fusionformer"])
def test_fusion_clearly_beats_one_view_and_refines_each(method):
    take, mono, fused = (
        scene("sprint-fixed-4"),
        solved("sprint-fixed-4", 0, "mono"),
        solved("sprint-fixed-4", 0, method),
    )
    assert score(take, fused)["shape_mm"] < min(20, 0.7 * score(take, mono)["shape_mm"])
    assert fused.camera_model == "none" and [view.name for view in mono.views] == [view.name for view in fused.views]
    truth = take.clip.joints_m[::2][: len(fused.motion.time_s)]
    for view in fused.views:
        seen = np.isfinite(view.refined_m[:, 0, 0])
        assert shape_error_mm(view.refined_m[seen], truth[seen]) < 0.8 * shape_error_mm(
            view.lifted_m[seen], truth[seen]
        )


@pytest.mark.parametrize("rate_hz", [24, 240])
def test_fusionformer_takes_any_rate_eight_views_and_missing_frames(rate_hz):
    take = make(
        lambda rng: replace(
            clip := JOG(rng), joints_m=clip.joints_m[:200], world_from_pelvis=clip.world_from_pelvis[:200]
        ),
        rigs(*range(20, 360, 45), rate_hz=rate_hz),
    )
    take.views[3].points_px[5:12] = np.nan
    assert score(take, reconstruct(take.views, Settings(method="fusionformer")))["shape_mm"] < 16


@pytest.mark.parametrize("name", MODULES)
def test_torch_as_a_gpu_runs_it_agrees_with_openvino(name):
    inputs = [RNG.normal(size=[5 if size < 0 else size for size in shape]) for shape in MODULES[name][1]]
    if name == "attention":
        inputs[2] = np.tri(5)
    if name == "fusionformer":
        inputs[1:] = np.tri(5), window_rows(np.arange(5), 1)
    in_torch = as_function(read_network(weights_folder() / f"{name}.safetensors"))
    assert np.allclose(trained(name)(*inputs), in_torch(*inputs), atol=2e-3, rtol=2e-3)


@pytest.mark.parametrize(("device", "suffix"), [("cpu", "xml"), ("cuda", "safetensors")])
def test_damaged_weights_are_named(tmp_path, device, suffix):
    (tmp_path / f"attention.{suffix}").write_bytes(b"half a download")
    with pytest.raises(KinefuseError, match=rf"attention\.{suffix}"):
        trained("attention", device, tmp_path)


def test_a_batch_shrinks_until_it_fits_the_gpu():
    def doubler(room):
        @on_device()
        def network(rows):
            if len(rows) > room:
                raise torch.OutOfMemoryError("CUDA out of memory.")
            return 2 * rows

        return network

    assert in_batches(doubler(3), np.arange(11), batch=64).tolist() == list(range(0, 22, 2))
    with pytest.raises(KinefuseError, match="memory"):
        in_batches(doubler(0), np.arange(11), batch=64)


def lifted(view):
    synced = SyncedView(KeypointSeries.of(view, ViewSettings()), 0.0, 1.0, False)
    return lift_views([synced], trained("lifter"), SILENT)[0]


def test_a_mirror_image_lifts_to_the_mirrored_pose():
    view = make(JOG, rigs(50)).views[0]
    flipped = view.points_px[:, OTHER_SIDE] * [-1, 1] + [view.size_px[0], 0]
    mirror = lifted(replace(view, points_px=flipped, score=view.score[:, OTHER_SIDE]))
    assert np.allclose(mirror.lifted.pose_m[:, OTHER_SIDE] * [-1, 1, 1], lifted(view).lifted.pose_m, atol=1e-4)


def test_a_foot_on_the_wrong_leg_is_put_back_and_doubted():
    view = make(JOG, rigs(70, kind="panning"), faults=Faults(0.005, 0.003, 0, 0)).views[0]
    row = 60 + np.linalg.norm(np.diff(view.points_px[60:100, ANKLES], axis=1), axis=-1).argmax()
    points, foot = view.points_px.copy(), np.array([ANKLES[0], HEELS[0], TOES[0]])
    points[row : row + 2, foot] = points[row : row + 2, foot + 1]
    series = lifted(replace(view, points_px=points)).series
    before, after = (
        np.linalg.norm((x - view.points_px)[row, foot], axis=-1) for x in (points, series.to_pixels(series.points))
    )
    assert (after < 0.3 * before).all()
    assert series.sigma_m[row, ANKLES[0]] > 1.5 * np.median(series.sigma_m[:, ANKLES[0]])
