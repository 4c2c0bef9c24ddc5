"""The report: one HTML page that needs nothing outside itself."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from spacy_absa.reports.breakdown import OVERALL, break_down
from spacy_absa.reports.file_summary import FileSummary
from spacy_absa.reports.findings import NEGATIVE, POSITIVE, Finding
from spacy_absa.reports.periods import label_day
from spacy_absa.reports.quotes import Quote
from spacy_absa.reports.templating import load_template

# This limit, with those on aspects, groups, periods and quotes, bounds the page's size.
MAX_TOPICS = 30
_N_COMPARED = 7
_MAX_LABEL_CHARACTERS = 60


def render_page(
    summary: FileSummary,
    *,
    source: str,
    group_column: str | None = None,
    date_column: str | None = None,
    notes: Sequence[str] = (),
) -> str:
    """Return the report of a finished summary. source: the name of the input file."""
    aspects, topics = summary.aspects, summary.topics
    likes, dislikes = summary.likes(), summary.dislikes()
    compared = (summary.subjects("topic") or summary.subjects("aspect"))[:_N_COMPARED]
    days = [min(summary.days), max(summary.days)] if summary.days else []
    # A bar this much shorter than the first cannot be read.
    least = topics[0].reviews / 50 if topics else 0
    filters = {
        "label": shorten,
        "number": "{:,}".format,
        "points": _points,
        "pieces": _pieces,
    }
    return load_template("report.html", **filters).render(
        source=source,
        notes=notes,
        n_reviews=summary.n_reviews,
        n_mentions=summary.n_mentions,
        n_reviews_with_aspects=summary.n_reviews_with_aspects,
        n_aspects=summary.n_aspects,
        n_groups=len(summary.groups),
        n_topics=len(topics),
        days=[label_day(day) for day in days],
        likes=likes,
        dislikes=dislikes,
        also_praised=_also_frequent(aspects, likes, POSITIVE),
        also_criticised=_also_frequent(aspects, dislikes, NEGATIVE),
        aspects=aspects,
        topics=[topic for topic in topics[:MAX_TOPICS] if topic.reviews >= least],
        compared={OVERALL: OVERALL[1]}
        | {s: summary.findings[s].name for s in compared},
        breakdown=break_down(summary, [OVERALL, *compared]),
        group_column=group_column,
        date_column=date_column,
        anchor=_Anchors().__getitem__,
    )


def shorten(label: str) -> str:
    if len(label) <= _MAX_LABEL_CHARACTERS:
        return label
    return label[: _MAX_LABEL_CHARACTERS - 1] + "…"


class _Anchors(dict[Finding, str]):
    """Gives each Finding an element id, the first time that it is asked for."""

    def __missing__(self, finding: Finding) -> str:
        return self.setdefault(finding, f"q{len(self)}")


def _also_frequent(
    aspects: Sequence[Finding], listed: Sequence[Finding], sentiment: str
) -> list[Finding]:
    """Return what is not listed, yet draws this sentiment more often than some that is.

    A hotel's rooms can be liked on balance and still be its commonest complaint.
    """

    def count(finding: Finding) -> int:
        return getattr(finding, sentiment)

    least = min(map(count, listed), default=0)
    others = [f for f in aspects if f not in listed and count(f) > least]
    return sorted(others, key=count, reverse=True)[:4]


def _points(net: float) -> str:
    points = round(100 * net)
    return f"{points:+}".replace("-", "−") if points else "0"


def _pieces(quote: Quote) -> Iterator[tuple[str, str]]:
    """Yield the quote in pieces, each an "aspect", an "opinion" or ""."""
    roles = [(quote.aspect, "aspect"), *((o, "opinion") for o in quote.opinions)]
    edges = {0, len(quote.text), *(edge for stretch, _ in roles for edge in stretch)}
    for start, end in pairwise(sorted(edges)):
        role = next((role for (a, b), role in roles if a <= start < b), "")
        yield quote.text[start:end], role
