import datetime

from hypothesis import example, given
from hypothesis import strategies as st

from surefoot.rules.days import week_of


@given(st.dates(datetime.date(1970, 1, 1), datetime.date(9998, 1, 1)))
@example(datetime.date(2028, 2, 29))
@example(datetime.date(2100, 3, 1))
@example(datetime.date(2026, 12, 31))
def test_a_week_is_what_the_standard_library_makes_it(day):
    monday = day - datetime.timedelta(day.weekday())
    assert week_of(str(day)) == [str(monday + datetime.timedelta(later)) for later in range(7)]
