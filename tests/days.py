"""Training days as they arrive: tiny videos of simulated runs from three phones, with the truth of which go together.

Filming is the slow part, so one lot of footage serves many days, which differ in clocks, names and what was missed.
"""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path

import av
import cv2
import numpy as np

from kinefuse.core.skeleton import BONES, NOSE, pelvis
from kinefuse.core.training.simulation.running import run
from tests.footage import texture, write_video

SIZE, RATE_HZ, SOUND_HZ = (160, 90), 30, 16_000
RUN_S, BEFORE_S = 3.0, 3.0
AZIMUTHS_DEG = (90, 40, 135)
MORNING = datetime(2026, 5, 3, 10, tzinfo=UTC)


@dataclass(frozen=True)
class Filmed:
    path: Path
    start_s: float
    """On the run's own clock."""
    duration_s: float


@dataclass(frozen=True)
class Phone:
    name: str
    """With {number}, {time} and {code} to fill in."""
    first_number: int = 1
    model: str = ""
    clock_s: float | None = 0.0
    """How far its clock is ahead. None where the times were stripped."""
    stamps_end: bool = False
    folder: str = ""


def film(folder, runs, seed=0, phones=3):
    """footage[run][phone]. The last phone is held in the hand and follows the athlete."""
    rng = np.random.default_rng(seed)
    sceneries = [texture((4 * SIZE[0], 3 * SIZE[1]), seed=100 * seed + phone) for phone in range(phones)]
    squad = rng.integers(0, 255, (4, 3)).tolist()
    footage = []
    for number in range(runs):
        clip = run(rng, speed_m_s=rng.uniform(8, 10), duration_s=RUN_S, rate_hz=60.0, start=True)
        steps_s = [time_s for kind, _, time_s in clip.events if kind == "touchdown"]
        noises = _noises(rng, steps_s)
        footage.append([])
        for phone in range(phones):
            start_s, stop_s = -rng.uniform(0.3, BEFORE_S - 0.5), RUN_S + rng.uniform(-0.5, 1.5)
            times_s = np.arange(start_s, stop_s, 1 / RATE_HZ)
            frames = _frames(rng, clip, times_s, phone, sceneries[phone], squad[number % len(squad)])
            path = folder / f"{number} {phone}.mp4"
            _write(path, frames, _microphone(rng, noises, start_s, stop_s))
            footage[-1].append(Filmed(path, start_s, len(times_s) / RATE_HZ))
    return footage


@cache
def small_footage(temporary):
    """Six runs, filmed once for all tests."""
    return film(temporary / "day footage", 6)


def film_stray(path, seed):
    """A phone that is waved about somewhere else."""
    rng = np.random.default_rng([seed, 1])
    scenery, sway = texture((3 * SIZE[0], 3 * SIZE[1]), seed=9000 + seed), rng.normal(0, 1, (90, 2)).cumsum(0)
    frames = (cv2.getRectSubPix(scenery, SIZE, tuple(np.multiply(SIZE, 1.5) + shift)) for shift in sway)
    _write(path, frames, _microphone(rng, _noises(rng, [], beeps=False), 0, 3))
    return Filmed(path, 0.0, 3.0)


def lay_out(folder, footage, phones, rng, *, missed=0.1, intervals_s=(40, 300), strays=(), sound=True):
    """Write a day, and give each file's run. A stray is filmed between two runs, and is a run of its own."""
    starts_s = np.cumsum(rng.uniform(*intervals_s, len(footage)))
    shots = [[] for _ in phones]
    for number, views in enumerate(footage):
        for phone in range(len(phones)):
            if rng.random() >= missed:
                shots[phone].append((starts_s[number] + views[phone].start_s, views[phone], number))
    for number, stray in enumerate(strays, len(footage)):
        at_s = rng.choice(starts_s) + rng.uniform(0.3, 0.7) * intervals_s[0]
        shots[rng.integers(len(phones))].append((at_s, stray, number))
    truth = {}
    for phone, own in zip(phones, shots, strict=True):
        counter = phone.first_number
        for start_s, filmed, number in sorted(own, key=lambda shot: shot[0]):
            time = MORNING + timedelta(
                seconds=int(start_s + (phone.clock_s or 0) + phone.stamps_end * filmed.duration_s)
            )
            name = phone.name.format(number=counter, time=time, code=rng.bytes(6).hex())
            while (path := folder / phone.folder / name).exists():
                name = name.replace(".", " (1).")
            counter += 1 + rng.poisson(0.3)  # Photos share the counter.
            tags = {} if phone.clock_s is None else {"creation_time": f"{time:%Y-%m-%dT%H:%M:%S}Z"}
            if phone.model:
                tags["com.apple.quicktime.model"] = phone.model
            truth[copy_with(filmed.path, path, tags, sound)] = number
    return truth


def copy_with(source, target, tags, sound=True):
    target.parent.mkdir(parents=True, exist_ok=True)
    options = {"movflags": "use_metadata_tags+faststart"}
    with av.open(str(source)) as old, av.open(str(target), "w", options=options) as new:
        kept = [stream for stream in old.streams if sound or stream.type == "video"]
        streams = {stream.index: new.add_stream_from_template(stream) for stream in kept}
        new.metadata.update(tags)
        for packet in old.demux(kept):
            if packet.dts is not None:
                packet.stream = streams[packet.stream.index]
                new.mux(packet)
    return target


