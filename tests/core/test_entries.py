from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kinefuse.core.entries import parse_height, parse_number
from kinefuse.core.errors import KinefuseError


@pytest.mark.parametrize("text", ["1.82", "1,82", "182", " 182 cm", "1.82m", "1m82", "182,0"])
def test_ways_to_write_a_height(text):
    assert parse_height(text) == 1.82


def test_feet_and_inches():
    assert parse_height("5'11\"") == parse_height("5 ft 11 in") == pytest.approx(1.8034)


@pytest.mark.parametrize("text", ["", "tall", "18", "1820", "-1.8", "nan", "182 m", "1.82 cm", "1,8,2"])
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
