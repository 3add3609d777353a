"""How responsive the window is with four 1080p60 views.

    xvfb-run -s "-screen 0 1920x1080x24" .venv/bin/python tests/benchmarks/window.py [--only PART ...]

The inputs are the sample take's videos, repeated to ten seconds and to five minutes, with its result repeated alike.
They are built on the first run and kept in --cache. Each part runs in a fresh process, with its own settings and
no previews yet.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import fields, is_dataclass, replace
from itertools import cycle, pairwise
from pathlib import Path

REPEATS = {"short": 6, "long": 180}
PARTS = ("start", "analyse", "scrub", "drawn", "export", "memory")
WAIT_S = 900


def build_inputs(cache, parts):
    from kinefuse.core.inference.sample import sample_take
    from kinefuse.core.storage import TakeStore, update_take
    from kinefuse.core.storage.state import run_states

    if not (cache / "sample").exists():
        shutil.copytree(sample_take(), cache / "sample", ignore=shutil.ignore_patterns(".*"))
    for name, repeats in REPEATS.items():
        if (name == "short" or "memory" in parts) and not run_states(cache / name)[0].up_to_date:
            print(f"Building the {name} take", file=sys.stderr)
            analysis = update_take(cache / "sample").analysis
            for source in analysis.take.sources.values():
                repeat_video(source, cache / name / source.name, repeats)
            store = TakeStore(cache / name)
            store.save_result(repeat_analysis(analysis, store.take, repeats))


def repeat_video(source, target, repeats):
    """The same packets again and again, so that it decodes as the real one does."""
    import av

    target.parent.mkdir(exist_ok=True)
    with av.open(str(target), "w") as out:
        for turn in range(repeats):
            with av.open(str(source)) as container:
                video = container.streams.video[0]
                stream = out.streams.video[0] if turn else out.add_stream_from_template(video)
                packets = [packet for packet in container.demux(video) if packet.size]
                shift = turn * round(len(packets) / video.average_rate / video.time_base)
                for packet in packets:
                    packet.pts, packet.dts, packet.stream = packet.pts + shift, packet.dts + shift, stream
                    out.mux(packet)


def repeat_analysis(analysis, take, repeats):
    import numpy as np

    from kinefuse.core.common.fingerprints import fingerprints
    from kinefuse.core.sports import measure

    frames = len(analysis.observation.views[0].time_s)

    def repeat(value, name=""):
        if is_dataclass(value):
            return replace(value, **{each.name: repeat(getattr(value, each.name), each.name) for each in fields(value)})
        if isinstance(value, tuple):
            return tuple(map(repeat, value))
        if isinstance(value, dict):
            return {key: repeat(item) for key, item in value.items()}
        if not isinstance(value, np.ndarray) or name in ("others_px", "sound", "deviations_m"):
            return value
        rows = np.arange(frames * repeats)
        return value[0] + rows * (value[1] - value[0]) if "time_s" in name else value[rows % frames % len(value)]

    reconstruction, angles = repeat(analysis.reconstruction), repeat(analysis.angles)
    return replace(
        analysis,
        take=take,
        fingerprints=fingerprints(take.sources, {}),
        observation=repeat(analysis.observation),
        reconstruction=reconstruction,
        angles=angles,
        performance=measure(reconstruction, angles, None),
    )


class Rig:
    """The real window, with a heartbeat that notes how long the event loop was away."""

    def __init__(self, size):
        from PySide6.QtCore import Qt, QTimer

        from kinefuse.app.gui.main import MainWindow
        from kinefuse.app.gui.start import make_application

        self.application = make_application()
        self.window = MainWindow()
        self.window.setGeometry(0, 0, *size)
        self.window.show()
        painted = []
        self.window.after_first_paint(lambda: painted.append(time.time()))
        self.wait(lambda: painted)
        self.up_at = painted[0]
        self.desk, self.bench = self.window.takes.desk, self.window.takes.bench
        self.ready_at = time.time()
        self.beats = [(time.perf_counter(), time.thread_time())]
        self._heart = QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer)
        self._heart.timeout.connect(lambda: self.beats.append((time.perf_counter(), time.thread_time())))
        self._heart.start()

    def wait(self, condition):
        from PySide6.QtCore import QEventLoop

        deadline = time.monotonic() + WAIT_S
        while not condition():
            if time.monotonic() > deadline:
                sys.exit(f"Gave up waiting. The window says: {self.window.banner.text.text()}")
            self.application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    def idle(self, seconds):
        end = time.monotonic() + seconds
        self.wait(lambda: time.monotonic() > end)

    def longest_stall_ms(self):
        """Since the last call. `stall_cpu_ms` is the same in the window's own processor time, for a busy machine."""
        now = time.perf_counter(), time.thread_time()
        beats, self.beats = [*self.beats, now], [now]
        wall_ms, self.stall_cpu_ms = (
            1000 * max(b - a for a, b in pairwise(clock)) for clock in zip(*beats, strict=True)
        )
        return wall_ms

    def open(self, folder):
        """Until every video has a picture on the screen."""
        began = time.perf_counter()
        self.window.open(folder)
        tiles = lambda: self.bench.videos.tiles.values()  # noqa: E731
        self.wait(lambda: tiles() and all(tile.image is not None or tile.row is None for tile in tiles()))
        self.wait(lambda: any(tile.image is not None for tile in tiles()))
        self.application.processEvents()
        return time.perf_counter() - began

    def count_frames(self):
        """A list that gets the time of each frame handed to the screen."""
        frames = []
        self.bench.viewport.renderer.widget.frameSwapped.connect(lambda: frames.append(time.perf_counter()))
        return frames

    def scrub(self, times_s, frames):
        """How long each time takes to be drawn, with every video on its frame."""
        tiles, taken = [*self.bench.videos.tiles.values(), *self.bench.other_videos.tiles.values()], []
        for time_s in times_s:
            began = time.perf_counter()
            self.desk.playhead.seek(time_s)
            self.wait(lambda: all(tile.in_step for tile in tiles if tile.isVisible()))
            drawn = len(frames)
            self.bench.viewport.renderer.widget.update()
            self.wait(lambda drawn=drawn: len(frames) > drawn)
            taken.append(time.perf_counter() - began)
        return taken


