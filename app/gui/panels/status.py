"""The top bar's word on the take: the analysis under way, or the verdict."""

from collections.abc import Callable

from PySide6.QtWidgets import QProgressBar, QWidget

from kinefuse.app.gui.panels.quality import GRADES
from kinefuse.app.gui.state.analyser import Analyser
from kinefuse.app.gui.state.desk import Desk
from kinefuse.app.gui.widgets import button, line, restyle, row, tooltip
from kinefuse.core.common.parsing import format_height


def progress_text(analyser: Analyser) -> str:
    text, left_s = f"{analyser.progress.stage} · {analyser.progress.done:.0%}", analyser.seconds_left()
    if left_s is None:
        return text
    return f"{text} · about {f'{5 * (left_s // 5 + 1):.0f} s' if left_s < 85 else f'{left_s / 60:.0f} min'} left"


class Status(QWidget):
    def __init__(self, desk: Desk, show_quality: Callable[[], None], ask_height: Callable[[], None]) -> None:
        super().__init__()
        self._desk = desk
        self.verdict, self.assumed = button("", show_quality, "chip"), button("", ask_height, "chip")
        self.text, self.bar = line("muted"), QProgressBar(maximum=1000, textVisible=False)
        self.bar.setFixedWidth(160)
        self.cancel, self.analyse = button("Cancel", self._cancel), button("Analyse", self._analyse, "primary")
        self.setLayout(row(self.verdict, self.assumed, self.bar, self.cancel, self.analyse, self.text, None, spacing=8))
        for signal in (desk.redrawn, desk.edited, desk.analyser.changed, desk.preferences.changed):
            signal.connect(self._refresh)

    def _cancel(self) -> None:
        for document in filter(None, (self._desk.document, self._desk.other)):
            document.cancel()

    def _analyse(self) -> None:
        for document in filter(None, (self._desk.other, self._desk.document)):
            document.analyse()

    def _refresh(self) -> None:
        desk = self._desk
        documents = [each for each in (desk.document, desk.other) if each is not None]
        working = any(each.working for each in documents)
        behind = not working and not all(each.up_to_date for each in documents)
        self.bar.setVisible(working)
        self.cancel.setVisible(working)
        self.analyse.setVisible(behind)
        running = any(desk.analyser.is_running(each.address) for each in documents)
        self.bar.setValue(round(1000 * desk.analyser.progress.done) if running else 0)
        if working:
            self.text.setText(progress_text(desk.analyser) if running else "Updating")
        elif behind:
            stale = desk.document is not None and desk.document.shown is not None and not desk.document.up_to_date
            self.text.setText("What you see is from before your last change." if stale else "Not analysed yet.")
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
        count = f" · {remarks} remark{'s' * (remarks > 1)}" if remarks else ""
        self.verdict.setText(f"● {GRADES.get(verdict.grade, 'Unrated take')}{count}")
        self.verdict.setToolTip(tooltip(" ".join(verdict.advice)))
        restyle(self.verdict, grade=verdict.grade)
        self.assumed.setText(f"Height assumed: {format_height(motion.height_m, self._desk.options.units)}")
        if not self.text.text() and verdict.grade != "good" and verdict.advice:
            self.text.setText(verdict.advice[0])
