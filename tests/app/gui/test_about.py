from PySide6.QtGui import QGuiApplication

from kinefuse.app.gui.viewer3d.opengl import describe_opengl
from kinefuse.core.presentation.diagnosis import as_text, diagnose


def test_about_shows_and_copies_what_the_doctor_finds(new_coach):
    coach = new_coach()
    next(entry for entry in coach.window.help_menu.actions() if "About" in entry.text()).trigger()
    about = coach.window.about
    coach.until(about.view.toPlainText)
    coach.click(about.copy)
    assert QGuiApplication.clipboard().text() == as_text(diagnose(describe_opengl()))
    about.accept()
