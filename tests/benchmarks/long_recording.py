"""What a ten-minute 1080p recording of five short runs costs, against the runs alone and its decoding.

python -m tests.benchmarks.long_recording RUN.mp4 WALK.mp4 [--runs 5] [--keep FOLDER]

RUN.mp4 is a short run from a fixed camera. Each is followed by the empty track, then by half a minute in which
someone walks about (WALK.mp4, set into the picture), and by the empty track again, two minutes in all. The pieces are
encoded once and joined as they are, with ffmpeg. All figures are processor time, with the networks already loaded.
"""

import argparse
import os
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np

from kinefuse.core.storage import update_runs
from kinefuse.core.video import FrameReader

CYCLE_S, PIECE_S, WALKING_S, BEFORE_S, AFTER_S = 120, 6, 30, 42, 6
PICTURE = "scale=1920:1080,fps=30,noise=alls=3:allf=t,format=yuv420p,setsar=1"


def ffmpeg(*words):
    subprocess.run(["ffmpeg", "-v", "error", "-y", *map(str, words)], check=True)


def encode(target, *words):
    target.parent.mkdir(exist_ok=True)
    ffmpeg(*words, "-an", "-preset", "veryfast", "-b:v", "12M", "-g", "30", "-video_track_timescale", "600", target)
    return target


def join(target, pieces):
    target.parent.mkdir(exist_ok=True)
    (listing := target.parent.with_suffix(".txt")).write_text("".join(f"file '{piece}'\n" for piece in pieces))
    ffmpeg("-f", "concat", "-safe", "0", "-i", listing, "-c", "copy", target)
    return target


def build(run, walk, runs, folder):
    """The run alone, one cycle, and the whole recording."""
    with FrameReader(run) as reader:
        frames = [reader.frame(int(row)) for row in np.linspace(0, len(reader) - 1, 9)]
    cv2.imwrite(str(track := folder / "track.png"), np.median(frames, axis=0).astype("u1")[..., ::-1])
    still = "-loop", "1", "-framerate", "30", "-i", track
    inset = f"[0]scale=1920:1080[a];[1]scale=-2:900[b];[a][b]overlay=300:100,{PICTURE}"
    alone = encode(folder / "alone" / "side.mp4", "-i", run, "-vf", PICTURE)
    empty = encode(folder / "empty.mp4", *still, "-t", PIECE_S, "-vf", PICTURE)
    walking = encode(folder / "walking.mp4", *still, "-i", walk, "-t", PIECE_S, "-filter_complex", inset)
    rest_s = CYCLE_S - BEFORE_S - AFTER_S - WALKING_S
    cycle = [empty] * (BEFORE_S // PIECE_S) + [alone] + [empty] * (AFTER_S // PIECE_S)
    cycle += [walking] * (WALKING_S // PIECE_S) + [empty] * (rest_s // PIECE_S)
    return alone, join(folder / "cycle" / "side.mp4", cycle), join(folder / "whole" / "side.mp4", cycle * runs)


def timed(work):
    start_s = time.process_time()
    return work(), time.process_time() - start_s


def analysed(video):
    for saved in video.parent.glob(".kinefuse/*"):
        saved.unlink()
    return [update.analysis for update in update_runs(video.parent, {"device": "cpu", "height_m": 1.8})]


def describe(analysis):
    figures = ", ".join(f"{each.quantity.key} {each.estimate.value:.3g}" for each in analysis.performance.figures[:4])
    return f"{analysis.settings.stretches_s.get('side', 'whole')}: {figures}"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run", type=Path)
    parser.add_argument("walk", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--keep", type=Path, help="a folder in which to leave the recording and its results")
    args = parser.parse_args()
    with TemporaryDirectory() as scratch:
        os.environ["XDG_DATA_HOME"] = scratch  # These runs are in nobody's season.
        (folder := (args.keep or Path(scratch)).absolute()).mkdir(exist_ok=True)
        alone, cycle, whole = build(args.run, args.walk, args.runs, folder)
        analysed(alone)
        (first,), alone_s = timed(lambda: analysed(alone))
        _, decoding_s = timed(lambda: sum(1 for _ in FrameReader(cycle).pictures()))
        _, skimming_s = timed(lambda: sum(1 for _ in FrameReader(cycle).skim()))
        found, whole_s = timed(lambda: analysed(whole))
    print(f"alone  {describe(first)}", *(f"{each.run_title}  {describe(each)}" for each in found), sep="\n")
    alone_s, decoding_s, skimming_s = (args.runs * each_s for each_s in (alone_s, decoding_s, skimming_s))
    print(f"{len(found)} of {args.runs} runs in {whole_s:.0f} s; alone {alone_s:.0f} s; decoding {decoding_s:.0f} s")
    print(f"Less its decoding, that is {(whole_s - decoding_s) / alone_s:.2f} times the runs alone; the limit is 2.")
    print(f"Less only the frames that the search decodes ({skimming_s:.0f} s): {(whole_s - skimming_s) / alone_s:.2f}.")


if __name__ == "__main__":
    main()
