"""`kinefuse train`."""

import argparse
import os
from pathlib import Path
from typing import Any

from kinefuse.app.cli.progress import progress_bar
from kinefuse.core.common.frozen_build import require_pytorch
from kinefuse.core.settings import DEVICES, NETWORKS

TAKES = 80
ADAPTING_SHARE, RENDERING_SHARE = 0.25, 0.15
"""Of the progress bar."""


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not a whole number above zero")
    return int(text)


def add_motion_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--hold-out", default="hdm05_*", metavar="PATTERN", help="files kept for evaluation (%(default)s)"
    )
    parser.add_argument(
        "--generated", type=positive, default=200, metavar="N", help="generated clips of each sport (%(default)s)"
    )
    parser.add_argument("--seed", type=lambda text: abs(int(text)), default=0, metavar="N")
    parser.add_argument("--device", choices=DEVICES, default="auto")


def add_parser(commands: Any) -> None:
    parser = commands.add_parser("train", help="train the networks on motion capture")
    parser.add_argument("motion", type=Path, help="a folder of .npz and .bvh files")
    parser.add_argument("--out", type=Path, required=True, help="for weights and checkpoints; run again to resume")
    parser.add_argument("--networks", nargs="+", choices=NETWORKS, default=NETWORKS)
    parser.add_argument("--steps", type=positive, help="for each network, in place of the shipped weights' number")
    parser.add_argument(
        "--takes",
        type=lambda text: 0 if text == "0" else positive(text),
        metavar="N",
        help=f"takes to render and run the detector on ({TAKES}, or none without the render extra)",
    )
    parser.add_argument("--adapt", type=positive, metavar="ROUNDS", help="first adapt the detector (shipped: 46)")
    add_motion_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    require_pytorch("Training")
    from kinefuse.core.inference.device import choose_device
    from kinefuse.core.training.trainer import can_render, detected_takes, provide_detector, read_motion, train

    device, name = choose_device(args.device)
    captured = read_motion(args.motion, args.hold_out, matching=False)
    takes = TAKES * can_render() if args.takes is None else args.takes
    if not takes:
        print("No takes are rendered, so the networks will see only a simulated detector.")
    with progress_bar(f"Training on {name}") as reporter:
        adapted, detected = ADAPTING_SHARE * bool(args.adapt), ADAPTING_SHARE * bool(args.adapt) + RENDERING_SHARE
        provide_detector(args.out, captured, args.adapt, device, reporter.part(0, adapted))
        rendered = []
        if takes:
            os.environ["KINEFUSE_WEIGHTS"] = str(args.out)  # Detect with the detector that the networks will serve.
            part = reporter.part(adapted, detected)
            rendered = detected_takes(args.out / "takes", "train", takes, captured, device, part)
        train(
            captured,
            args.out,
            args.networks,
            rendered=rendered,
            steps=args.steps,
            seed=args.seed,
            generated=args.generated,
            device=device,
            reporter=reporter.part(detected if takes else adapted, 1),
        )
    print(f"The weights are in {args.out}. Set KINEFUSE_WEIGHTS to that folder to use them.")
    return 0
