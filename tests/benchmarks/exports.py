"""How long the exports of a simulated 10 s sprint take, and how long the export dialog stalls the window.

xvfb-run -a python -m tests.benchmarks.exports [--rate 60]
"""

import argparse
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from kinefuse.core.biomechanics.body import fit_body
from kinefuse.core.export.formats import DEFAULT_FORMATS, VIDEO_FORMATS, Request
from kinefuse.core.export.plan import export
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.takes import VirtualCamera
from tests.footage import texture, write_video
from tests.results import analysis_of

SIZE = (1920, 1080)


def make_take(folder, rate_hz):
    """Four 1080p views of one moving texture, with keyframes a second apart as a phone writes them."""
    clip = run(np.random.default_rng(0), speed_m_s=9, duration_s=10, rate_hz=rate_hz, treadmill=True)
    rigs = [VirtualCamera(azimuth, "fixed", rate_hz, size_px=SIZE) for azimuth in (40, 100, 215, 290)]
    video = folder / "footage.mp4"
    if not video.exists():
        scene = texture((SIZE[0] + len(clip.time_s), SIZE[1]))
        frames = (scene[:, shift : shift + SIZE[0]] for shift in range(len(clip.time_s)))
        write_video(video, frames, rate_hz, preset="superfast", crf="23", g=str(rate_hz))
    analysis = analysis_of(clip, folder / "take", rigs=rigs, video=video, noise_m=0.008)
    return replace(analysis, reconstruction=fit_body(analysis.reconstruction))


def time_files(analysis, folder):
    """The first export of a process also loads the libraries and finds the fonts."""
    videos = ((name, (name,)) for name in VIDEO_FORMATS)
    for label, formats in (("default formats", DEFAULT_FORMATS), ("again", DEFAULT_FORMATS), *videos):
        wall, cpu = time.perf_counter(), time.process_time()
        export(analysis, folder / label, Request(formats))
        print(f"{label}: {time.perf_counter() - wall:.2f} s, {time.process_time() - cpu:.2f} s of CPU", flush=True)


def time_dialog(analysis, folder):
    from PySide6.QtWidgets import QApplication

    from kinefuse.app.gui.export.dialog import ExportDialog
    from kinefuse.app.gui.state.preferences import Preferences

    application = QApplication([])
    dialog = ExportDialog(analysis, Preferences(application))
    dialog.form.folder.setText(str(folder / "dialog"))
    dialog.show()
    application.processEvents()
    for label in ("preview", "export"):
        ticks = [time.perf_counter()]
        while dialog.busy:
            application.processEvents()
            time.sleep(0.002)
            ticks.append(time.perf_counter())
        print(f"dialog's {label}: longest stall {1000 * np.diff(ticks).max():.0f} ms")
        if label == "preview":
            dialog.export_button.click()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rate", type=int, default=60, help="frames a second")
    parser.add_argument("--dialog-in", type=Path, help="time only the dialog, on the footage in this folder")
    args = parser.parse_args()
    if args.dialog_in:
        time_dialog(make_take(args.dialog_in, args.rate), args.dialog_in)
        return
    with tempfile.TemporaryDirectory() as folder:
        time_files(make_take(Path(folder), args.rate), Path(folder))
        # In a fresh process, so that the dialog loads the libraries itself.
        subprocess.run([sys.executable, "-m", __spec__.name, f"--rate={args.rate}", "--dialog-in", folder], check=True)


if __name__ == "__main__":
    main()
