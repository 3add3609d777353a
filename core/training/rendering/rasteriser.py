"""Draw actors in their scenery with OpenGL, with no display and no need of a GPU."""

import sys
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache
from typing import Any, Self

import cv2
import numpy as np

from kinefuse.core.common.arrays import Array, unit
from kinefuse.core.errors import KinefuseError
from kinefuse.core.skeleton import ANKLES, ELBOWS, HEELS, HIPS, JOINTS, KNEES, SHOULDERS, TOES, pelvis
from kinefuse.core.training.rendering import optional, shaders
from kinefuse.core.training.rendering.posing import Actor
from kinefuse.core.training.rendering.scenery import Scenery, fractal_noise

_SHADOW_PX, _SHADOW_SPAN_M, _SHADOW_DEPTH_M = 256, 2.8, 16.0
_NEAR_M, _FAR_M = 0.3, 200.0
_GRID = 24
_CANVAS_STEP_PX = 128
_BLUR_STEP_PX = 3.0
_JITTERS_PX: dict[int, list[tuple[float, float]]] = {
    1: [(0, 0)],
    2: [(-0.25, -0.25), (0.25, 0.25)],
    3: [(-0.33, 0), (0.33, -0.33), (0, 0.33)],
    4: [(-0.125, -0.375), (0.125, 0.375), (0.375, -0.125), (-0.375, 0.125)],
}
"""The moments of an exposure are each drawn a little aside, which smooths edges. A lone one is drawn twice the size."""
_OCCLUDERS = (
    (SHOULDERS + HIPS + HIPS, 0.13),
    (SHOULDERS + SHOULDERS + HIPS, 0.13),
    *(
        sphere
        for side in (0, 1)
        for sphere in (
            ([HIPS[side], KNEES[side]], 0.085),
            ([KNEES[side]], 0.06),
            ([KNEES[side], ANKLES[side]], 0.055),
            ([ANKLES[side], HEELS[side], TOES[side]], 0.06),
            ([ELBOWS[side]], 0.05),
        )
    ),
)
"""The joints at whose mean each sphere lies, and its radius in metres."""


@dataclass(frozen=True)
class Pinhole:
    """The picture's corner is at (0, 0), so that its first pixel's centre is at (0.5, 0.5)."""

    camera_from_world: Array
    centre_m: Array
    focal_px: float
    size_px: tuple[int, int]

    def project(self, points_m: Array) -> Array:
        in_camera = (points_m - self.centre_m) @ self.camera_from_world.T
        pixels: Array = self.focal_px * in_camera[..., :2] / in_camera[..., 2:] + np.array(self.size_px) / 2
        return pixels

    def clip_from_world(self) -> Array:
        lens = np.zeros((4, 4))
        lens[[0, 1], [0, 1]] = 2 * self.focal_px / np.array(self.size_px)
        lens[2, 2:] = np.array([_FAR_M + _NEAR_M, -2 * _FAR_M * _NEAR_M]) / (_FAR_M - _NEAR_M)
        lens[3, 2] = 1
        pose = np.eye(4)
        pose[:3] = np.column_stack([self.camera_from_world, -self.camera_from_world @ self.centre_m])
        return lens @ pose


