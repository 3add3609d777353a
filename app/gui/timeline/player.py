"""The lower panel: the plot, the timeline and the transport buttons."""

from PySide6.QtWidgets import QFrame, QHBoxLayout

from kinefuse.app.gui import theme
from kinefuse.app.gui.commands import Commands
from kinefuse.app.gui.readouts import clock, reading
from kinefuse.app.gui.state.desk import Desk
from kinefuse.app.gui.state.playhead import SPEEDS
from kinefuse.app.gui.timeline.plot import Plot
from kinefuse.app.gui.timeline.timeline import Timeline
from kinefuse.app.gui.widgets import Choice, Tool, column, label, line, row
from kinefuse.core.biomechanics.catalogue import ANGLES
from kinefuse.core.presentation.events import events_at
from kinefuse.core.sports.result import SIDE_NAMES

VALUE_PX = 190
NO_BAND = "Shown without ±, since its error is not known."


class Player(QFrame):
    def __init__(self, desk: Desk, commands: Commands) -> None:
        super().__init__()
        self._desk, self._commands = desk, commands
        self.plot, self.timeline = Plot(desk), Timeline(desk, commands.events)
        self.curve = Choice("What to plot", {}, desk.choose_chart)
        self.curve.setMinimumContentsLength(20)
        self.curve.setMaxVisibleItems(30)
        self.values, self.remark = [label(role="strong"), label(role="strong")], line("muted")
        self.time, self.moment = label(role="title"), line("muted")
        for fixed, width in ((self.time, 88), (self.moment, 144), *((value, 110) for value in self.values)):
            fixed.setFixedSize(width, 24)  # Or each new number would lay the whole window out again.
        self.speed = Choice("Speed", {speed: f"{speed:g}×" for speed in SPEEDS}, desk.playhead.set_speed)
        self.speed.setFixedWidth(70)
        self.play = Tool(commands.play, "play", tint="white")
        self.play.setProperty("role", "primary")
        self.play.setFixedSize(34, 34)
        velocity = Tool(commands.velocity, text="Velocity")
        velocity.setProperty("role", "outlined")
        header = row(self.curve, velocity, 8, *self.values, self.remark, None)
        layout = column(header, self.plot, self.timeline, self._transport(), margin=8, spacing=0)
        layout.setStretchFactor(self.plot, 1)
        layout.setContentsMargins(8, 8, 8, 4)
        self.setLayout(layout)
        self.setProperty("role", "panel")
        desk.playhead.moved.connect(self._show_moment)
        desk.playhead.changed.connect(self._show_transport)
        for signal in (desk.redrawn, desk.preferences.changed):
            signal.connect(self._refresh)

    def _transport(self) -> QHBoxLayout:
        commands = self._commands
        left = row(4, self.time, self.moment, None)
        right = row(
            None,
            Tool(commands.selection, "range", "Select"),
            Tool(commands.events, "flag", "Event"),
            Tool(commands.bookmark, "bookmark", "Bookmark"),
            6,
            Tool(commands.loop, "loop"),
            self.speed,
        )
        back = Tool(commands.event_back, "event-back"), Tool(commands.frame_back, "frame-back")
        forward = Tool(commands.frame_forward, "frame-forward"), Tool(commands.event_forward, "event-forward")
        layout = row(left, *back, self.play, *forward, right, spacing=4)
        layout.setStretchFactor(left, 1)
        layout.setStretchFactor(right, 1)
        return layout

    def _refresh(self) -> None:
        desk, chart = self._desk, self._desk.chart
        self.curve.offer(
            {key: each.quantity.label for key, each in desk.document.charts.items()} if desk.document else {}
        )
        self.curve.show_value(chart and chart.quantity.key)
        self.curve.setEnabled(chart is not None)
        self.curve.setPlaceholderText("No angles yet")
        self._commands.velocity.setEnabled(chart is not None and chart.quantity.key in ANGLES)
        curves = chart.curves if chart else ()
        for index, value in enumerate(self.values):
            value.setVisible(index < len(curves))
        for value, curve in zip(self.values, curves, strict=False):
            value.setStyleSheet(f"color: {theme.current().side(curve.side)}")
            value.setFixedWidth(VALUE_PX if desk.other else 125)
        blank = " ".join(dict.fromkeys(curve.blank for curve in curves)).strip()
        if chart is not None and self.plot.chart is not chart:
            blank = f"{NO_BAND} {blank}".strip()
        self.remark.setText(
            blank if chart else "You can play the videos already. They come into step with the analysis."
        )
        self._show_moment()

    def _show_transport(self) -> None:
        self.play.show_icon("pause" if self._desk.playhead.playing else "play")
        self.speed.show_value(self._desk.playhead.speed)

    def _show_moment(self) -> None:
        desk, chart, other = self._desk, self.plot.chart, self.plot.other_chart
        time_s = desk.playhead.time_s
        self.time.setText(clock(time_s))
        events = desk.events
        near = ", ".join(event.label for event in events_at(events, time_s, desk.playhead.frame_s))
        since = (f"{clock(time_s - event.time_s)} from time zero" for event in events if event.type == "time_zero")
        self.moment.setText(near or next(since, ""))
        for index, value in enumerate(self.values):
            text = ""
            if chart is not None and index < len(chart.curves):
                text = f"{SIDE_NAMES[chart.curves[index].side]} {reading(chart, chart.curves[index], time_s)}"
            if text and other is not None and index < len(other.curves):
                text += f" vs {reading(other, other.curves[index], time_s + desk.shift_s)}"
            value.setText(text.strip())
