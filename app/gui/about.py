"""Help > About: the licence, and what `kinefuse doctor` prints."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from kinefuse.app.gui.state.background import Background
from kinefuse.app.gui.viewer3d.opengl import describe_opengl
from kinefuse.app.gui.widgets import button, column, label, named, row

TERMS = (
    "Kinefuse is free software under the GNU AGPL 3.0. Your videos and results stay on this computer. "
    "The sample take is from Pose2Sim (BSD-3-Clause)."
)


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("About Kinefuse")
        self.view = QPlainTextEdit(readOnly=True, placeholderText="Looking at this computer…", tabChangesFocus=True)
        self.copy = button("Copy", lambda: QGuiApplication.clipboard().setText(self.view.toPlainText()), "primary")
        buttons = row(None, self.copy, button("Close", self.accept))
        self.setLayout(column(label(TERMS, wrap=True), named(self.view, "This computer"), buttons, margin=12))
        self.resize(760, 440)
        self.background = Background(self)

    def look(self) -> None:
        """Open, with fresh findings. They take a second or more, so the dialog is kept, to outlive that job."""
        opengl = describe_opengl()
        self.background.run(lambda: _report(opengl), self.view.setPlainText, self.view.setPlainText)
        self.open()


def _report(opengl: str) -> str:
    from kinefuse.core.presentation.diagnosis import as_text, diagnose

    return as_text(diagnose(opengl))
