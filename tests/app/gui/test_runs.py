"""Several runners of one take in the window."""

from dataclasses import replace

import numpy as np
import pytest

from kinefuse.core.analysis.result import runner_settings
from kinefuse.core.settings import Pick
from kinefuse.core.skeleton import pelvis
from kinefuse.core.storage import TakeStore, Work
from kinefuse.core.storage.runs import add_runner, heat_of, unchosen_runners


@pytest.fixture
def heat(day):
    """The filmed sprint, in which someone else is offered. `analyse` gives their run a result, 200 px aside."""
    store = TakeStore(day / "filmed")
    first = store.load().result
    offered = {
        view.name: Pick(0.5, *(pelvis(view.points_px[30]) + np.array([200, 0])), 0) for view in first.observation.views
    }
    store.save_work(Work(replace(first.settings, athlete="Lane <3>")), Work())
    store.save_result(replace(first, observation=replace(first.observation, runners=(offered,))))

    def analyse(run):
        views = tuple(replace(view, points_px=view.points_px + np.array([200, 0])) for view in first.observation.views)
        settings = store.of_run(run).load_work()[0].settings
        store.of_run(run).save_result(
            replace(first, settings=settings, observation=replace(first.observation, views=views))
        )

    return store, offered, analyse


def test_an_offered_runner_gets_a_run_of_their_own_and_is_offered_no_more(coach, heat, monkeypatch):
    (store, _, _), jobs = heat, []
    coach.open(store.take.folder)
    bar, first = coach.bench.run_bar, coach.document.analysis
    monkeypatch.setattr(coach.desk.analyser, "submit", lambda job, **_: jobs.append(job.address.run))
    coach.until(bar.add.isVisible)
    coach.click(bar.add)
    coach.until(lambda: bar.tabs.count() == 2 and not coach.desk.runs.background.pending)
    assert jobs == [2] and not bar.add.isVisible()
    assert [bar.tabs.tabText(index) for index in range(2)] == ["Runner 1 · Lane <3>", "Runner 2"]
    assert coach.document.analysis.performance is first.performance and not store.load().work.settings.picks


def test_runners_are_shown_together_opened_by_a_click_and_removed(coach, heat, monkeypatch):
    store, offered, analyse = heat
    analyse(store.add_run(Work(runner_settings(store.load().work.settings, offered))))
    coach.open(store.take.folder)
    coach.until(lambda: coach.desk.companions)
    bar, desk = coach.bench.run_bar, coach.desk
    coach.playhead.seek(0.5)
    (companion,) = desk.companions
    np.testing.assert_allclose(
        companion.in_world_of(desk.shown, 0.5), desk.shown.reconstruction.motion.joints_m[30], atol=1e-6
    )
    coach.click(bar.show_table)
    model = bar.table.model()
    assert model.rowCount() == 2 and "±" in model.index(1, 0).data()
    (opening, act), (instead, _) = desk.runs.offer_person("cam1", offered["cam1"], None)
    assert opening == "Open the run of Runner 2" and instead.startswith("This is Lane <3>")
    act()
    coach.until(lambda: coach.document.address.run == 2 and desk.companions)
    assert coach.playhead.time_s == pytest.approx(0.5) and [each.name for each in desk.companions] == ["Lane <3>"]
    assert (coach.document.analysis.settings.athlete, coach.document.analysis.run_title) == ("", "Runner 2")
    desk.runs.remove()
    coach.until(lambda: coach.document.address.run == 1 and desk.runs.listing.removed)
    assert not bar.isVisible() and not desk.companions
    monkeypatch.setattr(desk.analyser, "submit", lambda *_, **__: None)
    desk.runs.bring_back()
    coach.until(lambda: desk.companions)
    assert all(state.up_to_date for state in desk.runs.states)


def test_two_runners_of_one_take_are_compared_under_their_own_titles(coach, heat):
    store, offered, analyse = heat
    analyse(store.add_run(Work(runner_settings(store.load().work.settings, offered))))
    coach.open(store.take.folder)
    coach.until(lambda: coach.desk.companions)
    menu = coach.bench.commands.compare
    menu.aboutToShow.emit()
    next(entry for entry in menu.actions() if entry.text() == "Runner 2").trigger()
    coach.until(lambda: coach.desk.other)
    assert not coach.desk.companions
    assert coach.bench.comparison.title.text().startswith("Compared with filmed, runner 2 ")
    assert (coach.document.analysis.run_title, coach.desk.other.analysis.run_title) == ("Runner 1", "Runner 2")


def test_nobody_is_offered_while_a_clicked_runner_is_yet_to_be_followed(heat):
    store, offered, analyse = heat
    first = store.load()
    assert unchosen_runners(heat_of(store), first.result) == [offered]
    clicked = add_runner(store, first.work, {"cam1": replace(offered["cam1"], y_px=offered["cam1"].y_px + 3)}, False)
    assert unchosen_runners(heat_of(store), first.result) == []
    analyse(clicked)
    assert unchosen_runners(heat_of(store), first.result) == []
