"""What the graphics driver offers."""

from functools import cache

from PySide6.QtGui import QOffscreenSurface, QOpenGLContext

_GL_RENDERER = 0x1F01


def missing_opengl() -> str | None:
    """Why the 3D view cannot be drawn here, or None if it can."""
    if (driver := _driver()) is None:
        return "OpenGL could not be started. The graphics driver may be missing, or this is a remote desktop."
    major, minor, _ = driver
    return None if (major, minor) >= (2, 1) else f"The graphics driver offers OpenGL {major}.{minor}; 2.1 is needed."


def describe_opengl() -> str:
    driver = _driver()
    if driver is None or missing_opengl():
        return f"{missing_opengl()} Only the 3D view needs it"
    return f"{driver[0]}.{driver[1]} on {driver[2]}"


@cache
def _driver() -> tuple[int, int, str] | None:
    """The version's two numbers, and the renderer's name."""
    context, surface = QOpenGLContext(), QOffscreenSurface()
    surface.create()
    if not context.create() or not context.makeCurrent(surface):
        return None
    renderer = str(context.functions().glGetString(_GL_RENDERER))
    context.doneCurrent()
    return context.format().majorVersion(), context.format().minorVersion(), renderer
