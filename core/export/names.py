"""File names that say whose run it was, and when."""

import re
from dataclasses import dataclass
from datetime import date

LONGEST_PART_BYTES = 70
"""Two such parts, a date and a file's own name stay within the 255 bytes that disks allow."""
_UNSAFE = r"[\x00-/:-@\[-`{-\xa0\ud800-\udfff\u200e\u200f\u2028-\u202e\u2066-\u2069]+"
"""All of ASCII but letters and digits, and the characters that are not seen."""


@dataclass(frozen=True)
class Naming:
    """What sets one export's files apart from another's in the same folder."""

    prefix: str = ""
    copy: int = 1

    def __call__(self, name: str) -> str:
        """A file in a folder keeps its name, and the folder changes."""
        stem, rest = re.split(r"(?=[./])", name, maxsplit=1)
        return f"{self.prefix}{stem}{f'_{self.copy}' * (self.copy > 1)}{rest}"

    @property
    def key(self) -> str:
        """Empty for the plain names."""
        return self(".")[:-1].casefold()


def name_prefix(athlete: str, recorded: date | None, take: str = "") -> str:
    """Such as "Athlete-A_2026-05-14_run-3_". Letters of any script are kept, and nothing that a disk refuses."""
    parts = (_safe(text) for text in (athlete, recorded.isoformat() if recorded else "", take))
    return "".join(f"{part}_" for part in dict.fromkeys(parts) if part)


def _safe(text: str) -> str:
    return re.sub(_UNSAFE, "-", text).encode()[:LONGEST_PART_BYTES].decode(errors="ignore").strip("-")
