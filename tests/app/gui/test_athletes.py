from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QDialog, QLineEdit

from kinefuse.app.gui.library.athletes import AthletePages
from kinefuse.core import athletes
from tests.seasons import saved_run, set_in_take

A, B = "Athlete A", "<b>Athlete B</b>"


@pytest.fixture
def takes(tmp_path):
    saved_run(tmp_path / "first", A, 0, height_m=1.91, mass_kg=80.0)
    saved_run(tmp_path / "second", A, 1, height_m=1.91)
    saved_run(tmp_path / "third", B, 2, height_m=1.6, filmed_on=None)
    return tmp_path


def retype(coach, field, text):
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, text)
    if popup := QApplication.activePopupWidget():
        popup.hide()
    QTest.keyClick(field, Qt.Key.Key_Return)


def test_a_known_name_brings_its_height_and_mass_and_a_wrong_one_takes_them_away(coach, takes, monkeypatch):
    saved_run(takes / "new", "", 3, filmed_on=None)
    monkeypatch.setattr(coach.desk.analyser, "submit", lambda *job, **how: None)
    coach.open(takes / "new")
    coach.bench.show_page("Setup")
    coach.until(lambda: not coach.desk.background.pending)
    who = coach.bench.setup.who

    def body():
        return coach.document.settings.athlete, coach.document.settings.height_m, coach.document.settings.mass_kg

    retype(coach, who.name, "athlete a")
    assert body() == (A, 1.91, 80.0) and (who.height.text(), who.mass.text()) == ("1.91 m", "80 kg")
    assert "Type the date" in who.note.text()
    retype(coach, who.name, "Athlete Ab")
    assert body() == ("Athlete Ab", None, None)
    retype(coach, who.name, B)
    assert body() == (B, 1.6, None)
    retype(coach, who.day, "5/4/2025")
    assert "not a day of filming" in who.note.text() and coach.document.settings.filmed_on is None
    retype(coach, who.day, "4 June 2025")
    retype(coach, who.mass, "55")
    coach.window.takes.close_take()
    assert athletes.find(B, athletes.remembered()) == athletes.Athlete(B, 1.6, 55.0, 2, date(2025, 6, 4))


def test_the_roster_and_the_page(coach, takes, monkeypatch):
    coach.window.show_athletes()
    pages = coach.window.findChild(AthletePages)
    roster, page, jobs = pages.roster, pages.page, []
    monkeypatch.setattr(coach.desk.analyser, "submit", lambda job, **how: jobs.append(job))

    def listed():
        coach.until(lambda: not pages.busy)
        return [(each.name, each.height_m, each.runs) for each in roster.athletes]

    def ask(button):
        coach.click(button)
        return next(dialog for dialog in pages.findChildren(QDialog) if dialog.isVisible())

    assert listed() == [(B, 1.6, 1), (A, 1.91, 2)]
    dialog = ask(roster.edit)
    name, height, _ = dialog.findChildren(QLineEdit)
    retype(coach, name, "athlete a")
    assert dialog.isVisible() and "on the list already" in dialog.problem.text()
    name.setText("Lane 4")
    retype(coach, height, "165")
    assert listed() == [(A, 1.91, 2), ("Lane 4", 1.65, 1)]
    dialog = ask(roster.merge)
    assert dialog.findChild(QComboBox).currentText() == A
    coach.click(dialog.yes)
    assert [(name, runs) for name, _, runs in listed()] == [(A, 3)]

    coach.click(roster.open)
    coach.until(page.isVisible)
    page.runs.choose(page.season.runs[0])
    retype(coach, ask(page.date).findChild(QLineEdit), "2025-05-15")
    coach.until(lambda: not pages.busy)
    assert "Since 8 May 2025: +0.0" in page.changes[0].text() and "Too close to call" in page.changes[1].text()
    for mark, key in zip(page.plot.chart.runs, ("NoModifier", "ControlModifier"), strict=False):
        QTest.mouseClick(
            page.plot, Qt.MouseButton.LeftButton, Qt.KeyboardModifier[key], page.plot.place_of(mark).toPoint()
        )
    coach.click(page.compare)
    coach.until(lambda: coach.desk.other)
    assert (coach.document.address.folder.name, coach.desk.other.address.folder.name) == ("second", "first")

    (takes / "third").rename(takes / "moved")
    coach.window.takes.close_take()
    coach.until(lambda: page.isVisible() and not pages.busy)
    page.runs.choose(page.season.runs[2])
    assert page.seek.isVisible() and not page.open.isEnabled()
    pages.find_takes(takes)
    coach.until(lambda: not pages.busy)
    assert [run.folder.name for run in page.season.runs if not run.away] == ["first", "second", "moved"]
    pages.export(takes / "progress.xlsx")
    coach.until(lambda: not pages.busy)
    assert (takes / "progress.xlsx").stat().st_size and not jobs

    set_in_take(takes / "first", height_m=1.9)
    pages.catch_up()
    coach.until(lambda: not pages.busy)
    coach.click(page.redo)
    assert [(job.address.folder.name, job.redo_older) for job in jobs] == [("first", True)]

    pages.show_roster()
    coach.click(ask(roster.remove).yes)
    assert listed() == [] and roster.nobody.isVisible()
