"""What the window remembers between starts."""

import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Literal

import msgspec
from platformdirs import user_config_path
from PySide6.QtCore import QByteArray, QObject, QSettings, Signal

from kinefuse.app.gui.state.address import Address

RECENT_KEPT = 8


@dataclass(frozen=True)
class Recent:
    folder: str
    files: tuple[str, ...] | None = None
    is_day: bool = False

    @property
    def address(self) -> Address:
        return Address(Path(self.folder), None if self.files is None else tuple(map(Path, self.files)))


@dataclass(frozen=True)
class Options:
    theme: Literal["system", "light", "dark"] = "system"
    units: Literal["metric", "imperial"] = "metric"
    speed_unit: Literal["m/s", "km/h"] = "m/s"
    name_files: bool = False
    angle: str = "knee_flexion"
    ski_angle: str = "inclination"
    """What is plotted for a skier, whose own curves no other sport has."""
    velocity: bool = False
    detected: bool = False
    refined: bool = True
    arcs: bool = True
    ghost: bool = True
    follow: bool = True
    person_frame: bool = False
    per_view: Literal["off", "over", "beside"] = "off"
    before_refinement: bool = True
    cameras: bool = True
    trails: bool = False
    overlay_other: bool = True
    recent: tuple[Recent, ...] = ()


class Preferences(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        path = user_config_path("kinefuse", appauthor=False) / "window.ini"
        self._file = QSettings(str(path), QSettings.Format.IniFormat, self)
        try:
            self.options = msgspec.convert(json.loads(bytes(self.layout("options").data())), Options)
        except (ValueError, msgspec.ValidationError):
            self.options = Options()

    def set(self, **changes: Any) -> None:
        options = replace(self.options, **changes)
        if options != self.options:
            self.options = options
            self.keep_layout("options", QByteArray(json.dumps(asdict(options)).encode()))
            self.changed.emit()

    def remember(self, recent: Recent) -> None:
        others = (other for other in self.options.recent if other != recent)
        self.set(recent=(recent, *others)[:RECENT_KEPT])

    def layout(self, name: str) -> QByteArray:
        state = self._file.value(name)
        return state if isinstance(state, QByteArray) else QByteArray()

    def keep_layout(self, name: str, state: QByteArray) -> None:
        self._file.setValue(name, state)

    def flush(self) -> None:
        self._file.sync()