def start(rig, cache):
    launched = float(os.environ["LAUNCHED_AT"])
    return {
        "window up (s)": rig.up_at - launched,
        "ready to open a take (s)": rig.ready_at - launched,
        "saved 10 s take open (s)": rig.open(cache / "short"),
    }


def analyse(rig, cache):
    folder = shutil.copytree(
        cache / "sample", Path(os.environ["XDG_DATA_HOME"]) / "take", ignore=shutil.ignore_patterns(".*")
    )
    rig.open(folder)
    rig.longest_stall_ms()
    rig.desk.playhead.play()
    rig.idle(5)
    rig.desk.playhead.pause()
    rig.wait(lambda: not rig.desk.document.working)
    assert rig.desk.document.up_to_date, rig.window.banner.text.text()
    rig.idle(0.5)
    return {"longest stall, analysing (ms)": rig.longest_stall_ms()}


def scrub(rig, cache):
    rig.open(cache / "short")
    return scrub_and_play(rig, rig.count_frames())


def scrub_and_play(rig, frames):
    import numpy as np

    desk, rng = rig.desk, np.random.default_rng(0)
    playhead = desk.playhead
    rig.longest_stall_ms()
    rig.scrub(rng.uniform(*playhead.kept, 10), frames)
    rig.wait(lambda: all(each.footage.previews_done for each in (desk.document, desk.other) if each))
    cpu_s = time.process_time()
    taken = rig.scrub(rng.uniform(*playhead.kept, 200), frames)
    stall_ms, scrub_cpu_s = rig.longest_stall_ms(), time.process_time() - cpu_s
    playhead.seek(playhead.kept[0])
    playhead.play()
    began, cpu_s, drawn = time.perf_counter(), time.process_time(), len(frames)
    rig.idle(8)
    playhead.pause()
    elapsed, drawn = time.perf_counter() - began, len(frames) - drawn
    return {
        "longest stall, scrubbing (ms)": stall_ms,
        "longest stall, scrubbing, CPU (ms)": rig.stall_cpu_ms,
        "scrub drawn, median (ms)": 1000 * np.median(taken),
        "scrub drawn, 95th percentile (ms)": 1000 * np.percentile(taken, 95),
        "scrub, CPU each (ms)": 1000 * scrub_cpu_s / len(taken),
        "playback (frames a second)": drawn / elapsed,
        "playback, take time per real time": (playhead.time_s - playhead.kept[0]) / elapsed,
        "playback, CPU per frame (ms)": 1000 * (time.process_time() - cpu_s) / drawn,
    }


