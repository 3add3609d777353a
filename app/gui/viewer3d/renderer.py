"""Draws a Scene with vispy. Two small shaders keep a frame cheap even without a graphics card."""

from collections.abc import Callable
from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from kinefuse.app.gui import theme
from kinefuse.core.common.arrays import Array
from kinefuse.core.presentation.figure import lit_colours
from kinefuse.core.presentation.palette import rgb
from kinefuse.core.presentation.scene import FLOOR_REACH_M, FLOOR_TILE_M, GRID_OPACITY, Scene

SAMPLES = 4
LINE_WIDTH_PX = 1.6

_VERTEX = """
uniform mat4 clip_from_world;
attribute vec3 position; attribute vec4 colour;
varying vec4 shade;
void main() { gl_Position = clip_from_world * vec4(position, 1.0); shade = colour; }"""
_FRAGMENT = "varying vec4 shade; void main() { gl_FragColor = shade; }"
_FLOOR_VERTEX = """
uniform mat4 clip_from_world;
attribute vec3 position;
varying vec2 place;
void main() { gl_Position = clip_from_world * vec4(position, 1.0); place = position.xy; }"""
_FLOOR_FRAGMENT = """
uniform vec3 floor_colour; uniform vec3 sky_colour; uniform vec3 line_colour;
uniform vec2 centre; uniform vec2 feet; uniform float reach; uniform float tile; uniform float grid_opacity;
varying vec2 place;
void main() {
    vec2 to_line = abs(fract(place / tile + 0.5) - 0.5) / fwidth(place / tile);
    float line = 1.0 - min(min(to_line.x, to_line.y), 1.0);
    float shadow = 1.0 - 0.25 * (1.0 - smoothstep(0.05, 0.6, distance(place, feet)));
    vec3 lit = mix(floor_colour, line_colour, grid_opacity * line) * shadow;
    gl_FragColor = vec4(mix(lit, sky_colour, smoothstep(0.1, 1.0, distance(place, centre) / reach)), 1.0);
}"""


class Renderer:
    """`describe` gives the scene with its `clip_from_world` and the camera's axes, or None for an empty stage."""

    def __init__(self, describe: Callable[[], tuple[Scene, Array, Array] | None], failed: Callable[[str], None]):
        from vispy import app, gloo  # Only once OpenGL is known to work.

        self._gloo, self._describe, self._failed = gloo, describe, failed
        # Qt presents the widget itself. A swap of our own would only wait for the drawing to end.
        self._canvas = app.Canvas(app="pyside6", autoswap=False, config={"samples": SAMPLES})
        self._canvas.events.draw.connect(self._draw_or_report)
        self.widget: QWidget = self._canvas.native
        if QGuiApplication.platformName() != "wayland":
            # Otherwise Qt sends the whole window through OpenGL on every frame, which without a graphics card costs
            # more than drawing everything in it.
            QGuiApplication.setAttribute(Qt.ApplicationAttribute.AA_DontCreateNativeWidgetSiblings)
            self.widget.setAttribute(Qt.WidgetAttribute.WA_DontCreateNativeAncestors)
            self.widget.setAttribute(Qt.WidgetAttribute.WA_NativeWindow)
        self._solid = gloo.Program(_VERTEX, _FRAGMENT)
        self._translucent = gloo.Program(_VERTEX, _FRAGMENT)
        self._floor = gloo.Program(_FLOOR_VERTEX, _FLOOR_FRAGMENT)
        self._faces = gloo.IndexBuffer(np.zeros(3, np.uint32))

    def close(self) -> None:
        self._canvas.close()

    def _draw_or_report(self, _event: Any) -> None:
        try:
            self._draw()
        except RuntimeError as error:  # What vispy raises when a driver refuses a shader or a call.
            self._failed(f"The graphics driver could not draw it: {error}")

    def _draw(self) -> None:
        gloo, colours, ratio = self._gloo, theme.current(), self.widget.devicePixelRatioF()
        gloo.set_viewport(0, 0, round(self.widget.width() * ratio), round(self.widget.height() * ratio))
        gloo.clear(color=colours.panel, depth=True)
        if (described := self._describe()) is not None:
            scene, clip_from_world, axes = described
            for program in (self._solid, self._translucent, self._floor):
                program["clip_from_world"] = clip_from_world.T
            gloo.set_state(depth_test=False, blend=False, cull_face=False)
            self._draw_floor(scene, colours)
            gloo.set_state(depth_test=True, cull_face=True)
            self._draw_solids(scene, axes)
            gloo.set_state(cull_face=False, blend=True, line_width=LINE_WIDTH_PX * ratio)
            gloo.set_blend_func("src_alpha", "one_minus_src_alpha", "zero", "one")  # The widget itself stays opaque.
            self._draw_translucent(scene.lines, "lines")
            gloo.set_state(depth_test=False)
            self._draw_translucent(scene.fans, "triangles")
        self._canvas.context.flush_commands()

    def _draw_floor(self, scene: Scene, colours: theme.Theme) -> None:
        self._floor["position"] = scene.floor_corners
        self._floor["centre"], self._floor["reach"] = scene.target[:2], FLOOR_REACH_M
        self._floor["feet"] = scene.shadow
        self._floor["tile"], self._floor["grid_opacity"] = FLOOR_TILE_M, GRID_OPACITY
        self._floor["floor_colour"], self._floor["sky_colour"] = rgb(colours.floor), rgb(colours.panel)
        self._floor["line_colour"] = rgb(colours.muted)
        self._floor.draw("triangle_strip")

    def _draw_solids(self, scene: Scene, axes: Array) -> None:
        if len(scene.solids.faces):
            opaque = np.ones((len(scene.solids.vertices), 4), np.float32)
            opaque[:, :3] = lit_colours(scene.solids, axes)
            self._fill(self._solid, scene.solids.vertices[:, :3], opaque)
            self._faces.set_data(scene.solids.faces.ravel())
            self._solid.draw("triangles", self._faces)

    def _draw_translucent(self, corners: Array, mode: str) -> None:
        if len(corners):
            self._fill(self._translucent, corners[:, :3], corners[:, 3:])
            self._translucent.draw(mode)

    @staticmethod
    def _fill(program: Any, positions: Array, colours: Array) -> None:
        program["position"], program["colour"] = np.ascontiguousarray(positions), np.ascontiguousarray(colours)
