"""The set-up script's step inside the environment: fetch the named assets and YOLO, then print the model folder."""

import sys
from contextlib import suppress

from kinefuse.core.errors import KinefuseError
from kinefuse.core.inference.catalogue import DETECTOR, LANDMARKS, SAMPLE, YOLO
from kinefuse.core.inference.downloads import fetch, fetch_optional, model_folder


def main(words: list[str]) -> None:
    for maker in ((LANDMARKS, DETECTOR), SAMPLE):
        with suppress(KinefuseError):  # One wait for each maker; the script turns to the packages for the rest.
            for asset in maker:
                if asset.name in words:
                    fetch(asset)
    weights = fetch_optional(YOLO, retry="--retry" in words)
    if weights and ("--retry" in words or not any(weights.parent.glob(f"{weights.stem}.*.npz"))):
        from kinefuse.core.pose2d.detectors.yolo import converted

        converted(weights)
    print(model_folder())


if __name__ == "__main__":
    main(sys.argv[1:])
