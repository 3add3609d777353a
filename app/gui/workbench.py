"""The page on which a take is studied."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QSplitter, QTabWidget, QWidget

from kinefuse.app.gui.commands import PAGES, VIEWS, Commands, PageActions
from kinefuse.app.gui.export.dialog import ExportDialog
from kinefuse.app.gui.panels.notes import Notes
from kinefuse.app.gui.panels.quality import Quality
from kinefuse.app.gui.panels.readings import Readings
from kinefuse.app.gui.panels.results import ResultsPanel
from kinefuse.app.gui.panels.runs import RunBar
from kinefuse.app.gui.panels.setup import SetupPanel
from kinefuse.app.gui.panels.status import Status
from kinefuse.app.gui.state.desk import Desk
from kinefuse.app.gui.state.document import TakeDocument
from kinefuse.app.gui.timeline.comparison import ComparisonBar
from kinefuse.app.gui.timeline.player import Player
from kinefuse.app.gui.video.draw_bar import DrawBar
from kinefuse.app.gui.video.grid import VideoGrid
from kinefuse.app.gui.video.sketch import Sketch
from kinefuse.app.gui.viewer3d.viewport import Viewport
from kinefuse.app.gui.widgets import Item, Tool, button, column, frame, label, line, row
from kinefuse.core.export.stills import video_view

GAP_PX = 8
SIDEBAR_PX = 340


class Workbench(QWidget):
    left = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.export_dialog: ExportDialog | None = None
        self._awaited = False
        self.sketch = Sketch(desk, self)
        self.videos, self.other_videos = VideoGrid(desk, self.sketch), VideoGrid(desk, self.sketch)
        self.draw_bar, self.viewport = DrawBar(desk, self.sketch), Viewport(desk)
        actions = PageActions(
            export=self.export,
            leave=self.left.emit,
            show_people=self.show_people,
            add_bookmark=self.add_bookmark,
            trim_to_selection=lambda: self.setup.trim_to_selection(),
            let_go=self.let_go,
            draw=lambda: self.sketch.take_up(None if self.sketch.tool else "line"),
            delete=lambda: self.sketch.delete() if self.sketch.tool else self.commands.remove_event(),
            look_from=self.viewport.look_from,
            offer_cameras=self.viewport.offer_cameras,
            show_page=self.show_page,
        )
        self.commands = commands = Commands(desk, actions, self)
        self.player = Player(desk, commands)
        self.readings, self.results, self.quality = Readings(desk), ResultsPanel(desk), Quality(desk)
        self.setup, self.notes = SetupPanel(desk, commands.choose_athlete), Notes(desk, commands.bookmark)
        self.pages = QTabWidget(usesScrollButtons=False)
        for page, name in zip((self.readings, self.results, self.setup, self.quality, self.notes), PAGES, strict=True):
            self.pages.addTab(page, name)
        self.title, self.subtitle = line("title"), line("muted")
        self.status = Status(desk, lambda: self.show_page("Quality"), self._ask_height)
        self.comparison = ComparisonBar(desk, commands.overlay_other, commands.stop_comparing)
        self.run_bar = RunBar(desk)
        commands.menus[0].addMenu(self.run_bar.menu)
        self.export_button = button("Export…", commands.export.trigger, "primary")
        self._splitters: dict[str, QSplitter] = {}
        layout = column(self._top_bar(), self.run_bar, self.comparison, self._panels(), spacing=GAP_PX)
        layout.setContentsMargins(GAP_PX, 2, GAP_PX, GAP_PX)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self.videos.picked.connect(self._stop_choosing)
        self.sketch.changed.connect(self._follow_sketch)
        desk.opened.connect(self._show_documents)
        for signal in (desk.redrawn, desk.edited):
            signal.connect(self._refresh)

    def show_page(self, name: str) -> None:
        self.pages.setCurrentIndex(PAGES.index(name))
        across = self._splitters["across"]
        if not across.sizes()[1]:
            across.setSizes([across.width() - SIDEBAR_PX, SIDEBAR_PX])

    def show_people(self) -> None:
        self._desk.playhead.pause()
        if self.commands.choose_athlete.isChecked():
            self.sketch.take_up(None)
        self.videos.show_whole_pictures(self.commands.choose_athlete.isChecked())

    def add_bookmark(self) -> None:
        self._desk.playhead.pause()
        mark = self._desk.add_bookmark()
        self.show_page("Notes")
        self.notes.write_on(mark)

    def let_go(self) -> None:
        """Escape leaves a text field or a mode; when there is none to leave, it clears the selection."""
        if self.commands.choose_athlete.isChecked():
            self._stop_choosing()
        elif self.sketch.tool:
            self.sketch.let_go()
        elif self.player.timeline.hasFocus():
            self._desk.playhead.select(None)
        self.player.timeline.setFocus()

    def export(self) -> None:
        desk = self._desk
        if desk.document is None or (analysis := desk.document.analysis) is None:
            return
        desk.playhead.pause()
        rival, theirs = desk.rival, desk.other.analysis if desk.other else None
        other = replace(rival, analysis=theirs) if rival and theirs else None
        self.close_export()
        time_s, range_s = desk.playhead.time_s, desk.playhead.selection
        self.export_dialog = ExportDialog(analysis, desk.preferences, self, time_s=time_s, range_s=range_s, other=other)
        self.export_dialog.open()

    def close_export(self) -> None:
        dialog, self.export_dialog = self.export_dialog, None
        if dialog is not None:
            dialog.done(0)
            dialog.deleteLater()

    def keep_layout(self) -> None:
        for name, splitter in self._splitters.items():
            self._desk.preferences.keep_layout(name, splitter.saveState())

    def _top_bar(self) -> QWidget:
        commands, bar = self.commands, QWidget()
        layout = row(
            *(Tool(commands.leave, "back"), self.title, self.subtitle, 10, self.status),
            *(Tool(commands.undo, "undo"), Tool(commands.redo, "redo"), 6),
            *(Tool(commands.compare, "compare", "Compare"), self.export_button),
        )
        layout.setStretchFactor(self.status, 1)
        for text in (self.title, self.subtitle):
            text.setMaximumWidth(260)
        bar.setLayout(layout)
        bar.setFixedHeight(32)
        return bar

    def _panels(self) -> QSplitter:
        commands = self.commands
        video_tools = (
            *(Tool(commands.draw, "pencil", "Draw"), Tool(commands.choose_athlete, "person", "Athlete")),
            *(Tool(commands.follow, "follow", "Follow"), Tool(commands.overlays, "layers", "Show")),
        )
        videos = _panel("Cameras", video_tools, self.draw_bar, row(self.videos, self.other_videos, spacing=4))
        looks = [Tool(commands.views[preset], text=VIEWS[preset]) for preset in ("front", "side", "top")]
        scene_tools = *looks, Tool(commands.cameras, "video"), Tool(commands.layers, "layers", "Show")
        scene = _panel("3D", scene_tools, self.viewport)
        sidebar = frame("panel", column(self.pages, margin=4))
        sidebar.setMinimumWidth(SIDEBAR_PX)
        stage = self._split("stage", Qt.Orientation.Horizontal, (videos, 630, 1), (scene, 370, 1))
        down = self._split("down", Qt.Orientation.Vertical, (stage, 420, 1), (self.player, 260, 1))
        return self._split("across", Qt.Orientation.Horizontal, (down, 1000, 1), (sidebar, SIDEBAR_PX, 0))

    def _split(self, name: str, orientation: Qt.Orientation, *parts: tuple[QWidget, int, int]) -> QSplitter:
        """Each part is a widget, its first size and whether it grows with the window."""
        splitter = self._splitters[name] = QSplitter(orientation, handleWidth=GAP_PX)
        for index, (widget, _, stretch) in enumerate(parts):
            splitter.addWidget(widget)
            splitter.setStretchFactor(index, stretch)
        splitter.setSizes([size for _, size, _ in parts])
        splitter.restoreState(self._desk.preferences.layout(name))
        splitter.setCollapsible(0, False)
        return splitter

    def _ask_height(self) -> None:
        self.show_page("Setup")
        self.setup.stature.setFocus()

    def _stop_choosing(self) -> None:
        self.commands.choose_athlete.setChecked(False)
        self.show_people()

    def _follow_sketch(self) -> None:
        self.commands.draw.setChecked(self.sketch.tool is not None)
        if self.sketch.tool and self.commands.choose_athlete.isChecked():
            self._stop_choosing()

    def _show_documents(self) -> None:
        desk = self._desk
        self.videos.show_document(desk.document)
        self.other_videos.show_document(desk.other)
        self.other_videos.setVisible(desk.other is not None)
        self._stop_choosing()
        for grid, document in ((self.videos, desk.document), (self.other_videos, desk.other)):
            # Two whole grids would be too small to see anything in.
            grid.enlarge(_telling_view(document) if document and desk.other else None)
        self._awaited = desk.document is not None and desk.shown is None
        if self._awaited:
            self.show_page("Setup")  # The wait is the time to type the name and the height.

    def _refresh(self) -> None:
        document = self._desk.document
        self.title.setText(document.title if document else "")
        self.subtitle.setText(document.settings.athlete if document else "")
        self.export_button.setEnabled(document is not None and document.up_to_date)
        if self._awaited and self._desk.shown is not None:
            self._awaited = False
            if self.pages.currentWidget() is self.setup and not self.setup.isAncestorOf(self.focusWidget() or self):
                self.show_page("Angles")


def _telling_view(document: TakeDocument) -> str:
    """The one that an exported video shows."""
    if (shown := document.shown) is None or len(document.take.sources) == 1:
        return next(iter(document.take.sources))
    time_s = shown.reconstruction.motion.time_s
    return video_view(shown, float(time_s[0]), float(time_s[-1]))


def _panel(title: str, tools: tuple[Tool, ...], *content: Item) -> QFrame:
    """The last of `content` takes up the room."""
    layout = column(row(4, label(title, "heading"), None, *tools, spacing=2), *content, margin=6, spacing=4)
    layout.setStretch(len(content), 1)
    return frame("panel", layout)
