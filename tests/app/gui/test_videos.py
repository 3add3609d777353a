from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent, QImage
from PySide6.QtWidgets import QApplication, QMenu

from kinefuse.app.gui.state.frame_source import FrameSource
from kinefuse.app.gui.video.grid import best_columns
from kinefuse.core.corrections import SideSwap
from kinefuse.core.skeleton import KNEES
from tests.footage import frame_number


def number_on(tile):
    image = tile.image.scaled(128, 96).convertToFormat(QImage.Format.Format_RGB888)
    return frame_number(np.array(image.constBits()).reshape(96, 128, 3))


@pytest.mark.parametrize("previews", [True, False])
def test_every_view_shows_the_exact_frame(coach, day, monkeypatch, previews):
    if not previews:
        monkeypatch.setattr(FrameSource, "preview", lambda *_: None)
    coach.open(day / "filmed")
    coach.until(lambda: coach.document.footage.films and coach.document.footage.previews_done)
    first, late = coach.bench.videos.tiles.values()
    for frame in (70, 16, 41, 40, 19):
        coach.playhead.seek(frame / 60 + 0.004)
        coach.until(lambda: first.in_step and late.in_step)
        assert (number_on(first), number_on(late)) == (frame, frame - 15)
    coach.press("Right", "Right", "Left")
    coach.until(lambda: first.in_step)
    assert number_on(first) == 20
    coach.press("Home")
    assert late.row is None and late.image is None


def test_a_nudged_offset_shows_at_once_and_the_old_angles_are_marked(coach, day):
    coach.open(day / "filmed")
    coach.playhead.seek(0.5)
    coach.press("Ctrl+3")
    coach.bench.setup.cards["cam2"].offset.setFocus()
    coach.press("Up", "Up", "Esc", "Ctrl+1")
    late = coach.bench.videos.tiles["cam2"]
    coach.until(lambda: late.in_step and late.image)
    assert number_on(late) == 13 and "before your last change" in coach.bench.readings.note.text()
    coach.press("Ctrl+Z")
    coach.until(lambda: late.in_step)
    assert number_on(late) == 15 and coach.document.up_to_date


def test_turning_and_leaving_out_a_view(coach, day):
    coach.open(day / "filmed")
    coach.press("Ctrl+3")
    card, tile = coach.bench.setup.cards["cam1"], coach.bench.videos.tiles["cam1"]
    coach.click(card.turn)
    coach.until(lambda: tile.image is not None and tile.image.height() > tile.image.width())
    assert tile.overlay.detected is None  # Keypoints found at another rotation must not be drawn.
    coach.click(card.used, (7, card.used.height() / 2))
    assert coach.document.settings.view("cam1").excluded and not coach.bench.setup.cards["cam2"].used.isEnabled()
    coach.press("Ctrl+Z", "Ctrl+Z")
    assert coach.document.up_to_date


def test_a_click_on_a_bystander_offers_to_follow_them_and_a_double_click_only_enlarges(coach, day):
    coach.open(day / "filmed")
    coach.press("F")
    first, late = coach.bench.videos.tiles.values()
    coach.until(lambda: first.image)
    bystander = lambda: first.to_widget(np.array([30, 60]))  # noqa: E731
    coach.click(first, bystander())
    coach.double_click(first, bystander())
    assert not late.isVisible() and first.size() == coach.bench.videos.size()
    assert coach.document.settings.view("cam1").pick is None
    coach.click(first, bystander())
    coach.pick_from_menu("Wrong person")
    assert (coach.document.settings.view("cam1").pick.x_px, coach.document.up_to_date) == (32.5, False)


def test_sides_are_swapped_over_the_selection_in_the_views_own_frames(coach, day):
    coach.open(day / "filmed")
    coach.press(*["Shift+Right"] * 3, "I", "Shift+Right", "O")
    tile = coach.bench.videos.tiles["cam2"]
    QApplication.sendEvent(tile, QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, QPoint(5, 5), QPoint(5, 5)))
    menu = tile.findChild(QMenu)
    entry = next(entry for entry in menu.actions() if "legs in the selection" in entry.text())
    coach.click(menu, menu.actionGeometry(entry).center().toTuple())
    assert replace(coach.document.corrections.swaps[0], file_sha256=None) == SideSwap("cam2", 15, 25, "legs")
    np.testing.assert_array_equal(tile.overlay.keypoints(20)[KNEES], tile.overlay.detected.points_px[20, KNEES[::-1]])


def test_a_keypoint_is_moved_with_the_keyboard_alone(coach, day):
    coach.open(day / "keypoints")
    tile = coach.bench.videos.tiles["cam1"]
    coach.press("Shift+Right")
    before = tile.overlay.keypoints(10)[1]
    for _ in range(100):
        if not tile.hasFocus():
            coach.press("Tab")
    coach.press("N", "N", "Alt+Right", "Alt+Right")
    (moved,) = coach.document.corrections.keypoints
    assert (moved.joint, moved.frame) == ("left_shoulder", 10)
    assert moved.x_px > before[0] and moved.y_px == pytest.approx(before[1])


def test_an_unreadable_video_says_so_in_its_place(coach, day):
    (day / "filmed/cam3.mp4").write_bytes(b"not a video")
    coach.open(day / "filmed")
    coach.until(lambda: "cam3.mp4 cannot be read" in coach.document.why_unused("cam3"))
    coach.until(lambda: coach.bench.videos.tiles["cam1"].image)


@pytest.mark.parametrize(("aspects", "columns"), [([0.56] * 4, 4), ([1.78] * 4, 2), ([1.78], 1), ([1.0] * 8, 4)])
def test_the_grid_suits_the_pictures(aspects, columns):
    assert best_columns(aspects, 620, 360) == columns