def score(day, truth):
    """How many files are in just the right take, how many in a doubtful one, and the wrong takes that are not."""
    runs = {number: {path for path in truth if truth[path] == number} for number in set(truth.values())}
    right, doubtful, unmarked = 0, 0, 0
    for take in day.takes:
        numbers = [truth.get(path) for path in take.videos]
        most = max(numbers, key=numbers.count)
        own = runs.get(most, set())
        # Of a run that was split, only a part that holds most of its files is the right take.
        is_home = 2 * len(own & set(take.videos)) > len(own) and 2 * numbers.count(most) > len(numbers)
        right += numbers.count(most) * is_home
        doubtful += len(numbers) * bool(take.doubt)
        unmarked += len(set(numbers)) > 1 and not take.doubt
    return right, doubtful, unmarked


def _frames(rng, clip, times_s, phone, scenery, colour):
    path_m = pelvis(clip.joints_m)
    middle, azimuth, follows = path_m.mean(0), np.radians(AZIMUTHS_DEG[phone % 3]), phone == 2
    place = np.array([*(middle[:2] + 16 * np.array([np.cos(azimuth), np.sin(azimuth)])), 1.3])
    sway = rng.normal(0, 0.15, (len(times_s), 2)).cumsum(0) + rng.uniform(-40, 40, 2)
    for time_s, shake in zip(times_s, sway * follows, strict=True):
        row = int(np.clip(time_s * clip.rate_hz, 0, len(path_m) - 1))
        heading = np.arctan2(*((path_m[row] if follows else middle) - place)[1::-1])
        focal_px = 300 if follows else 170
        pan_px = focal_px * np.angle(np.exp(1j * (heading - azimuth - np.pi)))
        image = cv2.getRectSubPix(scenery, SIZE, (2 * SIZE[0] - pan_px + shake[0], 1.5 * SIZE[1] + shake[1]))
        axes = np.array([[np.sin(heading), -np.cos(heading), 0], [0, 0, -1], [np.cos(heading), np.sin(heading), 0]])
        seen = (clip.joints_m[row] - place) @ axes.T
        points = 16 * (focal_px * seen[:, :2] / seen[:, 2:] + np.divide(SIZE, 2) - (shake - sway[0] * follows))
        if time_s < RUN_S:
            lines = [points[list(bone)].astype(np.int32) for bone in (*BONES, (NOSE, 1))]
            cv2.polylines(image, lines, False, colour, 2, cv2.LINE_AA, shift=4)
        yield image


def _noises(rng, steps_s, beeps=True):
    """What all phones hear, from -BEFORE_S on: the same three beeps at every start, footfalls and a few shouts."""
    sound = np.zeros(round((BEFORE_S + RUN_S + 2) * SOUND_HZ))
    beep = 0.2 * np.sin(2 * np.pi * 1500 * np.arange(SOUND_HZ // 10) / SOUND_HZ)
    for time_s in (-1.6, -0.8, 0.0) * beeps:
        _add(sound, BEFORE_S + time_s, beep)
    for time_s in steps_s:
        _add(sound, BEFORE_S + time_s, _burst(rng, 0.05, 0.015))
    for time_s in rng.uniform(0, len(sound) / SOUND_HZ, rng.poisson(1.5 * len(sound) / SOUND_HZ)):
        _add(sound, time_s, _burst(rng, rng.uniform(0.02, 0.15), rng.uniform(0.02, 0.12)))
    return sound


def _microphone(rng, noises, start_s, stop_s):
    """With an echo, its own hiss, and knocks that only it hears."""
    first = round((BEFORE_S + start_s - rng.uniform(0, 0.05)) * SOUND_HZ)
    sound = noises[first : first + round((stop_s - start_s) * SOUND_HZ)] * rng.uniform(0.4, 1)
    sound += 0.3 * np.roll(sound, rng.integers(300, 1500)) + rng.normal(0, 0.008, len(sound))
    for time_s in rng.uniform(0, stop_s - start_s, rng.poisson(0.7 * (stop_s - start_s))):
        _add(sound, time_s, _burst(rng, rng.uniform(0.02, 0.15), 0.03))
    return sound


def _burst(rng, level, decay_s):
    time_s = np.arange(round(4 * decay_s * SOUND_HZ)) / SOUND_HZ
    return rng.normal(0, level, len(time_s)) * np.exp(-time_s / decay_s)


def _add(sound, time_s, part):
    start = round(time_s * SOUND_HZ)
    sound[start : start + len(part)] += part[: len(sound[start:])]


def _write(path, frames, samples):
    def add_sound(container, _):
        stream = container.add_stream("aac", SOUND_HZ, layout="mono", options={"aac_coder": "fast"})
        frame = av.AudioFrame.from_ndarray(samples[None].astype(np.float32), "fltp", "mono")
        frame.rate, frame.pts = SOUND_HZ, 0
        container.mux(stream.encode(frame) + stream.encode())

    write_video(path, frames, RATE_HZ, prepare=add_sound, preset="ultrafast", crf="23", g="30", threads="1")
