"""Who ran, and when. A name that the roster knows brings its height and mass."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QStringListModel, Qt, Signal
from PySide6.QtWidgets import QCompleter, QFormLayout, QLineEdit, QWidget

from kinefuse.app.gui.state.desk import Desk
from kinefuse.app.gui.state.document import TakeDocument
from kinefuse.app.gui.widgets import label, named, restyle
from kinefuse.core import athletes
from kinefuse.core.common.parsing import format_height, format_mass, parse_date, parse_height, parse_mass
from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.export import wording
from kinefuse.core.settings import Settings
from kinefuse.core.takes.dates import recording_date
from kinefuse.core.takes.take import Take

_EXAMPLE_HEIGHT_M = 1.8


class ParsedField(QLineEdit):
    """A value as people type it. What cannot be read stays in the field, to be put right."""

    entered = Signal(object)
    """None for an empty field."""
    refused = Signal(str)

    def __init__(self, parse: Callable[[str], Any], write: Callable[[Any], str]) -> None:
        super().__init__()
        self._parse, self._write, self._value = parse, write, None
        self.editingFinished.connect(self._enter)

    def value(self) -> Any:
        """Raises KinefuseError. The text is rounded, and must not round a value that was left alone."""
        if not self.isModified():
            return self._value
        return self._parse(self.text()) if self.text().strip() else None

    def show_value(self, value: Any) -> None:
        if not self.isModified():
            self._value = value
            self.setText("" if value is None else self._write(value))

    def _enter(self) -> None:
        if not self.isModified():
            return
        try:
            value = self.value()
        except KinefuseError as error:
            self.refused.emit(str(error))
            return
        self.setModified(False)
        self.show_value(value)
        self.entered.emit(value)


def form(fields: dict[str, QWidget]) -> QFormLayout:
    layout = QFormLayout(labelAlignment=Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, field in fields.items():
        layout.addRow(name, named(field, name))
    return layout


def body_fields(units: Callable[[], str]) -> tuple[ParsedField, ParsedField]:
    """For the height and the mass."""
    return (
        ParsedField(parse_height, lambda height_m: format_height(height_m, units())),
        ParsedField(lambda text: parse_mass(text, units()), lambda mass_kg: format_mass(mass_kg, units())),
    )


class AthleteFields(QObject):
    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self._desk, self._reading = desk, False
        self._document: TakeDocument | None = None
        self._known: list[athletes.Athlete] = []
        self._recorded: date | None = None
        self._before_typing: Settings | None = None
        self._filled: tuple[Settings, Settings] | None = None
        """Before and after the roster last gave a height or mass, which goes again if the name was the wrong one."""
        self._names = QStringListModel(self)
        self.name = QLineEdit(placeholderText="For the report and their progress")
        completer = QCompleter(self._names, self.name, caseSensitivity=Qt.CaseSensitivity.CaseInsensitive)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        if popup := completer.popup():
            popup.setStyleSheet("QListView { border: 1px solid palette(mid); padding: 3px; }")
        self.name.setCompleter(completer)
        completer.activated.connect(self._choose)
        self.name.textEdited.connect(self._type)
        self.name.editingFinished.connect(self._look_up)
        self.height, self.mass = body_fields(lambda: desk.options.units)
        self.mass.setPlaceholderText("For force and power")
        self.day = ParsedField(parse_date, wording.day)
        self.note = label(role="muted", wrap=True)
        self._parsed = {"height_m": self.height, "mass_kg": self.mass, "filmed_on": self.day}
        for (setting, field), step in zip(self._parsed.items(), ("Height", "Mass", "Date"), strict=True):
            field.entered.connect(partial(self._set, step, setting))
            field.refused.connect(partial(self._say, grade="poor"))
        desk.opened.connect(self._follow_take)
        for signal in (desk.edited, desk.redrawn, desk.preferences.changed):
            signal.connect(self._refresh)

    def _follow_take(self) -> None:
        if (document := self._desk.document) is self._document:
            return
        self._document, self._recorded, self._before_typing, self._filled = document, None, None, None
        for field in self._parsed.values():
            field.setModified(False)
        self._reading = document is not None
        if document is not None:
            background = self._desk.background
            job = partial(_read, document.take, document.address.files, Reporter(cancel=background.closing))
            background.run(job, partial(self._learn, document))

    def _learn(self, document: TakeDocument, found: tuple[date | None, list[athletes.Athlete]]) -> None:
        if document is self._document:
            self._reading, (self._recorded, self._known) = False, found
            self._names.setStringList([athlete.name for athlete in self._known])
            if not self.name.hasFocus():
                self._look_up()
            self._refresh()

    def _type(self, text: str) -> None:
        if (document := self._document) is not None:
            self._before_typing = self._before_typing or document.settings
            document.set("Name", typing=True, athlete=text)

    def _choose(self, name: str) -> None:
        self._type(name)
        self._look_up()

    def _look_up(self) -> None:
        """Only once the name is whole, since "Lane 1" is on the way to "Lane 12"."""
        if (document := self._document) is None or (before := self._before_typing) is None:
            return
        typed = document.settings
        own = replace(typed, athlete=before.athlete)
        if self._filled and _body(typed) == _body(self._filled[1]):
            own = replace(own, athlete=self._filled[0].athlete, **_body(self._filled[0]))
        known = athletes.with_athlete(own, typed.athlete, self._known)
        self._filled = (own, known) if _body(known) != _body(own) else None
        self._before_typing = before if self._reading else None
        document.set("Name", typing=True, athlete=known.athlete, **_body(known))

    def _set(self, step: str, setting: str, value: Any) -> None:
        if self._document is not None:
            self._document.set(step, **{setting: value})
            self._refresh()

    def _refresh(self) -> None:
        if (document := self._desk.document) is None:
            return
        settings, units, shown = document.settings, self._desk.options.units, document.shown
        if self.name.text() != settings.athlete:
            self.name.setText(settings.athlete)
        for setting, field in self._parsed.items():
            field.show_value(getattr(settings, setting))
        self.height.setPlaceholderText(f"Such as {format_height(_EXAMPLE_HEIGHT_M, units)}")
        self.day.setPlaceholderText(wording.day(self._recorded) if self._recorded else "The files do not say")
        if any(field.isModified() for field in self._parsed.values()):
            return
        if settings.height_m is None and shown is not None and shown.reconstruction.motion.height_assumed:
            height = format_height(shown.reconstruction.motion.height_m, units)
            self._say(f"{height} is assumed. Lengths and speeds need the real height; angles do not.")
        elif settings.athlete and not (settings.filmed_on or self._recorded or self._reading):
            self._say(f"Type the date, such as {wording.day(date.today())}, for this run to count in their progress.")
        else:
            self._say("")

    def _say(self, text: str, grade: str = "usable") -> None:
        self.note.setText(text)
        self.note.setVisible(bool(text))
        restyle(self.note, grade=grade)


def _body(settings: Settings) -> dict[str, Any]:
    return {"height_m": settings.height_m, "mass_kg": settings.mass_kg}


def _read(take: Take, files: tuple[Path, ...] | None, reporter: Reporter) -> tuple[date | None, list[athletes.Athlete]]:
    with suppress(KinefuseError):
        athletes.runs_of(take.folder, files, reporter)  # It may have been moved here.
    return recording_date(take), athletes.remembered(reporter)
