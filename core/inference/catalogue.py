"""Every third-party file, with its hash and its sources.

The set-up script reads this before anything is installed, so it imports only the standard library.
"""

import hashlib
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Asset:
    name: str
    """Its path in the model folder."""
    sha256: str
    url: str
    """Its maker's address."""
    package: str = ""
    """`npm:` or `pip:`, then a package that holds it too."""
    member: str = ""
    """Its path in that package."""

    def is_in(self, folder: Path) -> bool:
        """Whether the folder holds it, undamaged."""
        try:
            with (folder / self.name).open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest() == self.sha256
        except OSError:
            return False


_GOOGLE = "https://storage.googleapis.com/mediapipe-assets"
_POSE2SIM = "https://raw.githubusercontent.com/perfanalytics/pose2sim/f7b39c747b361ce2cef2304bd7d42dddd15b3d36"
_SAMPLE_FOLDER = "Pose2Sim/Demo_SinglePerson/videos"

LANDMARKS = Asset(
    "pose_landmark_heavy.tflite",
    "59e42d71bcd44cbdbabc419f0ff76686595fd265419566bd4009ef703ea8e1fe",
    f"{_GOOGLE}/pose_landmark_heavy.tflite?generation=1661875897944151",
    "npm:@mediapipe/pose@0.5.1675469404",
    "package/pose_landmark_heavy.tflite",
)
DETECTOR = Asset(
    "pose_detection.tflite",
    "9ba9dd3d42efaaba86b4ff0122b06f29c4122e756b329d89dca1e297fd8f866c",
    f"{_GOOGLE}/pose_detection.tflite",
    "pip:mediapipe==0.10.21",
    "mediapipe/modules/pose_detection/pose_detection.tflite",
)
YOLO = Asset(
    "yolo11n-pose.pt",
    "869e83fcdffdc7371fa4e34cd8e51c838cc729571d1635e5141e3075e9319dc0",
    "https://github.com/ultralytics/assets/releases/download/v8.3.0/yolo11n-pose.pt",
)
RTMPOSE = Asset(
    "rtmpose-m-halpe26.zip",
    "55b81170e236040b59fc792ad0a8315301ac4c079a3bdb1095d838aad3088d18",
    "https://download.openmmlab.com/mmpose/v1/projects/rtmposev1/onnx_sdk/"
    "rtmpose-m_simcc-body7_pt-body7-halpe26_700e-256x192-4d3e73dd_20230605.zip",
)
VITPOSE = Asset(
    "vitpose-base-simple.safetensors",
    "85375373893ddd3641f3912821073e53f5435f9e966e1dca59d004454bfe4fdf",
    "https://huggingface.co/usyd-community/vitpose-base-simple/resolve/"
    "a93ac0c67e0b7e2c55287d21d4c460c8f3c54d45/model.safetensors",
)
SAMPLE = tuple(
    Asset(
        f"sample/{name}",
        sha256,
        f"{_POSE2SIM}/{_SAMPLE_FOLDER}/{name}",
        "pip:pose2sim==0.10.49",
        f"{_SAMPLE_FOLDER}/{name}",
    )
    for name, sha256 in {
        "cam01.mp4": "cf4f2816c86bea4bfbea255333d8626ff32a3ecabdab8b0fb147cea9167fde3a",
        "cam02.mp4": "94ff87cf978b8406e8aa36ab3c5362e72848994e87652f0dc7a33c315e8e0442",
        "cam03.mp4": "b8b329f832f178f27ecb78d024d5026b96c6adb36c387bfe2c0af85eab8a11ca",
        "cam04.mp4": "b5c0e7863fd70d008e7178d3c556b045b0ea5f78fcd61ca548a0b2e807e641f7",
    }.items()
)
