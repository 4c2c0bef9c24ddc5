from datetime import date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_absa.reports.cells import InputError
from spacy_absa.reports.dates import read_date, settle_order
from spacy_absa.reports.periods import MAX_PERIODS, choose_unit


def read_column(cells):
    order = settle_order(enumerate(cells, 2), "when")
    return [read_date(cell, order) for cell in cells]


@pytest.mark.parametrize(
    "cell",
    [
        *("2024-03-15", "2024/3/15 10:31", "2024-03-15T23:30:00-05:00", "20240315"),
        *("15/03/2024", "3/15/24 9:47 PM", "15.03.2024", "15-Mar-24"),
        *("March 15th, 2024", "Fri, 15 Mar 2024 10:00:00 GMT"),
        "Reviewed in Canada on March 15, 2024",
        *(45366, 45366.5, 1710500000, 1710500000000, datetime(2024, 3, 15, 8)),
    ],
)
def test_spellings(cell):
    assert read_column([cell]) == [date(2024, 3, 15)]


@pytest.mark.parametrize(
    "cell", [None, "", "n/a", "2 months ago", "15 March", "2024", 5, "2024-02-30"]
)
def test_no_date_is_made_up(cell):
    assert read_column([cell]) == [None]


def test_one_clear_cell_settles_the_whole_column():
    assert read_column(["01/02/2024", "13/02/2024"])[0] == date(2024, 2, 1)
    assert read_column(["01/02/2024", "02/13/2024"])[0] == date(2024, 1, 2)


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (["01/01/2024", "01/02/2024"], "'01/02/2024' in row 3 .*--date-order"),
        (["13/02/2024", "02/13/2024"], "mixes orders.* row 2 .* row 3"),
    ],
)
def test_unclear_orders_name_the_cells(cells, cause):
    with pytest.raises(InputError, match=cause):
        read_column(cells)


@given(
    st.lists(st.dates(date(1990, 1, 1), date(2040, 1, 1)), min_size=1, max_size=4),
    st.sampled_from(["%d/%m/%Y", "%m/%d/%y", "%d-%m-%y", "%y-%m-%d", "%d %b %Y"]),
)
def test_a_column_is_read_rightly_or_refused(days, spelling):
    try:
        found = read_column([day.strftime(spelling) for day in days])
    except InputError as error:
        found = days if "ambiguous" in str(error) else error
    assert found == days


@pytest.mark.parametrize(
    ("n_days", "name"), [(10, "day"), (100, "week"), (500, "month"), (5000, "year")]
)
def test_the_trend_has_few_periods_despite_a_mistyped_year(n_days, name):
    days = [date(2010, 1, 4) + timedelta(i) for i in range(n_days)] * 20
    unit = choose_unit([*days, date(1910, 1, 4)])
    assert unit.name == name
    assert len(set(map(unit.number, days))) <= MAX_PERIODS


def test_few_reviews_get_longer_periods():
    assert (
        choose_unit(date(2024, 1, 1) + timedelta(3 * i) for i in range(60)).name
        == "month"
    )
