"""What a stage has to tell the user about a result that it could still give."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Notice:
    code: str
    """The kind of warning, such as `frozen`. Programs go by this, because the text may be reworded."""
    text: str
    view: str | None = None
    """The name of the view that it is about; None for the whole take."""
    stretch_s: tuple[float, float] | None = None
    """When it applies: in the view's file if it has a view, else on the take's clock. None is throughout."""


def texts(notices: Iterable[Notice]) -> tuple[str, ...]:
    """In order, each once."""
    return tuple(dict.fromkeys(notice.text for notice in notices))


def dropped_views(reasons: Mapping[str, str]) -> tuple[Notice, ...]:
    return tuple(Notice("view_dropped", reason, name) for name, reason in reasons.items())
