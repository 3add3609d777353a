"""Time whole cold processes from videos to angles, beside a peer, with time by stage and peak memory.

    .venv/bin/python -m tests.benchmarks.speed sample 10s --peer 'peer {videos} {out}'

A case is one of the names below, made from the sample take played forward and back, or a take's folder. In the peer's
command, {videos} is the take and {out} a folder that does not exist yet. If its last line is JSON with `total_s`, that
is taken as its time. Needs Linux or macOS.
"""

import argparse
import json
import os
import shlex
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile, gettempdir

import av
import cv2

from kinefuse.core.keypoints.take import open_take
from kinefuse.core.models.sample import sample_take
from kinefuse.core.video import FrameReader
from tests.footage import write_video


@dataclass(frozen=True)
class Case:
    seconds: int = 10
    views: int = 4
    rate: int = 60
    scale: int = 1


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
STAGES = """
import json, sys, time
marks = [("Starting", time.perf_counter())]
from pathlib import Path
from kinefuse.core import analyze
analyze(Path(sys.argv[1]), progress=lambda stage, _: marks.append((stage, time.perf_counter())))
marks.append(("", time.perf_counter()))
spent = {}
for (stage, start), (_, stop) in zip(marks, marks[1:]):
    spent[stage] = round(spent.get(stage, 0) + stop - start, 3)
print(json.dumps(spent))
"""


def take_for(name, cache):
    if name == "sample":
        return sample_take()
    if name not in CASES:
        return Path(name)
    case, folder = CASES[name], cache / name
    for view, source in enumerate(islice(cycle(sorted(sample_take().glob("*.mp4"))), case.views)):
        target, trim_px = folder / f"cam{view + 1:02}.mp4", 16 * (view // 4)  # A repeated camera must not be a copy.
        loop = cache / f"{source.stem}-{case.rate}-{case.scale}-{trim_px}.mp4"
        if not loop.exists():
            write_video(cache / "new.mp4", there_and_back(source, case, trim_px), case.rate, crf="23").replace(loop)
        if not target.exists():
            folder.mkdir(exist_ok=True)
            repeat(loop, cache / "new.mp4", round(case.seconds / LOOP_S)).replace(target)
    return folder


def there_and_back(source, case, trim_px):
    """Frames between the source's own are blended."""
    pictures, between = list(FrameReader(source).pictures()), case.rate // 60
    pictures += pictures[::-1]
    for now, following in zip(pictures, pictures[1:] + pictures[:1], strict=True):
        for step in range(between):
            image = (
                cv2.addWeighted(now.rgb(), 1 - step / between, following.rgb(), step / between, 0)
                if step
                else now.rgb()
            )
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
    if process.returncode:
        sys.exit(f"{words[0]} failed:\n" + "\n".join(lines[-20:]))
    peak_mb = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    said = json.loads(lines[-1]) if lines and lines[-1].startswith("{") else {}
    return said.get("total_s", wall_s), usage.ru_utime + usage.ru_stime, peak_mb, said


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", nargs="*", default=["sample", "10s"], help=f"sample, {', '.join(CASES)}, or a folder")
    parser.add_argument("--peer", type=shlex.split, help="the command to compare with")
    parser.add_argument("--device", default="auto")
    parser.add_argument("--stages", action="store_true", help="run again through the Python API, timing each stage")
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
    ours = [str(Path(sys.executable).with_name("kinefuse")), "analyze", "{videos}", "--out", "{out}"]
    for name in args.cases:
        take = take_for(name, args.cache)
        frames = sum(len(FrameReader(path)) for path in open_take(take).sources.values())
        wall_s, cpu_s, peak_mb, _ = measure([*ours, "--formats", "csv", "--device", args.device], take, args.cache)
        print(f"{name}: {wall_s:.1f} s, {cpu_s:.1f} s of CPU, {peak_mb:.0f} MB, {frames / wall_s:.0f} view-frames/s")
        if args.stages:
            api_s, *_, stages = measure([sys.executable, "-c", STAGES, "{videos}"], take, args.cache)
            print(f"  Python API: {api_s:.1f} s;", ", ".join(f"{stage} {s:.1f}" for stage, s in stages.items()))
        if args.peer:
            peer_s, peer_cpu_s, *_ = measure(args.peer, take, args.cache)
            print(f"  peer: {peer_s:.1f} s, {peer_cpu_s:.1f} s of CPU; Kinefuse is {peer_s / wall_s:.2f} times as fast")


if __name__ == "__main__":
    main()
