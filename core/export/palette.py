"""The colours of everything that is exported. Left is blue and right is orange, as in the window."""

COLOURS = {
    "l": "#0072b2",
    "r": "#d55e00",
    "ink": "#1a202b",
    "muted": "#5d6878",
    "rule": "#d3d9e1",
    "wash": "#f1f3f6",
    "accent": "#0f766e",
    "good": "#187a48",
    "usable": "#8a6500",
    "poor": "#c4302b",
}
ON_VIDEO = {"l": "#56b4e9", "r": "#f5a623", "": "#ffffff"}


def side_colour(side: str) -> str:
    return COLOURS.get(side, COLOURS["accent"])


def rgb(colour: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour[1:]))
