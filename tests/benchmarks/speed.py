"""Time whole cold processes from videos to angles, beside a peer, with time by stage and peak memory.

    .venv/bin/python -m tests.benchmarks.speed sample 10s --peer 'peer {videos} {out}'

A case is a take's folder, or is made from the sample take played forward and back: one of the names below, or a recipe
such as seconds=300,views=2,rate=60,scale=0.25. In the peer's command, {videos} is the take and {out} a folder that does
not exist yet. If its last line is JSON with `total_s`, that is taken as its time. Needs Linux or macOS.
"""

import argparse
import json
import os
import shlex
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile, gettempdir

import av
import cv2
import numpy as np

from kinefuse.core.inference.sample import sample_take
from kinefuse.core.takes.take import open_take
from kinefuse.core.video import FrameReader
from tests.footage import write_video


@dataclass(frozen=True)
class Case:
    seconds: int = 10
    views: int = 4
    rate: int = 60
    scale: float = 1


CASES = {
    "10s": Case(),
    "2-views": Case(views=2),
    "8-views": Case(views=8),
    "4k": Case(scale=2),
    "240fps": Case(rate=240),
    "1min": Case(seconds=60),
    "5min": Case(seconds=300),
}
LOOP_S = 10 / 3
API = """
import json, sys, time
marks = [("Starting", time.perf_counter(), 0)]
def mark(stage, _=0):
    marks.append((stage, time.perf_counter(), time.process_time()))
from kinefuse.core import Settings, analyze
analyze(sys.argv[1], Settings(device=sys.argv[2]), progress=mark)
mark("")
spent = {}
for (stage, *start), (_, *stop) in zip(marks, marks[1:]):
    spent[stage] = [sum_s + b - a for sum_s, a, b in zip(spent.get(stage, (0, 0)), start, stop)]
print(json.dumps(spent))
"""
WINDOW_WORKER = """
import multiprocessing, sys
from pathlib import Path
from kinefuse.app.gui.state import worker
from kinefuse.core import Settings
context = multiprocessing.get_context("spawn")
ours, theirs = context.Pipe()
process = context.Process(target=worker.serve, args=(theirs,))
process.start()
theirs.close()
ours.send(worker.Job(worker.Address(Path(sys.argv[1])), worker.Work(settings=Settings(device=sys.argv[2]))))
while not isinstance(outcome := ours.recv(), worker.Outcome):
    pass
process.kill()
process.join()
sys.exit(outcome.error or 0)
"""


@dataclass(frozen=True)
class Timing:
    wall_s: float
    cpu_s: float
    peak_mb: float
    said: dict = field(default_factory=dict)
    """The JSON on the process's last line."""
    angles: np.ndarray | None = None

    def __str__(self):
        return f"{self.wall_s:.1f} s, {self.cpu_s:.1f} s of CPU, {self.peak_mb:.0f} MB"

    def over(self, other):
        return f"{self.wall_s / other.wall_s:.2f} times Kinefuse's time, {self.cpu_s / other.cpu_s:.2f} times its CPU"


def case_for(name):
    if name in CASES or Path(name).is_dir():
        return CASES.get(name)
    return Case(**{key: json.loads(value) for key, value in (part.split("=") for part in name.split(","))})