class Rasteriser(ExitStack):
    """Holds a scene's OpenGL objects until it is closed. The first actor is the athlete."""

    def __init__(self, actors: Sequence[Actor], scenery: Scenery, up: Array, enclosure_m: Array) -> None:
        """The ground passes through the origin with the normal `up`. `enclosure_m` is the wall's x, y and radius."""
        super().__init__()
        self._gl, self._programs = _context()
        self._actors, self._scenery = actors, scenery
        self._still: tuple[bytes, Array] | None = None
        self._shadow_map = self._own(self._gl.depth_texture((_SHADOW_PX, _SHADOW_PX)))
        self._shadow_target = self._own(self._gl.framebuffer(depth_attachment=self._shadow_map))
        self._textures = [self._shadow_map, *map(self._texture, (_print_noise(), scenery.ground, scenery.wall))]
        self._bodies = [self._upload(actor) for actor in actors]
        self._screen, self._floor = self._grid("backdrop", 1), self._grid("shadow", _GRID)
        direct = scenery.sun.mean() * scenery.to_sun[2]
        self._set(shadows=0, noise=1, ground=2, wall=3, up=up, enclosure=enclosure_m, lane=scenery.lane_m)
        self._set(to_sun=scenery.to_sun, sun=scenery.sun, sky=scenery.sky, bounce=scenery.bounce)
        self._set(ground_tile=scenery.ground_tile_m, wall_height=scenery.wall_height_m)
        self._set(shadow_blur=scenery.shadow_blur / _SHADOW_PX, sun_share=direct / (direct + scenery.sky.mean()))

    def __enter__(self) -> Self:
        return self

    def photograph(self, opening: Pinhole, closing: Pinhole, time_s: float, exposure_s: float) -> Array:
        """uint8 RGB, exposed for `exposure_s` about `time_s` while the camera moves from `opening` to `closing`."""
        for place, texture in enumerate(self._textures):
            texture.use(place)
        ends = [_joints(self._actors[0], time_s + share * exposure_s) for share in (-0.5, 0.5)]
        streak_px = np.linalg.norm(closing.project(ends[1]) - opening.project(ends[0]), axis=1).max()
        count = int(np.clip(np.ceil(streak_px / _BLUR_STEP_PX), 1, max(_JITTERS_PX)))
        camera = _between(opening, closing, 0.5)
        picture = self._backdrop(camera, opening, closing).copy()
        self._set(eye=camera.centre_m)
        for index in sorted(range(len(self._actors)), key=lambda i: -self._distance_m(i, camera, time_s)):
            self._draw_actor(picture, index, opening, closing, time_s, exposure_s, 1 if index else count)
        return picture

    def _distance_m(self, index: int, camera: Pinhole, time_s: float) -> float:
        return float((pelvis(_joints(self._actors[index], time_s)) - camera.centre_m) @ camera.camera_from_world[2])

    def _draw_actor(
        self,
        picture: Array,
        index: int,
        opening: Pinhole,
        closing: Pinhole,
        time_s: float,
        exposure_s: float,
        count: int,
    ) -> None:
        actor, (motion, depth, body), camera = self._actors[index], self._bodies[index], _between(opening, closing, 0.5)
        joints, distance_m = _joints(actor, time_s), self._distance_m(index, camera, time_s)
        if distance_m < 1:
            return
        # Skis and poles reach a metre beyond the joints, and flesh only a hand's length.
        margin_m = 1.2 if np.ptp(actor.avatar.vertices[:, 0]) > 1 else 0.3
        points, margin = camera.project(joints), margin_m * camera.focal_px / distance_m
        low, high = np.clip([points.min(0) - margin, points.max(0) + margin], 0, camera.size_px).astype(int)
        if (high <= low).any():
            return
        avatar, spheres = actor.avatar, [[*joints[where].mean(0), radius] for where, radius in _OCCLUDERS]
        self._set(occluders=np.array(spheres), cloth=avatar.cloth, prints=avatar.prints, gloss=avatar.gloss)
        self._set(print_shift=avatar.cloth[0, 1, :2], middle=joints[ANKLES].mean(0))
        self._set(sun_from_world=_sun_from_world(self._scenery.to_sun, joints.mean(0)).T)
        motion.write(actor.vertex_motion(time_s))
        self._gl.enable_only(self._gl.DEPTH_TEST)
        self._shadow_target.use()
        self._shadow_target.clear()
        depth.render()
        self._gl.enable_only(0)
        self._set(clip_from_world=camera.clip_from_world().T)
        shade = self._draw(self._floor, np.array(camera.size_px) // 2)[..., 3]
        cv2.multiply(
            picture, cv2.cvtColor(cv2.resize(255 - shade, camera.size_px), cv2.COLOR_GRAY2RGB), picture, 1 / 255
        )
        self._gl.enable_only(self._gl.DEPTH_TEST | self._gl.CULL_FACE)
        size = high - low
        layer = np.zeros((size[1], size[0], 4), np.float32)
        for step, jitter in enumerate(_JITTERS_PX[count]):
            share = (step + 0.5) / count
            motion.write(actor.vertex_motion(time_s + (share - 0.5) * exposure_s))
            window = _window(low + np.array(jitter), size, camera.size_px)
            self._set(clip_from_world=(window @ _between(opening, closing, share).clip_from_world()).T)
            drawn = self._draw(body, size * (2 if count == 1 else 1))
            cv2.accumulate(cv2.resize(drawn, size.tolist(), interpolation=cv2.INTER_AREA), layer)
        mean, region = cv2.convertScaleAbs(layer, alpha=1 / count), picture[low[1] : high[1], low[0] : high[0]]
        behind = cv2.multiply(region, cv2.cvtColor(255 - mean[..., 3], cv2.COLOR_GRAY2RGB), scale=1 / 255)
        region[:] = cv2.add(behind, cv2.cvtColor(mean, cv2.COLOR_RGBA2RGB))

    def _draw(self, mesh: Any, size_px: Array) -> Array:
        """Premultiplied RGBA."""
        target, box = _canvas(*(-(-size_px // _CANVAS_STEP_PX)).tolist()), (0, 0, *size_px.tolist())
        target.viewport = box
        target.use()
        target.clear()
        mesh.render()
        return np.frombuffer(target.read(box, components=4), np.uint8).reshape(box[3], box[2], 4)

    def _backdrop(self, camera: Pinhole, opening: Pinhole, closing: Pinhole) -> Array:
        key = camera.clip_from_world().tobytes()
        if self._still and self._still[0] == key:
            return self._still[1]
        lens = np.diag([*np.array(camera.size_px) / (2 * camera.focal_px), 1])
        self._set(eye=camera.centre_m, ray_from_clip=(camera.camera_from_world.T @ lens).T)
        self._gl.enable_only(0)
        picture = cv2.cvtColor(self._draw(self._screen, np.array(camera.size_px)), cv2.COLOR_RGBA2RGB)
        far = camera.centre_m + _FAR_M * camera.camera_from_world[2]
        streak = (abs(closing.project(far) - opening.project(far)) // 2 * 2 + 1).astype(int)
        self._still = key, cv2.blur(picture, streak.tolist())
        return self._still[1]

    def _set(self, **uniforms: Any) -> None:
        for program in self._programs.values():
            for name, value in uniforms.items():
                if (uniform := program.get(name, None)) is not None:
                    uniform.write(np.asarray(value, np.int32 if isinstance(value, int) else np.float32).tobytes())

    def _own(self, thing: Any) -> Any:
        self.callback(thing.release)
        return thing

    def _buffer(self, values: Array, kind: type = np.float32) -> Any:
        return self._own(self._gl.buffer(np.ascontiguousarray(values, kind)))

    def _texture(self, picture: Array) -> Any:
        texture = self._own(self._gl.texture(picture.shape[1::-1], 4, cv2.cvtColor(picture, cv2.COLOR_RGB2RGBA)))
        texture.build_mipmaps()
        texture.filter = self._gl.LINEAR_MIPMAP_NEAREST, self._gl.LINEAR
        return texture

    def _upload(self, actor: Actor) -> tuple[Any, Any, Any]:
        avatar = actor.avatar
        motion, faces = self._buffer(actor.vertex_motion(0)), self._buffer(avatar.faces, np.int32)
        skinned = [(self._buffer(avatar.vertices), "3f", "position"), (motion, "4f 4f", "real", "dual")]
        looks = self._buffer(np.hstack([avatar.normals, avatar.colours, avatar.cover]))
        shaded = [*skinned, (looks, "3f 3f 4f", "normal", "colour", "cover")]
        depth = self._own(self._gl.vertex_array(self._programs["depth"], skinned, faces))
        return motion, depth, self._own(self._gl.vertex_array(self._programs["body"], shaded, faces))

    def _grid(self, program: str, cells: int) -> Any:
        steps = np.linspace(-1, 1, cells + 1)
        corners = self._buffer(np.stack(np.meshgrid(steps, steps), -1))
        first = np.arange((cells + 1) ** 2).reshape(cells + 1, -1)[:-1, :-1, None]
        faces = self._buffer(first + np.array([0, 1, cells + 1, 1, cells + 2, cells + 1]), np.int32)
        return self._own(self._gl.vertex_array(self._programs[program], [(corners, "2f", "corner")], faces))


@cache
def _context() -> tuple[Any, dict[str, Any]]:
    moderngl = optional("moderngl")
    # A CUDA build of torch imports Triton with its first optimiser, which crashes once Mesa has loaded its own LLVM.
    sys.modules.setdefault("triton", None)  # type: ignore[arg-type]
    try:
        gl = moderngl.create_context(standalone=True, **({"backend": "egl"} if sys.platform == "linux" else {}))
    except Exception as error:  # glcontext raises nothing more specific.
        raise KinefuseError(f"Rendering needs OpenGL 3.3 (on Linux, through EGL): {error}.") from error
    gl.front_face = "cw"
    return gl, {
        "depth": gl.program(shaders.DEPTH_VERTEX, "#version 330\nvoid main() {}"),
        "body": gl.program(shaders.BODY_VERTEX, shaders.BODY_FRAGMENT),
        "backdrop": gl.program(shaders.SCREEN_VERTEX, shaders.BACKDROP_FRAGMENT),
        "shadow": gl.program(shaders.SHADOW_VERTEX, shaders.SHADOW_FRAGMENT),
    }


@cache
def _print_noise() -> Array:
    rng = np.random.default_rng(0)
    layers = np.dstack([fractal_noise(rng, (256, 256), cells) for cells in ((8, 24), (4, 10), (4,))])
    return np.asarray(128 + 55 * layers).clip(0, 255).astype(np.uint8)


@cache
def _canvas(columns: int, rows: int) -> Any:
    gl, size = _context()[0], (columns * _CANVAS_STEP_PX, rows * _CANVAS_STEP_PX)
    return gl.framebuffer(gl.renderbuffer(size), gl.depth_renderbuffer(size))


def _window(corner_px: Array, size_px: Array, whole_px: tuple[int, int]) -> Array:
    """(4, 4) from the whole picture's clip space to that of a part of it."""
    matrix = np.diag([*whole_px / size_px, 1, 1])
    matrix[:2, 3] = (whole_px - 2 * corner_px) / size_px - 1
    return matrix


def _joints(actor: Actor, time_s: float) -> Array:
    joints = actor.clip.joints_m
    place = np.clip(time_s * actor.clip.rate_hz, 0, len(joints) - 1.000001)
    between: Array = joints[int(place)] + place % 1 * (joints[int(place) + 1] - joints[int(place)])
    return between.reshape(len(JOINTS), 3)


def _between(first: Pinhole, second: Pinhole, share: float) -> Pinhole:
    """For two moments of one exposure, which are close enough to blend entry by entry."""
    return Pinhole(
        first.camera_from_world + share * (second.camera_from_world - first.camera_from_world),
        first.centre_m + share * (second.centre_m - first.centre_m),
        first.focal_px + share * (second.focal_px - first.focal_px),
        first.size_px,
    )


def _sun_from_world(to_sun: Array, middle_m: Array) -> Array:
    """(4, 4) into the shadow map's unit cube."""
    across = unit(np.cross(to_sun, [0, 0, 1]))
    axes = np.array([across / _SHADOW_SPAN_M, np.cross(to_sun, across) / _SHADOW_SPAN_M, -to_sun / _SHADOW_DEPTH_M])
    return np.vstack([np.column_stack([axes, 0.5 - axes @ middle_m]), [0, 0, 0, 1]])
