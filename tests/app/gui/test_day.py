import numpy as np
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from kinefuse.app.gui.library.run_table import ATHLETE, FIRST_FIGURE
from kinefuse.core.storage import TakeStore
from kinefuse.core.storage.day import open_day
from tests.days import Phone, lay_out, small_footage

PHONES = [Phone("IMG_{number:04}.MOV", 4512), Phone("IMG_{number:04}.MOV", 873, clock_s=412)]


def carry(coach, thumbnail, card):
    stop = thumbnail.mapFromGlobal(card.mapToGlobal(card.rect().center()))
    page, before = coach.window.takes.sorting, list(coach.window.takes.sorting.cards)
    coach.drag(thumbnail, (20, 20), stop.toTuple())
    coach.until(lambda: list(page.cards) != before and not page.saver.pending)
    QApplication.processEvents()


def test_a_day_is_dropped_put_right_and_confirmed(coach, tmp_path, tmp_path_factory):
    footage = small_footage(tmp_path_factory.getbasetemp())
    lay_out(tmp_path, footage, PHONES, np.random.default_rng(0), missed=0, sound=False)
    (tmp_path / "photo.jpg").write_bytes(b"a photo")
    page, runs = coach.window.takes.sorting, coach.window.takes.day
    coach.window.open(tmp_path, tuple(sorted(tmp_path.iterdir())))
    coach.until(page.isVisible)
    assert page.summary.text() == "6 takes from 12 videos"
    (a, b), (c, d), (e, f) = (pile.videos for pile in page.piles[:3])
    carry(coach, page.thumbnails[a], list(page.cards)[1])
    carry(coach, page.thumbnails[e], page.new_take)
    carry(coach, page.thumbnails[f], page.left_out)
    expected = [(b,), tuple(sorted((a, c, d))), (e,)]
    unconfirmed = open_day([tmp_path])
    assert unconfirmed.is_guess and set(expected) <= {take.videos for take in unconfirmed.takes}
    coach.click(page.confirm)
    coach.until(lambda: runs.isVisible() and not runs.background.pending)
    assert set(expected) <= {row.address.files for row in runs.list.rows} and len(runs.list.rows) == 6
    assert f.name in runs.strays.text() and "photo.jpg is a photo" in runs.strays.text()
    coach.until(lambda: all(row.picture for row in runs.list.rows))
    coach.click(runs.sort_again)
    assert page.isVisible() and f in page.thumbnails


def test_the_days_list_names_runs_and_sorts_by_any_column(coach, day):
    page = coach.window.takes.day
    coach.window.open(day)
    coach.until(lambda: page.isVisible() and not page.background.pending)
    table, header = page.list, page.list.header()

    def sorted_by(place):
        coach.click(header.viewport(), QPoint(header.sectionViewportPosition(place) + 20, 8).toTuple())
        return table.rows

    key = table._quantities[0].key
    values = [next(f.estimate.value for f in row.figures if f.quantity.key == key) for row in sorted_by(FIRST_FIGURE)]
    assert len(set(values)) > 1 and values in (sorted(values), sorted(values, reverse=True))
    chosen = table.current
    page.name_runs("<b>Lane 4")
    coach.until(lambda: not (page.saver.pending or page.background.pending or coach.desk.analyser.busy))
    assert TakeStore(chosen.folder).load_work()[0].settings.athlete == "<b>Lane 4"
    assert sorted_by(ATHLETE)[0].athlete == "<b>Lane 4" and table.current == chosen
