import pytest
from hypothesis import given
from hypothesis import strategies as st

from kinefuse.app.window.heights import format_height, parse_height


@pytest.mark.parametrize(
    "text", ["1.83", "1,83", " 183 ", "183 cm", "1.83m", "6'", "6 ft", "6'0\"", "6 ft 0 in", "72 in"]
)
def test_ways_to_write_a_height(text):
    assert parse_height(text) == pytest.approx(1.83, abs=0.002)


@pytest.mark.parametrize("text", ["", "tall", "18", "1830", "5.11", "5'13", "nan", "-1.8", "1.8.3"])
def test_what_is_not_a_height(text):
    assert parse_height(text) is None


@given(st.floats(0.85, 2.45), st.sampled_from(["metric", "imperial"]))
def test_what_is_shown_can_be_read_back(height_m, units):
    assert parse_height(format_height(height_m, units)) == pytest.approx(height_m, abs=0.013)


@given(st.text() | st.text("0123456789.,'\" cmfti", max_size=9))
def test_any_text_is_a_height_or_none(text):
    assert (height_m := parse_height(text)) is None or 0.8 <= height_m <= 2.5
