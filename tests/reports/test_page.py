import shutil
from datetime import date

import pytest

from spacy_absa.reports.breakdown import MAX_GROUPS
from spacy_absa.reports.file_summary import MAX_ASPECTS, FileSummary
from spacy_absa.reports.mentions import Mention
from spacy_absa.reports.page import MAX_TOPICS, render_page
from spacy_absa.reports.periods import MAX_PERIODS
from spacy_absa.reports.quotes import MAX_QUOTE_CHARACTERS, Quote
from spacy_absa.reports.reviews import Review
from spacy_absa.reports.store import MentionStore
from spacy_absa.reports.summary import MAX_QUOTES

MARKUP = "</q></script><svg onload=alert`1`><iframe src=x>"
REVIEWS = f"""\
id,branch {MARKUP},date,text
{MARKUP},{MARKUP},2024-01-05,Great food {MARKUP} but awful service
2,North,2024-02-06,Good food and lovely view. Slow service.
3,North,2024-09-07,"Lovely café, rude staff, bad wifi, cold soup, great pizza"
"""


@pytest.fixture(scope="module")
def browser():
    sync_api = pytest.importorskip("playwright.sync_api")
    chromium = shutil.which("chromium")
    if chromium is None:
        pytest.skip("chromium is not on PATH")
    with sync_api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, analyze):
    """The report, which must raise no error and ask for nothing but itself."""
    folder = analyze(REVIEWS, "--group-by", f"branch {MARKUP}").folder
    address = (folder / "report.html").as_uri()
    events = []
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.on("request", lambda request: events.append(request.url))
        for name in ("pageerror", "dialog"):
            page.on(name, lambda event: events.append(event))
        page.goto(address)
        yield page
    assert events == [address]


def open_panel(page):
    return page.locator("dialog:popover-open")


@pytest.mark.parametrize("size", [(1280, 720), (360, 740)], ids=["laptop", "phone"])
def test_the_first_screen_says_what_to_keep_and_fix(page, size):
    width, height = size
    page.set_viewport_size({"width": width, "height": height})
    for section, name in [("#keep", "food"), ("#fix", "service")]:
        first = page.locator(f"{section} li b").first
        assert first.text_content() == name
        assert first.bounding_box()["y"] < height
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_markup_in_reviews_ids_and_groups_stays_text(page):
    page.fill("#search", "onload")
    assert MARKUP in page.inner_text("#results q")
    assert MARKUP in page.inner_text("#results cite")
    assert MARKUP in page.inner_text("#groups table")
    assert page.locator("svg, iframe").count() == 0


@pytest.mark.parametrize("section", ["#topics", "#aspects", "#groups", "#trend"])
def test_a_click_on_any_chart_shows_highlighted_quotes(page, section):
    page.locator(f"{section} button[popovertarget]").first.click()
    assert open_panel(page).locator("q mark").first.is_visible()


def test_keyboard(page):
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert open_panel(page).get_attribute("aria-label") == "food"
    page.keyboard.press("Escape")
    assert open_panel(page).count() == 0
    assert page.locator("#keep button:focus").count() == 1


def test_search_ignores_case_and_accents(page):
    page.fill("#search", "CAFE")
    assert page.locator("#aspects .name:visible").all_text_contents() == ["café"]
    assert page.locator("#results q").all_text_contents() == ["Lovely café"]


def test_the_trend_follows_the_chosen_subject(page):
    page.select_option("#subject", "people")
    label = page.locator("#trend button:visible").first.get_attribute("aria-label")
    assert label == "people, Jan 2024: 0 praise, 1 criticise, of 1 review"


def test_a_page_filled_past_every_limit_is_under_5_mb():
    summary = FileSummary(MentionStore())
    n_aspects = 2 * MAX_ASPECTS
    for row in range(MAX_GROUPS * MAX_PERIODS):
        text = f"{row} ".ljust(MAX_QUOTE_CHARACTERS, "é")
        quote = Quote(1.0, text, (10, 15), ((20, 25), (30, 35)))
        mentions = [
            Mention(f"a{n}", f"a{n}", f"t{n % (2 * MAX_TOPICS)}", label, (text,), quote)
            for n in (*range(MAX_QUOTES), row % n_aspects)
            for label in ("positive", "neutral", "negative")
        ]
        day = date(1950 + row % (2 * MAX_PERIODS), 1, 1)
        summary.add_review(
            Review(row, "", None, f"g{row % 41}", day), mentions, text[:100]
        )
    assert len(list(summary.finish())) > n_aspects
    page = render_page(summary, source="a", group_column="b", date_column="c")
    assert len(page.encode()) < 5_000_000
