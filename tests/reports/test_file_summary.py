import random
from datetime import date

from spacy_absa.reports.breakdown import OVERALL, break_down
from spacy_absa.reports.file_summary import MAX_ASPECTS, FileSummary
from spacy_absa.reports.mentions import Mention
from spacy_absa.reports.quotes import Quote
from spacy_absa.reports.reviews import Review
from spacy_absa.reports.store import MentionStore
from spacy_absa.reports.summary import Summary


def mention(name, sentiment, topic=None, merit=1.0):
    quote = Quote(merit, f"{name} {merit}", (0, len(name)), ())
    return Mention(name, name, topic, sentiment, (f"very {sentiment}",), quote)


def test_it_equals_the_summary_in_memory_but_keeps_few_aspects():
    rng = random.Random(0)
    in_memory, on_disk = Summary(), FileSummary(MentionStore())
    for row in range(1000):
        mentions = [
            mention(
                f"é{rng.randrange(n_names)}",
                rng.choice(["positive", "neutral", "negative"]),
                rng.choice(["a", "b", None]),
                rng.random(),
            )
            for n_names in (5, 5, 200, 200, 5000)
        ]
        # Too rare to be among the most discussed, yet the clearest dislike.
        mentions += [mention("rare", "negative")] * (row < 6)
        in_memory.add(mentions)
        on_disk.add_review(Review(row, "", None, None, None), mentions, "")
    assert list(on_disk.finish()) == list(in_memory)
    assert str(on_disk) == str(in_memory)
    assert "rare" in str(on_disk)
    assert len(on_disk.aspects) <= MAX_ASPECTS + 10
    assert on_disk.n_aspects == len(in_memory.aspects)


def test_a_review_counts_once_in_its_group_and_period():
    summary = FileSummary(MentionStore())
    for group, month, mentions in [
        ("North", 3, [mention("soup", "positive"), mention("tea", "positive")]),
        ("", 1, [mention("soup", "negative")]),
        ("NORTH", 1, [mention("tea", "negative")]),
        ("North", None, []),
    ]:
        day = month and date(2024, month, 1)
        summary.add_review(Review(1, "", None, group, day), mentions, "")
    groups, periods, _ = break_down(summary, [OVERALL])
    assert [
        (label, n_reviews, findings[OVERALL].positive, findings[OVERALL].negative)
        for label, n_reviews, findings in [*groups, *periods.values()]
    ] == [
        ("North", 3, 1, 1),
        ("(blank)", 1, 0, 1),
        ("Jan 2024", 2, 0, 2),
        ("Mar 2024", 1, 1, 0),
    ]
