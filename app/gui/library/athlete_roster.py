"""The list of athletes, and the dialogs that add, change, merge and remove them."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from kinefuse.app.gui.panels.athlete_fields import body_fields, form
from kinefuse.app.gui.state.preferences import Preferences
from kinefuse.app.gui.widgets import (
    Choice,
    Item,
    back_button,
    button,
    column,
    frame,
    label,
    named,
    restyle,
    row,
    tooltip,
)
from kinefuse.core.athletes import Athlete, find
from kinefuse.core.athletes.records import name_key, tidy_name
from kinefuse.core.common.parsing import format_height, format_mass
from kinefuse.core.errors import KinefuseError
from kinefuse.core.export.wording import counted, day

NOBODY = (
    "Athletes appear here once their names are typed under Setup in a take, or added now. "
    "For takes that were analysed elsewhere, or have been moved, choose Find takes."
)
DIALOG_PX = 420


def plain_list(name: str, headings: Sequence[str], widths_px: Sequence[int] = ()) -> QTreeWidget:
    view = named(QTreeWidget(), name)
    view.setRootIsDecorated(False)
    view.setProperty("role", "roomy")
    view.setHeaderLabels(headings)
    for place, width_px in enumerate(widths_px):
        view.setColumnWidth(place, width_px)
    return view


class RosterPage(QWidget):
    left = Signal()
    chosen = Signal(str)
    entered = Signal(object, object)
    """An Athlete as they were, or None for a new one, and as they are to be."""
    merged = Signal(str, str)
    removed = Signal(str)
    sought = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.athletes: list[Athlete] = []
        self.summary, self.status, self.nobody = (
            label(role="muted"),
            label(role="muted"),
            label(NOBODY, "muted", wrap=True),
        )
        self.nobody.hide()
        self.list = plain_list("Athletes", ["Name", "Height", "Mass", "Runs", "Latest run"], (320, 120, 120, 90))
        self.list.itemActivated.connect(self._open)
        self.list.currentItemChanged.connect(self._follow_choice)
        self.seek = button("Find takes…", self.sought.emit)
        self.seek.setToolTip(tooltip("Read the analysed takes in a folder or on a disk"))
        self.add, self.edit = (
            button("Add…", lambda: self._edit(None)),
            button("Edit…", lambda: self._edit(self.current)),
        )
        self.merge, self.remove = button("Merge…", self._merge), button("Remove…", self._remove)
        self.open = button("Show progress", self._open, "primary")
        back = back_button("Back", self, self.left.emit)
        words = back, label("Athletes", "title"), self.summary, None, self.status
        top = row(*words, self.seek, self.add, 12, self.edit, self.merge, self.remove, self.open, spacing=8)
        self.setLayout(column(top, frame("panel", column(self.nobody, self.list, margin=10)), margin=8, spacing=8))
        self._follow_choice()

    @property
    def current(self) -> Athlete | None:
        item = self.list.currentItem()
        return self.athletes[self.list.indexOfTopLevelItem(item)] if item else None

    def show_athletes(self, athletes: list[Athlete], name: str | None = None) -> None:
        """With that one chosen, or else the one that was."""
        chosen = find(name or (self.current.name if self.current else ""), athletes)
        self.list.clear()
        self.athletes, units = athletes, self._preferences.options.units
        for athlete in athletes:
            height = format_height(athlete.height_m, units) if athlete.height_m else ""
            mass = format_mass(athlete.mass_kg, units) if athlete.mass_kg else ""
            latest = day(athlete.last_day) if athlete.last_day else ""
            QTreeWidgetItem(self.list, [athlete.name, height, mass, str(athlete.runs), latest])
        self.list.setCurrentIndex(self.list.model().index(athletes.index(chosen) if chosen else 0, 0))
        self.summary.setText(f"{counted(len(athletes), 'athlete')}, {counted(sum(a.runs for a in athletes), 'run')}")
        self.nobody.setVisible(not athletes)
        self._follow_choice()

    def _follow_choice(self) -> None:
        chosen = self.list.currentItem() is not None
        for each in (self.open, self.edit, self.remove):
            each.setEnabled(chosen)
        self.merge.setEnabled(chosen and len(self.athletes) > 1)

    def _open(self) -> None:
        if self.current:
            self.chosen.emit(self.current.name)

    def _edit(self, athlete: Athlete | None) -> None:
        name, note = QLineEdit(athlete.name if athlete else ""), label(role="muted", wrap=True)
        height, mass = body_fields(lambda: self._preferences.options.units)
        if athlete:
            height.show_value(athlete.height_m)
            mass.show_value(athlete.mass_kg)
            note.setText("A new name goes into all their takes. A new height or mass is for their next runs.")

        def save() -> None:
            if not tidy_name(name.text()):
                raise KinefuseError("An athlete needs a name.")
            if (other := find(name.text(), self.athletes)) and name_key(other.name) != name_key(
                athlete.name if athlete else ""
            ):
                raise KinefuseError(f"{other.name} is on the list already.{' Merge joins the two.' * bool(athlete)}")
            self.entered.emit(athlete, Athlete(tidy_name(name.text()), height.value(), mass.value()))

        fields = form({"Name": name, "Height": height, "Mass": mass})
        Question(self, "Edit an athlete" if athlete else "Add an athlete", [fields, note], "Save", save).open()
        name.setFocus()

    def _merge(self) -> None:
        if (athlete := self.current) is not None:
            others = {each.name: each.name for each in self.athletes if each is not athlete}
            into = Choice("Merge into", others, lambda _: None)
            words = (
                f"The runs of {athlete.name} ({athlete.runs}) get this athlete's name, in their takes too. "
                "Only naming each run again undoes that."
            )
            content: list[Item] = [form({"Merge into": into}), label(words, wrap=True)]
            Question(
                self, "Merge two athletes", content, "Merge", lambda: self.merged.emit(athlete.name, into.value)
            ).open()

    def _remove(self) -> None:
        if (athlete := self.current) is not None:
            words = f"{athlete.name} leaves the list"
            words += f", and the name is taken off their {counted(athlete.runs, 'run')} for good" * bool(athlete.runs)
            content: list[Item] = [label(f"{words}. No video, result or report is deleted.", wrap=True)]
            Question(self, "Remove an athlete", content, "Remove", lambda: self.removed.emit(athlete.name)).open()


class Question(QDialog):
    """It stays open, with the reason, where `act` raises KinefuseError. Enter does only what can be undone."""

    def __init__(self, parent: QWidget, title: str, content: list[Item], verb: str, act: Callable[[], object]) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(DIALOG_PX)
        self._act, self.problem = act, label(wrap=True)
        restyle(self.problem, grade="poor")
        self.problem.hide()
        self.yes, no = button(verb, self._try), button("Cancel", self.reject)
        self.setLayout(column(*content, self.problem, row(None, no, self.yes), margin=16, spacing=10))
        (self.yes if verb == "Save" else no).setDefault(True)

    def _try(self) -> None:
        try:
            self._act()
        except KinefuseError as error:
            self.problem.setText(str(error))
            self.problem.show()
        else:
            self.accept()
