"""The top bar's word on the take: the analysis under way, or the verdict."""

from collections.abc import Callable

from PySide6.QtWidgets import QProgressBar, QWidget

from kinefuse.app.gui.panels.quality import GRADES
from kinefuse.app.gui.state.analyser import Analyser
from kinefuse.app.gui.state.desk import Desk
from kinefuse.app.gui.widgets import button, line, restyle, row, tooltip
from kinefuse.core.common.parsing import format_height
from kinefuse.core.common.version import VERSION
from kinefuse.core.export.wording import counted

BAR_STEPS, BAR_PX = 1000, 160
STEP_S, IN_MINUTES_FROM_S = 5, 85
"""The time left is written coarsely, since it is a guess."""


def progress_text(analyser: Analyser) -> str:
    text, left_s = f"{analyser.progress.stage} · {analyser.progress.done:.0%}", analyser.seconds_left()
    if left_s is None:
        return text
    seconds = f"{STEP_S * (left_s // STEP_S + 1):.0f} s"
    return f"{text} · about {seconds if left_s < IN_MINUTES_FROM_S else f'{left_s / 60:.0f} min'} left"


class Status(QWidget):
    def __init__(self, desk: Desk, show_quality: Callable[[], None], ask_height: Callable[[], None]) -> None:
        super().__init__()
        self._desk = desk
        self.verdict, self.assumed = button("", show_quality, "chip"), button("", ask_height, "chip")
        self.text, self.bar = line("muted"), QProgressBar(maximum=BAR_STEPS, textVisible=False)
        self.bar.setFixedWidth(BAR_PX)
        self.cancel, self.analyse = button("Cancel", self._cancel), button("Analyse", self._analyse, "primary")
        self.again = button("Analyse again", self._analyse_again)
        buttons = self.cancel, self.analyse, self.again
        self.setLayout(row(self.verdict, self.assumed, self.bar, *buttons, self.text, None, spacing=8))
        for signal in (desk.redrawn, desk.edited, desk.analyser.changed, desk.preferences.changed):
            signal.connect(self._refresh)

    def _cancel(self) -> None:
        for document in filter(None, (self._desk.document, self._desk.other)):
            document.cancel()

    def _analyse(self) -> None:
        for document in filter(None, (self._desk.other, self._desk.document)):
            document.analyse()

    def _analyse_again(self) -> None:
        for document in filter(None, (self._desk.other, self._desk.document)):
            if document.older:
                document.analyse_again()

    def _refresh(self) -> None:
        desk = self._desk
        documents = [each for each in (desk.document, desk.other) if each is not None]
        working = any(each.working for each in documents)
        behind = not working and not all(each.up_to_date for each in documents)
        self.bar.setVisible(working)
        self.cancel.setVisible(working)
        self.analyse.setVisible(behind)
        older = next((each for each in documents if each.older), None)
        self.again.setVisible(older is not None and not working and not behind)
        running = any(desk.analyser.is_running(each.address) for each in documents)
        self.bar.setValue(round(BAR_STEPS * desk.analyser.progress.done) if running else 0)
        if working:
            self.text.setText(progress_text(desk.analyser) if running else "Updating")
        elif behind:
            stale = desk.document is not None and desk.document.shown is not None and not desk.document.up_to_date
            self.text.setText("What you see is from before your last change." if stale else "Not analysed yet.")
        elif older is not None and older.shown is not None:
            made_by = older.shown.provenance
            source = f"Kinefuse {made_by.version}" if made_by.version != VERSION else "another version"
            self.text.setText(f"{'This' if older is desk.document else 'The compared'} result is from {source}.")
            self.again.setToolTip(tooltip(f"Made by {made_by.text}. Your settings, corrections and notes are kept."))
        else:
            self.text.clear()
        self._show_verdict()

    def _show_verdict(self) -> None:
        analysis = self._desk.document.analysis if self._desk.document else None
        self.verdict.setVisible(analysis is not None)
        self.assumed.setVisible(analysis is not None and analysis.reconstruction.motion.height_assumed)
        if analysis is None:
            return
        verdict, motion = analysis.reconstruction.verdict, analysis.reconstruction.motion
        remarks = len({*verdict.advice, *analysis.warnings})
        count = f" · {counted(remarks, 'remark')}" if remarks else ""
        self.verdict.setText(f"● {GRADES.get(verdict.grade, 'Unrated take')}{count}")
        self.verdict.setToolTip(tooltip(" ".join(verdict.advice)))
        restyle(self.verdict, grade=verdict.grade)
        self.assumed.setText(f"Height assumed: {format_height(motion.height_m, self._desk.options.units)}")
        if verdict.grade != "good" and verdict.advice and (not self.text.text() or not self.again.isHidden()):
            self.text.setText(f"{self.text.text()} {verdict.advice[0]}".strip())
