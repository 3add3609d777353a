"""`kinefuse evaluate`."""

import argparse
from pathlib import Path
from typing import Any

from kinefuse.app.cli.progress import progress_bar
from kinefuse.app.cli.train import add_motion_options, positive
from kinefuse.core.common.frozen_build import require_pytorch
from kinefuse.core.settings import METHODS


def add_parser(commands: Any) -> None:
    parser = commands.add_parser("evaluate", help="measure the methods on held-out motion capture")
    parser.add_argument(
        "motion", type=Path, help="a folder of .npz and .bvh files, or of VideoPose3D's Human3.6M files"
    )
    parser.add_argument("--methods", nargs="+", choices=METHODS, default=METHODS)
    parser.add_argument("--views", nargs="+", type=positive, default=[1, 2, 4, 6], metavar="N")
    parser.add_argument("--clips", type=positive, default=20, metavar="N", help="held-out clips to film (%(default)s)")
    task = parser.add_mutually_exclusive_group()
    task.add_argument("--human36m", metavar="KEYPOINTS", help="read data_2d_h36m_KEYPOINTS.npz, such as gt")
    task.add_argument("--ablations", type=Path, metavar="DIR", help="train and compare the papers' variants in DIR")
    task.add_argument("--rendered", type=Path, metavar="DIR", help="render the clips into DIR, and run the detector")
    parser.add_argument("--steps", type=positive, default=800, help="for each ablation (%(default)s)")
    add_motion_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    require_pytorch("Evaluating on motion capture")
    return _ablations(args) if args.ablations else _rendered(args) if args.rendered else _methods(args)


def _methods(args: argparse.Namespace) -> int:

    from kinefuse.core.training.evaluation.human36m import read_human36m
    from kinefuse.core.training.evaluation.methods import evaluate, simulated_trials
    from kinefuse.core.training.trainer import read_motion

    clips = [] if args.human36m else read_motion(args.motion, args.hold_out, matching=True)
    trials = (
        simulated_trials(clips, args.clips, max(args.views), args.seed)
        if clips
        else read_human36m(args.motion, args.human36m)
    )
    with progress_bar("Evaluating") as reporter:
        scores = evaluate(trials, args.methods, args.views, args.device, reporter)
    print(f"{'method':14}{'views':>6}{'MPJPE mm':>10}{'P-MPJPE mm':>12}{'angles deg':>12}")
    for score in scores:
        print(f"{score.method:14}{score.views:6}{score.mpjpe_mm:10.1f}{score.p_mpjpe_mm:12.1f}{score.angle_deg:12.1f}")
    return 0


def _rendered(args: argparse.Namespace) -> int:
    from kinefuse.core.inference.device import choose_device
    from kinefuse.core.training.evaluation.rendered import evaluate_rendered
    from kinefuse.core.training.trainer import detected_takes, read_motion

    held_out = read_motion(args.motion, args.hold_out, matching=True)
    with progress_bar("Evaluating") as reporter:
        takes = detected_takes(args.rendered, "test", args.clips, held_out, args.device, reporter.part(0, 0.9))
        errors = evaluate_rendered(takes, choose_device(args.device)[0], reporter.part(0.9, 1))
    print("P-MPJPE mm")
    for step, error in errors.items():
        print(f"{step:48}{error:6.1f}")
    return 0


def _ablations(args: argparse.Namespace) -> int:
    from kinefuse.core.inference.device import choose_device
    from kinefuse.core.training.evaluation.ablations import VIEW_COUNTS, ablate
    from kinefuse.core.training.trainer import read_motion

    captured, held_out = (read_motion(args.motion, args.hold_out, matching=matching) for matching in (False, True))
    device = choose_device(args.device)[0]
    print(f"{'P-MPJPE mm, by views':48}", *(f"{count:6}" for count in VIEW_COUNTS))
    with progress_bar("Ablations") as reporter:
        for name, errors in ablate(
            captured, held_out, args.ablations, args.steps, args.seed, args.generated, device, reporter
        ):
            print(f"{name:48}", *(f"{error:6.1f}" for error in errors), flush=True)
    return 0