def fifty_drawings(overlay):
    """Of every kind in turn, all on one view, around the athlete and on every frame."""
    import numpy as np

    from kinefuse.core.corrections import DRAWING_KINDS, Drawing
    from kinefuse.core.skeleton import JOINTS

    rng, corners, drawings = np.random.default_rng(0), np.reshape(overlay.follow_box(0), (2, 2)), []
    for index, (kind, count) in zip(range(50), cycle(DRAWING_KINDS.items())):
        count, step_px = (30, 25) if kind == "freehand" else (count, 120)
        points = rng.uniform(*corners) + rng.normal(0, step_px, (count, 2)).cumsum(0)
        text = {"text": f"Note {index}", "trail": JOINTS[index % len(JOINTS)]}.get(kind, "")
        drawings.append(
            Drawing(kind, overlay.name, 0, len(overlay.time_s) - 1, tuple(map(tuple, points.tolist())), text)
        )
    return tuple(drawings)


def drawn(rig, cache):
    """The same take bare, with 50 drawings, and with a second run beside it and as a ghost too."""
    from kinefuse.app.gui.state.address import Address

    home = Path(os.environ["XDG_DATA_HOME"])
    first, second = (shutil.copytree(cache / "short", home / name) for name in ("first", "second"))
    rig.open(first)
    document, frames = rig.desk.document, rig.count_frames()
    figures = {"bare": scrub_and_play(rig, frames)}
    drawings = fifty_drawings(next(iter(document.tracks.values())))
    document.correct("Draw", replace(document.corrections, drawings=drawings))
    figures["50 drawings"] = scrub_and_play(rig, frames)
    rig.window.takes.compare(Address(second))
    rig.wait(lambda: rig.desk.rival and rig.desk.other.footage.films)
    figures["and a second run"] = scrub_and_play(rig, frames)
    return {f"{case}: {name}": value for case, each in figures.items() for name, value in each.items()}


def export(rig, cache):
    rig.open(cache / "short")
    rig.longest_stall_ms()
    rig.bench.export()
    dialog, written = rig.bench.export_dialog, []
    dialog.exported.connect(written.extend)
    dialog.form.folder.setText(str(Path(os.environ["XDG_DATA_HOME"]) / "export"))
    rig.wait(lambda: not dialog.busy)
    dialog.export_button.click()
    rig.wait(lambda: written)
    return {"longest stall, exporting (ms)": rig.longest_stall_ms()}


def memory(rig, cache):
    import resource

    import numpy as np

    opened_s = rig.open(cache / "long")
    rig.longest_stall_ms()
    rig.scrub(np.linspace(*rig.desk.playhead.kept, 30), rig.count_frames())
    return {
        "saved 5 min take open (s)": opened_s,
        "longest stall, scrubbing 5 min (ms)": rig.longest_stall_ms(),
        "peak memory, scrubbing 5 min (MB)": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cache", type=Path, default=Path(tempfile.gettempdir()) / "kinefuse-window-benchmark")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--size", nargs=2, type=int, default=(1366, 768), help="of the window")
    parser.add_argument("--part", choices=(*PARTS, "build"), help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.part == "build":
        build_inputs(args.cache, args.only)
    elif args.part:
        rig = Rig(args.size)
        print(json.dumps(globals()[args.part](rig, args.cache)))
        rig.window.close()
    else:
        command = [sys.executable, __file__, "--cache", str(args.cache), "--size", *map(str, args.size), "--part"]
        subprocess.run([*command, "build", "--only", *args.only], check=True)
        print(f"Window {args.size[0]}x{args.size[1]}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
        for part in args.only:
            with tempfile.TemporaryDirectory() as home:
                own = {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "DATA", "STATE")}
                own["XDG_CACHE_HOME"] = str(args.cache / "user")  # Compiled shaders stay, as they do for a user.
                shutil.rmtree(args.cache / "user/kinefuse/previews", ignore_errors=True)
                (args.cache / "user").mkdir(exist_ok=True)
                environment = os.environ | own | {"LAUNCHED_AT": str(time.time())}
                output = subprocess.run([*command, part], env=environment, stdout=subprocess.PIPE, check=True).stdout
            for name, value in json.loads(output.splitlines()[-1]).items():
                print(f"{name:54}{value:10.2f}", flush=True)


if __name__ == "__main__":
    main()
