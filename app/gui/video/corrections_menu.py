"""The entries of a video's menu that swap left and right, and that remove the coach's work on it."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu

from kinefuse.app.gui.video.screen import Screen
from kinefuse.core.corrections import SideSwap

SWAPS = {"legs": "the legs", "arms": "the arms", "body": "the whole body"}


def offer_corrections(menu: QMenu, screen: Screen) -> None:
    where = "in the selection" if screen.desk.playhead.selection else "in this frame"
    for group, words in SWAPS.items():
        entry = menu.addAction(f"Swap left and right of {words} {where}", partial(_swap_sides, screen, group))
        entry.setEnabled(screen.overlay is not None and screen.overlay.detected is not None)
    made = screen.document.corrections
    others = tuple(each for each in made.drawings if each.view != screen.name)
    for text, left in (
        ("Remove this view's corrections", made.without_view(screen.name)),
        ("Remove this view's drawings", replace(made, drawings=others)),
        ("Remove the known distance", replace(made, distance=None)),
    ):
        if left != made:
            menu.addAction(text, partial(screen.document.correct, text, left))


def _swap_sides(screen: Screen, group: str) -> None:
    """Over the selected stretch, or in this frame alone."""
    overlay, playhead = screen.overlay, screen.desk.playhead
    if overlay is not None and (rows := overlay.rows_between(*playhead.selection or (playhead.time_s,) * 2)):
        screen.document.swap_sides(SideSwap(screen.name, *rows, group, screen.document.sha256(screen.name)))
