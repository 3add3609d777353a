"""File names that say whose run it was, and when."""

import re
from datetime import date

LONGEST_NAME = 40
"""Characters, each of up to four bytes, so that a file's name stays within the 255 that disks allow."""


def name_prefix(athlete: str, recorded: date | None) -> str:
    """Such as "Athlete-A_2026-05-14_". Letters of any script and digits are kept, and nothing that a disk refuses."""
    name = re.sub(r"[\x00-/:-@\[-`{-\xa0\ud800-\udfff\u200e\u200f\u2028-\u202e\u2066-\u2069]+", "-", athlete)
    parts = name[:LONGEST_NAME].strip("-"), f"{recorded:%Y-%m-%d}" if recorded else ""
    return "".join(f"{part}_" for part in parts if part)
