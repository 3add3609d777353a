"""A take's videos, kept open at the rotation that the settings ask for."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from kinefuse.app.gui.state.background import Background, sentence
from kinefuse.app.gui.state.frame_source import Decoder, FrameSource
from kinefuse.core.errors import KinefuseError
from kinefuse.core.presentation.previews import Previews
from kinefuse.core.settings import Settings
from kinefuse.core.takes.take import Take
from kinefuse.core.video import FrameReader

Wanted = dict[str, tuple[Path, int]]
Opened = dict[str, tuple[FrameReader, Previews] | str]


class TakeVideos(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.films: dict[str, FrameSource] = {}
        self.problems: dict[str, str] = {}
        """Why a view has no picture."""
        self._wanted: Wanted = {}
        self._decoder = Decoder()
        self._background = Background(self)

    @property
    def previews_done(self) -> bool:
        return not self._background.pending and all(film.previews_done for film in self.films.values())

    def follow(self, take: Take, settings: Settings) -> None:
        wanted = {name: (path, settings.view(name).quarter_turns) for name, path in take.sources.items()}
        new = {name: source for name, source in wanted.items() if self._wanted.get(name) != source}
        if new and take.is_video:
            self._wanted = wanted
            self._close_films(list(new))
            self._background.run(partial(_open, new), partial(self._adopt, new))

    def close(self) -> None:
        self._background.close()
        self._close_films(list(self.films))
        self._decoder.unpacker.shutdown()

    def _adopt(self, asked: Wanted, opened: Opened) -> None:
        current = [name for name in opened if asked[name] == self._wanted[name]]
        self._close_films(current)
        for name in current:
            if isinstance(found := opened[name], str):
                self.problems[name] = found
            else:
                self.films[name] = FrameSource(*found, self._decoder, self)
        self._decoder.start(list(self.films.values()))
        self.changed.emit()

    def _close_films(self, names: list[str]) -> None:
        self._decoder.stop()
        for name in names:
            self.problems.pop(name, None)
            if (film := self.films.pop(name, None)) is not None:
                film.close()
                film.deleteLater()


def _open(wanted: Wanted) -> Opened:
    opened: Opened = {}
    for name, (path, quarter_turns) in wanted.items():
        try:
            reader = FrameReader(path, quarter_turns)
            opened[name] = reader, Previews(reader)
        except KinefuseError as error:
            opened[name] = sentence(error)
    return opened
