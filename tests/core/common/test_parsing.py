from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kinefuse.core.common.parsing import format_height, parse_height, parse_number
from kinefuse.core.errors import KinefuseError


@pytest.mark.parametrize("text", ["1.82", "1,82", "182", " 182 cm", "1.82m", "1m82", "182,0"])
def test_ways_to_write_a_height(text):
    assert parse_height(text) == 1.82


@pytest.mark.parametrize("text", ["5'11\"", "5 ft 11 in", "5 11", "5-11", "71 in"])
def test_feet_and_inches(text):
    assert parse_height(text) == pytest.approx(1.8034)


@settings(derandomize=True, deadline=None, database=None)
@given(st.floats(0.85, 2.45), st.sampled_from(["metric", "imperial"]))
def test_what_is_shown_can_be_read_back(height_m, units):
    assert parse_height(format_height(height_m, units)) == pytest.approx(height_m, abs=0.013)


@pytest.mark.parametrize("text", ["", "tall", "18", "1820", "-1.8", "nan", "182 m", "1.82 cm", "1,8,2", "5.11", "5'13"])
def test_what_is_no_height_is_refused(text):
    with pytest.raises(KinefuseError, match="not a height"):
        parse_height(text)


@settings(derandomize=True, deadline=None, database=None)
@given(st.text("0123456789.,'\" cmftin-e٣") | st.text())
def test_any_text_gives_a_possible_value_or_a_message(text):
    with suppress(KinefuseError):
        assert 0.8 <= parse_height(text) <= 2.5
    with suppress(KinefuseError):
        assert abs(parse_number(text)) < float("inf")
