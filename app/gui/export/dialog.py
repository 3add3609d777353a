"""The export dialog. Previews and files are made off the window's thread."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QImage, QPixmap
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QMessageBox, QProgressBar, QWidget

from kinefuse.app.gui.export.form import ExportForm
from kinefuse.app.gui.state.background import Background
from kinefuse.app.gui.state.preferences import Preferences
from kinefuse.app.gui.widgets import button, clear, column, label, restyle, row, scrolling
from kinefuse.core.common.frozen_build import system_libraries
from kinefuse.core.common.progress import Reporter
from kinefuse.core.export.formats import Request
from kinefuse.core.export.wording import counted

if TYPE_CHECKING:
    from kinefuse.core.analysis.result import Analysis
    from kinefuse.core.export.plan import ExportPlan
    from kinefuse.core.presentation.staging import ComparedTake

T = TypeVar("T")
PAGE_WIDTH = 560
SETTLE_MS = 200
MOST_NAMES = 8
UPRIGHT = 1.5
"""A picture that is this much taller than wide is no page but a phone's video, and is shown smaller."""


class ExportDialog(QDialog):
    exported = Signal(list)
    """The paths of the files written."""
    _progressed = Signal(str, float)

    def __init__(
        self,
        analysis: "Analysis",
        preferences: Preferences,
        parent: QWidget | None = None,
        *,
        time_s: float | None = None,
        range_s: tuple[float, float] | None = None,
        other: "ComparedTake | None" = None,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Export")
        # The worker outlives the dialog, so that closing never waits for a page that is being set.
        self._analysis, self._background = analysis, Background(QApplication.instance() or self)
        self.destroyed.connect(partial(_retire, self._background))
        self._cancel, self._exporting = Event(), False
        self._previewed, self._written_to = False, Path()
        self._settle = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self.form = ExportForm(analysis, time_s, range_s, other, preferences.options)
        self.form.named.toggled.connect(lambda named: preferences.set(name_files=named))
        self.pages = column(spacing=10)
        self.status = label(wrap=True)
        self.progress = QProgressBar(maximum=1000, textVisible=False)
        self.export_button = button("Export", self._plan, "primary")
        self.close_button = button("Close", self.reject)
        self.show_button = button("Show the files", self._show_files)
        self._lay_out()
        self._settle.timeout.connect(self._preview)
        self.form.changed.connect(self._settle.start)
        self._progressed.connect(self._show_progress)
        self._set_exporting(False)
        self._preview()

    @property
    def busy(self) -> bool:
        return bool(self._background.pending) or self._settle.isActive()

    def reject(self) -> None:
        """During an export this cancels it, and leaves the dialog open."""
        if self._exporting:
            self._cancel.set()
            self._finish("The export was cancelled.")
        else:
            super().reject()

    def done(self, result: int) -> None:
        self._settle.stop()
        self._cancel.set()
        super().done(result)

    def _lay_out(self) -> None:
        self.form.setFixedWidth(300)
        preview = scrolling(column(self.pages, None, margin=10))
        preview.setMinimumWidth(PAGE_WIDTH + 36)
        self.export_button.setDefault(True)
        self.show_button.hide()
        buttons = row(self.status, self.show_button, self.close_button, self.export_button)
        buttons.setStretch(0, 1)
        self.setLayout(column(row(self.form, preview, spacing=14), self.progress, buttons, margin=14, spacing=10))
        self.resize(940, 660)

    def _run(self, job: Callable[[Reporter], T], done: Callable[[T], object], failed: Callable[[str], object]) -> None:
        """Each job cancels the one before it, whose outcome is then of no interest."""
        self._cancel.set()
        cancel = self._cancel = Event()
        self.destroyed.connect(lambda: cancel.set())
        reporter = Reporter(self._progressed.emit, cancel)
        self._background.run(
            partial(_work, job, reporter),
            lambda result: cancel.is_set() or done(result),
            lambda message: cancel.is_set() or failed(message),
        )

    def _preview(self) -> None:
        self._set_exporting(False)
        self._show_words("Making the preview…")
        width_px = round(PAGE_WIDTH * self.devicePixelRatioF())
        self._run(partial(_preview, self._analysis, self.form.request, width_px), self._show_pages, self._show_words)

    def _show_words(self, words: str) -> None:
        clear(self.pages)
        self.pages.addWidget(label(words, "muted", wrap=True))

    def _show_pages(self, images: list[QImage]) -> None:
        clear(self.pages)
        if not images:
            self._show_words(
                "Files of numbers have no preview. Choose the report, the video or the picture to see one."
            )
        for image in images:
            image.setDevicePixelRatio(self.devicePixelRatioF())
            self.pages.addWidget(QLabel(pixmap=QPixmap.fromImage(image)), alignment=Qt.AlignmentFlag.AlignHCenter)

    def _plan(self) -> None:
        if not self.form.destination.is_absolute():
            self._say("Choose the folder to export to.", failed=True)
            return
        self._previewed = not self.busy
        self._settle.stop()
        self._set_exporting(True)
        self._say("Looking at the folder…")
        self._run(partial(_plan, self._analysis, self.form.destination, self.form.request), self._confirm, self._fail)

    def _confirm(self, plan: "ExportPlan") -> None:
        if not plan.replaced and not plan.stale:
            self._write(plan)
            return
        lines = [
            f"{what}: {_names(names)}."
            for what, names in (("To be replaced", plan.replaced), ("To be removed, as out of date", plan.stale))
            if names
        ]
        question = QMessageBox(self)
        question.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        question.setWindowTitle("Replace files?")
        question.setTextFormat(Qt.TextFormat.PlainText)
        question.setText("\n\n".join([f"{plan.folder} already holds an export.", *lines]))
        question.setInformativeText("Keep both adds a number to the new files' names.")
        keep = question.addButton("Keep both", QMessageBox.ButtonRole.AcceptRole)
        overwrite = question.addButton("Replace", QMessageBox.ButtonRole.DestructiveRole)
        question.addButton("Cancel", QMessageBox.ButtonRole.RejectRole)
        question.setDefaultButton(keep)

        def answered() -> None:
            if question.clickedButton() is keep:
                request = replace(self.form.request, keep_existing=True)
                self._run(partial(_plan, self._analysis, plan.folder, request), self._write, self._fail)
            elif question.clickedButton() is overwrite:
                self._write(plan)
            else:
                self._finish("Nothing was changed.")

        question.finished.connect(answered)
        question.open()

    def _write(self, plan: "ExportPlan") -> None:
        from kinefuse.core.export.plan import carry_out

        self._run(partial(carry_out, plan), partial(self._written, plan), self._fail)

    def _written(self, plan: "ExportPlan", files: list[Path]) -> None:
        self._finish(" ".join([f"Wrote {counted(len(files), 'file')} to {plan.folder}.", *plan.notices]))
        self._written_to = plan.folder
        self.show_button.show()
        self.exported.emit(files)

    def _fail(self, message: str) -> None:
        self._finish(message, failed=True)

    def _finish(self, message: str, failed: bool = False) -> None:
        self._set_exporting(False)
        self._say(message, failed)
        if not self._previewed:
            self._preview()

    def _say(self, message: str, failed: bool = False) -> None:
        self.status.setText(message)
        restyle(self.status, grade="poor" * failed)

    def _set_exporting(self, exporting: bool) -> None:
        request, self._exporting = self.form.request, exporting
        self.form.setEnabled(not exporting)
        self.export_button.setEnabled(not exporting and bool(request.formats or request.other))
        self.close_button.setText("Cancel" if exporting else "Close")
        self.progress.setValue(0)
        self.progress.setVisible(exporting)

    def _show_progress(self, stage: str, done: float) -> None:
        if self._exporting:
            self.status.setText(f"{stage}…")
            self.progress.setValue(round(done * self.progress.maximum()))

    def _show_files(self) -> None:
        with system_libraries():
            QDesktopServices.openUrl(QUrl.fromLocalFile(self._written_to))


def _work(job: Callable[[Reporter], T], reporter: Reporter) -> T:
    from kinefuse.core.export.document import typesetting_apart

    with typesetting_apart():
        return job(reporter)


def _retire(background: Background, *_: object) -> None:
    def close(_: None) -> None:
        background.close()
        background.deleteLater()

    with suppress(RuntimeError):  # At exit, Python has stopped the thread already.
        background.run(lambda: None, close)


def _preview(analysis: "Analysis", request: Request, width_px: int, reporter: Reporter) -> list[QImage]:
    from kinefuse.core.export.preview import preview

    pictures = preview(analysis, request, width_px, reporter)
    smooth = Qt.TransformationMode.SmoothTransformation
    return [
        image.scaledToWidth(width_px // 2 if image.height() > UPRIGHT * image.width() else width_px, smooth)
        for image in map(QImage.fromData, pictures)
    ]


def _plan(analysis: "Analysis", folder: Path, request: Request, _: Reporter) -> "ExportPlan":
    from kinefuse.core.export.plan import plan_export

    return plan_export(analysis, folder, request)


def _names(names: tuple[str, ...]) -> str:
    more = len(names) - MOST_NAMES
    return ", ".join(names[:MOST_NAMES]) + f" and {more} more" * (more > 0)
