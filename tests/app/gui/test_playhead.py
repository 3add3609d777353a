from kinefuse.app.gui.state.playhead import Playhead


def test_a_run_that_is_opened_again_starts_where_it_begins(qtbot):
    playhead = Playhead()
    for _ in range(2):
        playhead.reset()
        playhead.set_clock((0.0, 15.0), (7.0, 14.0), 0.02)
        assert (playhead.time_s, playhead.visible) == (7.0, (7.0, 14.0))