def take_for(name, cache):
    if name == "sample":
        return sample_take()
    if (case := case_for(name)) is None:
        return Path(name)
    folder = cache / name
    for view, source in enumerate(islice(cycle(sorted(sample_take().glob("*.mp4"))), case.views)):
        target, trim_px = folder / f"cam{view + 1:02}.mp4", 16 * (view // 4)  # A repeated camera must not be a copy.
        loop = cache / f"{source.stem}-{case.rate}-{case.scale}-{trim_px}.mp4"
        if not loop.exists():
            write_video(cache / "new.mp4", there_and_back(source, case, trim_px), case.rate, crf="23").replace(loop)
        if not target.exists():
            folder.mkdir(exist_ok=True)
            repeat(loop, cache / "new.mp4", max(1, round(case.seconds / LOOP_S))).replace(target)
    return folder


def there_and_back(source, case, trim_px):
    """Frames between the source's own are blended."""
    images, between = list(FrameReader(source)), case.rate // 60
    images += images[::-1]
    for now, following in zip(images, images[1:] + images[:1], strict=True):
        for step in range(between):
            image = cv2.addWeighted(now, 1 - step / between, following, step / between, 0) if step else now
            yield cv2.resize(image[trim_px:], None, fx=case.scale, fy=case.scale)


def repeat(loop, target, times):
    with av.open(str(target), "w") as output:
        for turn in range(times):
            with av.open(str(loop)) as source:
                stream = output.streams[0] if turn else output.add_stream_from_template(source.streams.video[0])
                for packet in source.demux():
                    if packet.size:
                        shift = round(turn * LOOP_S / packet.time_base)
                        packet.pts, packet.dts, packet.stream = packet.pts + shift, packet.dts + shift, stream
                        output.mux(packet)
    return target


def measure(command, take, scratch):
    """Run on a fresh copy of the videos, so that no saved result can be reused."""
    with TemporaryDirectory(dir=scratch) as folder, TemporaryFile("w+") as log:
        videos = shutil.copytree(take, Path(folder, "take"), ignore=shutil.ignore_patterns(".*", "*kinefuse*"))
        words = [word.replace("{videos}", str(videos)).replace("{out}", f"{folder}/out") for word in command]
        start = time.perf_counter()
        process = subprocess.Popen(words, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        wall_s = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        log.seek(0)
        lines = log.read().splitlines()
        table = Path(folder, "out", "angles.csv")
        angles = np.genfromtxt(table, delimiter=",", names=True) if table.exists() else None
    if process.returncode:
        sys.exit(f"{words[0]} failed:\n" + "\n".join(lines[-20:]))
    peak_mb = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    said = json.loads(lines[-1]) if lines and lines[-1].startswith("{") else {}
    return Timing(said.get("total_s", wall_s), usage.ru_utime + usage.ru_stime, peak_mb, said, angles)


def report(name, args):
    take = take_for(name, args.cache)
    frames = sum(len(FrameReader(path)) for path in open_take(take).sources.values())
    command = [str(Path(sys.executable).with_name("kinefuse")), "analyze", "{videos}", "--out", "{out}"]
    ours = measure([*command, "--formats", "csv", "--device", args.device], take, args.cache)
    print(f"{name}: {ours}, {frames / ours.wall_s:.0f} view-frames/s", flush=True)
    if args.stages:
        api = measure([sys.executable, "-c", API, "{videos}", args.device], take, args.cache)
        print(f"  Python API: {api}")
        for stage, (wall_s, cpu_s) in api.said.items():
            print(f"    {stage}: {wall_s:.1f} s, {cpu_s:.1f} s of CPU")
    if args.window:
        window = measure([sys.executable, "-c", WINDOW_WORKER, "{videos}", args.device], take, args.cache)
        print(f"  the window's worker: {window}")
    if args.peer:
        peer = measure(args.peer, take, args.cache)
        print(f"  peer: {peer}: {peer.over(ours)}")
    if args.against_cpu:
        on_cpu = measure([*command, "--formats", "csv", "--device", "cpu"], take, args.cache)
        print(f"  on the CPU: {on_cpu}; angles differ by {angle_difference(ours, on_cpu):.2f} degrees on average")


def angle_difference(one, other):
    """Over every angle that both have, at the first one's times."""
    a, b = one.angles, other.angles
    names = [name for name in a.dtype.names[1:] if name in b.dtype.names]
    return np.nanmean([np.abs(a[name] - np.interp(a["time"], b["time"], b[name])) for name in names])


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", nargs="*", default=["sample", "10s"], help=f"sample, {', '.join(CASES)}, or as above")
    parser.add_argument("--peer", type=shlex.split, help="the command to compare with")
    parser.add_argument("--device", default="auto")
    parser.add_argument("--stages", action="store_true", help="run again through the Python API, timing each stage")
    parser.add_argument("--window", action="store_true", help="run again through the window's analysis process")
    parser.add_argument("--against-cpu", action="store_true", help="run again on the CPU, and compare the angles")
    parser.add_argument("--cache", type=Path, default=Path(gettempdir(), "kinefuse-speed"), help="for the made takes")
    parser.add_argument("--make", action="store_true", help="only make the takes")
    args = parser.parse_args()
    args.cache.mkdir(parents=True, exist_ok=True)
    if args.make:
        for name in args.cases:
            print(take_for(name, args.cache))
        return
    # In a process of their own, because a child's peak memory starts from its parent's.
    subprocess.run([sys.executable, "-m", __spec__.name, *args.cases, "--make", "--cache", args.cache], check=True)
    for name in args.cases:
        report(name, args)


if __name__ == "__main__":
    main()
