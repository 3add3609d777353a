import threading

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from kinefuse.app.cli import main
from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import CancelledError, KinefuseError
from kinefuse.core.fusion.networks.files import read_network
from kinefuse.core.fusion.networks.sides import SidesNetwork
from kinefuse.core.settings import NETWORKS
from kinefuse.core.skeleton import SEGMENTS, body_size
from kinefuse.core.training import loop
from kinefuse.core.training.bodies import exaggerate
from kinefuse.core.training.evaluation import ablations
from kinefuse.core.training.filming import Corpus
from kinefuse.core.training.library import Library
from kinefuse.core.training.losses import sides_loss
from kinefuse.core.training.trainer import read_motion, train


@pytest.fixture(scope="module")
def clips(motion_folder):
    return read_motion(motion_folder, "hdm05_*", matching=False)


def test_the_command_trains_every_network_and_the_product_uses_them(motion_folder, tmp_path, monkeypatch, capsys):
    assert (
        main(["train", str(motion_folder), "--out", str(tmp_path), "--steps", "2", "--generated", "1", "--takes", "0"])
        == 0
    )
    for name in NETWORKS:
        assert {x.dtype for x in load_file(tmp_path / f"{name}.safetensors").values()} == {torch.float16}

    def one_view_error():
        capsys.readouterr()
        assert main(["evaluate", str(motion_folder), "--methods", "mono", "--views", "1"]) == 0
        return float(capsys.readouterr().out.splitlines()[1].split()[3])

    shipped = one_view_error()
    monkeypatch.setenv("KINEFUSE_WEIGHTS", str(tmp_path))
    assert one_view_error() > 1.5 * shipped


def test_a_stopped_run_resumes_to_the_same_weights_and_has_learnt(clips, tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "CHECKPOINT_EVERY", 10)
    monkeypatch.setattr(loop, "WARM_UP", 5)
    options, cancel = {"steps": 30, "generated": 1}, threading.Event()
    train(clips, tmp_path / "whole", ["sides"], **options)
    with pytest.raises(CancelledError):
        train(
            clips,
            tmp_path / "broken",
            ["sides"],
            **options,
            reporter=Reporter(lambda _, done: done > 0.5 and cancel.set(), cancel),
        )
    seen = []
    train(clips, tmp_path / "broken", ["sides"], **options, reporter=Reporter(lambda _, done: seen.append(done)))
    assert seen[1] == pytest.approx(1 / 3)
    assert (tmp_path / "whole/sides.safetensors").read_bytes() == (tmp_path / "broken/sides.safetensors").read_bytes()
    with pytest.raises(KinefuseError, match="seed 0"):
        train(clips, tmp_path / "broken", ["sides"], **options, seed=1)
    torch.manual_seed(0)
    networks = SidesNetwork(), read_network(tmp_path / "whole/sides.safetensors")
    before, after = (
        sides_loss(network, Corpus(Library.of([(1, clips)])), np.random.default_rng(0)) for network in networks
    )
    assert after < 0.8 * before


def test_held_out_files_are_never_trained_on(motion_folder, clips):
    (held_out,) = read_motion(motion_folder, "hdm05_*", matching=True)
    assert len(clips) == 1 and not np.allclose(clips[0].joints_m, held_out.joints_m)


def test_drawn_bodies_differ_but_have_one_size(clips):
    joints, _ = Library.of([(1, clips)]).draw(200, np.zeros(1), np.random.default_rng(0))
    near, far = SEGMENTS["thigh"]
    assert (
        np.ptp(body_size(joints)) < 1e-4 < 0.015 < np.linalg.norm(joints[:, 0, near] - joints[:, 0, far], axis=-1).std()
    )


def test_exaggeration_swings_further_with_the_same_bones(clips):
    near, far = SEGMENTS["thigh"]
    plain, big = (c.joints_m[:, far] - c.joints_m[:, near] for c in (clips[0], exaggerate(clips[0], 1.3)))
    assert np.allclose(np.linalg.norm(plain, axis=-1), np.linalg.norm(big, axis=-1))
    assert np.ptp(big[..., 0]) > 1.15 * np.ptp(plain[..., 0])


def test_more_views_evaluate_better(motion_folder, capsys):
    assert main(["evaluate", str(motion_folder), "--methods", "auto", "--views", "1", "3"]) == 0
    one, three = (np.array(line.split()[2:], float) for line in capsys.readouterr().out.splitlines()[1:3])
    assert (three < one).all()


def test_every_ablation_trains_and_is_scored(motion_folder, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(ablations, "TEST_POSES", 1)
    monkeypatch.setattr(ablations, "VIEW_COUNTS", (2,))
    assert main(["evaluate", str(motion_folder), "--ablations", str(tmp_path), "--steps", "1", "--generated", "1"]) == 0
    rows = {line[:48].strip(): float(line[48:]) for line in capsys.readouterr().out.splitlines()[1:]}
    assert rows.keys() > ablations.VARIANTS.keys()
    assert rows["aligned consensus, no network"] < rows["plain mean of the lifted poses"]
