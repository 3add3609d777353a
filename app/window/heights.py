"""The athlete's height as people write it."""

import re

METRES_PER_INCH = 0.0254
SHORTEST_M, TALLEST_M = 0.8, 2.5

_NUMBER = r"([0-9]{1,3}(?:\.[0-9]*)?)"
_METRIC = re.compile(rf"{_NUMBER}\s*(?:c?m)?")
_FEET = re.compile(rf"([0-9])\s*(?:['’\u2032-]|ft|feet|\s)\s*(?:{_NUMBER}\s*(?:[\"”″]|''|in)?)?")
_INCHES = re.compile(rf"{_NUMBER}\s*(?:[\"”″]|in)")


def format_height(height_m: float, units: str) -> str:
    if units == "metric":
        return f"{height_m:.2f} m"
    feet, inches = divmod(round(height_m / METRES_PER_INCH), 12)
    return f"{feet} ft {inches} in"


def parse_height(text: str) -> float | None:
    """Metres from `1.82`, `1,82`, `182 cm`, `5'11"` or `71 in`. None for anything that is not a person's height."""
    text = text.strip().lower().replace(",", ".")
    if match := _METRIC.fullmatch(text):
        height_m = float(match[1]) / (100 if float(match[1]) >= 100 * SHORTEST_M else 1)
    elif (match := _FEET.fullmatch(text)) and float(match[2] or 0) < 12:
        height_m = (12 * int(match[1]) + float(match[2] or 0)) * METRES_PER_INCH
    elif match := _INCHES.fullmatch(text):
        height_m = float(match[1]) * METRES_PER_INCH
    else:
        return None
    return round(height_m, 4) if SHORTEST_M <= height_m <= TALLEST_M else None
