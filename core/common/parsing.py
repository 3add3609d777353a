"""Numbers as people type them, for the command line and the window."""

import math
import re

from kinefuse.core.errors import KinefuseError

HEIGHT_RANGE_M = (0.8, 2.5)
_INCH_M = 0.0254
_NUMBER = r"(\d{1,4}(?:[.,]\d{0,6})?)"
_INCHES = "(?:[\"”″]|''|in)"


def parse_number(text: str) -> float:
    """A finite number, with a decimal point or comma."""
    try:
        value = float(text.replace(",", ".").replace("−", "-"))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise KinefuseError(f"{text!r} is not a number.")
    return value


def parse_height(text: str) -> float:
    """Metres, from 1.82, 1,82, 182, 182 cm, 1m82 or 5'11"."""
    words, metres = text.strip().lower(), math.nan
    if match := re.fullmatch(rf"{_NUMBER}\s*(m|cm)?", words):
        value = parse_number(match[1])
        metres = value / 100 if match[2] == "cm" or (not match[2] and value > 10) else value
    elif match := re.fullmatch(r"(\d)\s*m\s*(\d\d)\s*(?:cm)?", words):
        metres = int(match[1]) + int(match[2]) / 100
    elif match := re.fullmatch(rf"(\d)\s*(?:['’\u2032-]|ft|feet|\s)\s*(?:{_NUMBER}\s*{_INCHES}?)?", words):
        inches = parse_number(match[2] or "0")
        metres = (12 * int(match[1]) + inches) * _INCH_M if inches < 12 else math.nan
    elif match := re.fullmatch(rf"{_NUMBER}\s*{_INCHES}", words):
        metres = parse_number(match[1]) * _INCH_M
    low, high = HEIGHT_RANGE_M
    if not low <= metres <= high:
        raise KinefuseError(f"{text!r} is not a height from {low} to {high} m. Write it as 1.82, 182 or 5'11\".")
    return round(metres, 4)


def format_height(height_m: float, units: str) -> str:
    """In "metric" or "imperial" units."""
    if units == "metric":
        return f"{height_m:.2f} m"
    feet, inches = divmod(round(height_m / _INCH_M), 12)
    return f"{feet} ft {inches} in"
