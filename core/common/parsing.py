"""Numbers and dates as people type them, for the command line and the window."""

import math
import re
from contextlib import suppress
from datetime import date, datetime

from kinefuse.core.errors import KinefuseError

HEIGHT_RANGE_M = (0.8, 2.5)
MASS_RANGE_KG = (10, 250)
_INCH_M, _POUND_KG = 0.0254, 0.45359237
_FIRST_YEAR = 1900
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


def parse_mass(text: str, units: str = "metric") -> float:
    """Kilograms, from 75, 75,5 kg or 165 lb. A bare number is in pounds where `units` are "imperial"."""
    kilograms = math.nan
    if match := re.fullmatch(rf"{_NUMBER}\s*(kg|lbs?)?", text.strip().lower()):
        in_pounds = match[2] != "kg" if match[2] else units == "imperial"
        kilograms = parse_number(match[1]) * (_POUND_KG if in_pounds else 1)
    low, high = MASS_RANGE_KG
    if not low <= kilograms <= high:
        raise KinefuseError(f"{text!r} is not a body mass from {low} to {high} kg. Write it as 75 kg or 165 lb.")
    return round(kilograms, 2)


def format_mass(mass_kg: float, units: str) -> str:
    return f"{round(mass_kg, 1):g} kg" if units == "metric" else f"{mass_kg / _POUND_KG:.0f} lb"


def parse_date(text: str) -> date:
    """From 2026-05-14 or 14 May 2026. Countries disagree on 5/4/2026, so that is refused."""
    for layout in ("%Y-%m-%d", "%d %b %Y", "%d %B %Y"):
        with suppress(ValueError):
            if _FIRST_YEAR <= (day := datetime.strptime(text.strip(), layout).date()).year <= date.today().year + 1:
                return day
    raise KinefuseError(f"{text!r} is not a day of filming. Write it as 14 May 2026 or 2026-05-14.")
