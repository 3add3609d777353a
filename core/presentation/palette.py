"""The colours of the window and of every export."""

from dataclasses import dataclass

Rgb = tuple[float, float, float]
"""Each from 0 to 1."""


@dataclass(frozen=True)
class Palette:
    raised: str
    """A surface that stands out from the page."""
    line: str
    text: str
    muted: str
    accent: str
    left: str
    right: str
    good: str
    usable: str
    poor: str
    floor: str
    body: str
    """The 3D figure's trunk and head."""

    def side(self, side: str) -> str:
        """Blue and orange, which all common kinds of colour blindness tell apart."""
        return {"l": self.left, "r": self.right}.get(side, self.text)

    def grade(self, grade: str) -> str:
        return {"good": self.good, "usable": self.usable, "poor": self.poor}.get(grade, self.muted)


ON_DARK = Palette(
    raised="#252b35",
    line="#303743",
    text="#e7eaf0",
    muted="#97a1b0",
    accent="#0f8378",
    left="#56b4e9",
    right="#f5a623",
    good="#4cc98a",
    usable="#e8c547",
    poor="#f4726c",
    floor="#2f3744",
    body="#d5dae3",
)
"""The dark theme. The skeleton on a video and the 3D figure's limbs always have these brighter colours."""
ON_LIGHT = Palette(
    raised="#f1f3f6",
    line="#d3d9e1",
    text="#1a202b",
    muted="#5d6878",
    accent="#0f766e",
    left="#0072b2",
    right="#d55e00",
    good="#187a48",
    usable="#8a6500",
    poor="#c4302b",
    floor="#dfe4eb",
    body="#aab3c1",
)
"""The light theme, and the exports."""
VIDEO_BACKDROP = "#0a0c10"
OTHER_TAKE = "#c98bdb"
INKS = {"yellow": "#ffe14d", "red": "#ff7369", "green": "#5ee07f", "cyan": "#4de3f0", "white": "#ffffff"}
"""For drawing on video. The first is the usual one."""
MARKED_DISTANCE = "#ffffff"
VIEW_COLOURS = ("#2ec4a0", "#cc79a7", "#9d8df1", "#b5c93a", "#e5646e", "#4dd0e1", "#b08968", "#8fa3bf")


def view_colours(names: list[str]) -> dict[str, str]:
    return {name: VIEW_COLOURS[index % len(VIEW_COLOURS)] for index, name in enumerate(names)}


def rgb8(colour: str) -> tuple[int, ...]:
    """From "#rrggbb"; each from 0 to 255."""
    return tuple(bytes.fromhex(colour[1:]))


def rgb(colour: str) -> Rgb:
    red, green, blue = rgb8(colour)
    return red / 255, green / 255, blue / 255
