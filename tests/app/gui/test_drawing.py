import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from kinefuse.app.gui import theme
from kinefuse.app.gui.video.sketch import parse_distance
from kinefuse.core.errors import KinefuseError
from kinefuse.core.presentation.drawings import room_points
from kinefuse.core.presentation.palette import INKS
from kinefuse.core.skeleton import KNEES


@pytest.fixture
def tile(coach, day):
    coach.open(day / "keypoints")
    coach.press("Shift+Right", "Shift+Right", "P")
    return coach.bench.videos.tiles["cam1"]


def take_up(coach, tool):
    coach.click(coach.bench.draw_bar.tools[tool])


def test_every_tool_draws_and_all_is_saved_and_undone(coach, day, tile):
    coach.drag(tile, (20, 60), (120, 66), Qt.KeyboardModifier.ShiftModifier)
    for tool in ("arrow", "circle", "freehand"):
        take_up(coach, tool)
        coach.drag(tile, (40, 100), (70, 130))
    take_up(coach, "angle")
    for point in ((30, 200), (90, 200), (90, 150)):
        coach.click(tile, point)
    take_up(coach, "text")
    coach.click(tile, (100, 250))
    coach.type("<b>Tall</b>")
    coach.press("Return", "I", "Shift+Right", "O")
    take_up(coach, "trail")
    coach.click(tile, tile.to_widget(tile.overlay.refined(30)[KNEES[1]]))
    take_up(coach, "stopwatch")
    coach.click(tile, (200, 40))
    made = coach.document.corrections.drawings
    assert [(each.kind, each.first_frame, each.last_frame, each.text) for each in made] == [
        *((kind, 20, 20, "") for kind in ("line", "arrow", "circle", "freehand", "angle")),
        ("text", 20, 20, "<b>Tall</b>"),
        ("trail", 20, 30, "right_knee"),
        ("stopwatch", 20, 30, ""),
    ]
    assert made[0].points_px[0][1] == made[0].points_px[1][1] and coach.document.up_to_date
    coach.press("Ctrl+Z")
    assert coach.document.corrections.drawings == made[:-1] and coach.bench.sketch.selected is None
    coach.press("Ctrl+Y", "Ctrl+W")
    coach.open(day / "keypoints")
    assert coach.document.corrections.drawings == made and not coach.bench.draw_bar.isVisible()
    coach.press("Home")
    for _ in range(10):
        if coach.playhead.time_s < 0.33:
            coach.press("Ctrl+Right")
    assert coach.playhead.time_s == pytest.approx(20 / 60)


def test_a_drawing_is_selected_moved_recoloured_retimed_and_deleted(coach, tile):
    bar, drawn = coach.bench.draw_bar, lambda: coach.document.corrections.drawings
    coach.drag(tile, (20, 60), (100, 60))
    coach.drag(tile, (60, 60), (60, 90))
    coach.drag(tile, (100, 90), (110, 120))
    np.testing.assert_allclose(room_points(tile.canvas(), drawn()[0]), [(20, 90), (110, 120)], atol=0.1)
    bar.colours["green"].trigger()
    assert tile.grab().toImage().pixelColor(65, 105) == QColor(INKS["green"])
    coach.press("Shift+Right")
    bar.stretches["until"].trigger()
    assert (drawn()[0].first_frame, drawn()[0].last_frame) == (20, 30)
    coach.click(tile, (200, 20))
    coach.drag(tile, (200, 20), (150, 20))
    assert coach.bench.sketch.selected is None and len(drawn()) == 1
    coach.press("Shift+Left", "Esc")
    assert not bar.isVisible()
    coach.click(tile, room_points(tile.canvas(), drawn()[0]).mean(0))
    coach.press("Del")
    assert bar.isVisible() and not drawn() and not coach.document.corrections.events


def test_a_known_distance_is_marked_over_two_frames_refused_when_mistyped_and_removed(coach, tile):
    take_up(coach, "distance")
    start_px = tile.canvas().to_picture(np.array([40, 250]))
    coach.click(tile, (40, 250))
    coach.press("Shift+Right")
    coach.click(tile, (220, 250))
    coach.type("ten")
    coach.press("Return")
    assert "metres" in tile.pen.box.problem and coach.document.corrections.distance is None
    coach.press("Ctrl+A")
    coach.type("9,5")
    coach.press("Return")
    marked = coach.document.corrections.distance
    assert (marked.start.frame, marked.end.frame, marked.metres) == (20, 30, 9.5) and not coach.document.up_to_date
    assert (marked.start.x_px, marked.start.y_px) == pytest.approx(start_px, abs=0.01)
    coach.double_click(tile, (220, 250))
    coach.type("20")
    coach.press("Esc")
    assert coach.document.corrections.distance == marked and not tile.pen.box.isVisible()
    coach.press("Del")
    assert coach.document.corrections.distance is None and coach.document.up_to_date


def test_events_are_added_and_deleted_with_keys_and_show_at_once(coach, day):
    coach.open(day / "keypoints")
    found = coach.desk.events
    coach.press("G", "Z", "Right", "Z")
    (zero,) = (event for event in coach.desk.events if event not in found)
    assert (zero.type, zero.time_s) == ("time_zero", pytest.approx(1 / 60))
    coach.playhead.seek(found[2].time_s)
    coach.press("Del")
    assert set(coach.desk.events) == {zero, *found} - {found[2]}
    coach.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert coach.desk.events == found and coach.document.up_to_date


def test_the_highlighted_item_of_a_list_can_be_read_in_the_light_theme(coach, day):
    coach.window.preferences.set(theme="light")
    coach.open(day / "keypoints")
    choice = coach.bench.player.curve
    choice.showPopup()
    view = choice.view()
    item = view.viewport().grab(view.visualRect(view.currentIndex())).toImage()
    choice.hidePopup()
    lightness = [item.pixelColor(x, item.height() // 2).lightness() for x in range(4, item.width() - 4)]
    assert min(lightness) < 100 and lightness[-1] == QColor(theme.LIGHT.selected).lightness()


@pytest.mark.parametrize(("text", "metres"), [("10", 10), (" 9,14 M", 9.14), ("10yd", 9.144), ("120 cm", 1.2)])
def test_a_distance_is_read_as_coaches_type_it(text, metres):
    assert parse_distance(text) == metres


@pytest.mark.parametrize("text", ["", "0", "-10", "nan", "1e1", "5000", "10 km", "1,000.5"])
def test_what_is_no_distance_is_refused(text):
    with pytest.raises(KinefuseError, match="metres"):
        parse_distance(text)
