from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kinefuse.core.common.parsing import format_height, format_mass, parse_date, parse_height, parse_mass, parse_number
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


@pytest.mark.parametrize(
    "text, units, kilograms",
    [("75", "metric", 75), ("75,5 KG", "imperial", 75.5), ("165", "imperial", 74.84), ("165lbs", "metric", 74.84)],
)
def test_a_mass_is_read_in_the_units_that_are_shown(text, units, kilograms):
    assert parse_mass(text, units) == kilograms


@given(st.floats(11, 249), st.sampled_from(["metric", "imperial"]), st.dates(date(1900, 1, 1), date(2025, 1, 1)))
def test_a_mass_and_a_day_are_read_as_they_are_written(mass_kg, units, day):
    assert parse_mass(format_mass(mass_kg, units)) == pytest.approx(mass_kg, abs=0.24)
    assert parse_date(day.isoformat()) == parse_date(f"{day.day} {day:%b %Y}") == day


@pytest.mark.parametrize(
    "parse, text",
    [(parse_mass, text) for text in ("", "1.82", "750", "nan", "-75")]
    + [(parse_date, text) for text in ("", "5/4/2026", "30 Feb 2025", "0025-05-01", "2925-05-01")],
)
def test_an_unlikely_mass_or_day_is_refused(parse, text):
    with pytest.raises(KinefuseError, match="Write it as"):
        parse(text)
