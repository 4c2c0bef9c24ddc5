"""Long runs, odd text and damaged files."""

import gc
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacy_absa
from spacy_absa import to_records

REVIEW_LIKE = st.lists(
    st.sampled_from(["The soup", "was cold", "great staff", ".", "It", "\n", "Pros:"])
    | st.text(max_size=6),
    max_size=10,
).map(" ".join)


@pytest.fixture(scope="module")
def full_nlp():
    nlp = spacy_absa.load()
    nlp.add_pipe(
        "abae_topics", config={"seeds": {"food": ["soup"], "staff": ["staff"]}}
    )
    return nlp


def results(docs):
    return [(to_records(doc), doc._.topics) for doc in docs]


@given(st.lists(REVIEW_LIKE, max_size=5))
def test_any_text_has_the_same_result_alone_and_in_a_batch(full_nlp, texts):
    assert results(full_nlp.pipe(texts)) == results(map(full_nlp, texts))


def test_memory_zones_leave_nothing_behind(full_nlp):
    def run(numbers):
        with full_nlp.memory_zone():
            texts = (f"The soup at place{i} was cold, sadly." for i in numbers)
            return results(full_nlp.pipe(texts))

    first = run(range(100))
    n_strings = len(full_nlp.vocab.strings)
    tracemalloc.start()
    for _ in range(3):
        assert run(range(100)) == first
    gc.collect()
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 100_000
    run(range(100, 200))
    assert len(full_nlp.vocab.strings) == n_strings
