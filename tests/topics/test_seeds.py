import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

SEEDS = {"Price": ["price", "cost"], "Staff": ["staff", "waiter"]}

WORDS = ["price", "waitress", "the", "pizza", "zzqx", "😍", ".", "\n", "12", "Très"]
texts_of_words = st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join)


@pytest.fixture(scope="module")
def seeded(make_topics):
    return make_topics(seeds=SEEDS)[0]


@pytest.mark.parametrize(
    ("text", "topics"),
    [
        ("The waitress was rude.", {"Staff": 1}),
        ("Far too expensive. Friendly servers.", {"Price": 0.5, "Staff": 0.5}),
        ("The volcano erupted under the glacier.", {}),
        ("It was what it was.", {}),
        ("", {}),
        (" \n", {}),
    ],
)
def test_seeds_work_without_fitting(seeded, text, topics):
    assert seeded(text)._.topics == topics


def test_sentences_and_aspects_get_topics(seeded):
    doc = seeded.make_doc("Nice waitress, steep prices. It was.")
    doc[5].is_sent_start = False
    doc[6].is_sent_start = True
    doc.spans["aspects"] = [doc[1:2], doc[4:5]]
    seeded(doc)
    assert [aspect._.topic for aspect in doc._.aspects] == ["Staff", "Price"]
    assert [sentence._.topic is None for sentence in doc.sents] == [False, True]
    assert doc._.topics == {"Staff": 0.5, "Price": 0.5}


def test_a_seed_belongs_to_its_own_topic(make_topics):
    seeds = {"Odd": ["pizza", "pasta", "salad", "waitress"], **SEEDS}
    assert make_topics(seeds=seeds)[0]("waitress")._.topics == {"Odd": 1}


def test_free_topics_take_only_what_the_seeds_leave(make_topics, texts):
    nlp, pipe = make_topics(seeds={"Food": ["food", "pizza", "soup"]}, n_topics=4)
    pipe.fit(texts, progress=False)
    assert len(pipe.labels) == 5
    assert pipe.topics[0].share == pytest.approx(1 / 3)
    assert nlp("The pasta and the salad.")._.topics == {"Food": 1}
    assert nlp("A soft mattress.")._.topics.keys() < set(pipe.labels[1:]) - {"Food"}
    assert nlp("A soft mattress.")._.topics


def test_unknown_seeds(make_topics):
    nlp, _ = make_topics(seeds={"Price": ["price", "zzqx"]}, vectors=["reviews"])
    with pytest.warns(UserWarning, match="zzqx"):
        assert nlp("The cost.")._.topics == {"Price": 1}
    nlp, _ = make_topics(seeds={"Price": ["zzqx"]}, vectors=["reviews"])
    with pytest.raises(ValueError, match="No seed of the topic 'Price'"):
        nlp("The cost.")


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"seeds": {"A": []}}, "at least one seed"),
        ({"seeds": {"A": ["the"]}}, "no content word"),
        ({"seeds": {"A": ["cost"], "B": ["Cost"]}}, "both 'A' and 'B'"),
        ({"seeds": {"Wi-Fi: speed": ["wifi"]}}, "cannot hold"),
        ({"n_topics": 0}, "no topics"),
        ({"threshold": 2}, "from -1 to 1"),
        ({"vectors": []}, "at least one source"),
    ],
)
def test_bad_settings_are_rejected(make_topics, config, message):
    with pytest.raises(ValueError, match=message):
        make_topics(**config)


def test_use_without_seeds_or_fit_says_what_to_call(make_topics):
    nlp, _ = make_topics()
    nlp.initialize()
    with pytest.raises(ValueError, match=r"get_pipe\('abae_topics'\).fit\(texts\)"):
        nlp("The soup.")


@pytest.mark.parametrize("name", ["Food & drink", "Misc.", "Café/Bar", "1"])
def test_unusual_topic_names_are_saved(make_topics, tmp_path, name):
    make_topics(seeds={name: ["pizza", "$5 pasta"], **SEEDS})[0].to_disk(tmp_path)
    assert spacy.load(tmp_path)("pasta")._.topics == {name: 1}


@settings(max_examples=25)
@given(st.lists(texts_of_words | st.text(max_size=20), max_size=5))
def test_shares_sum_to_one_whatever_the_batch(seeded, texts):
    for text, doc in zip(texts, seeded.pipe(texts), strict=True):
        assert doc._.topics == seeded(text)._.topics
        assert not doc._.topics or sum(doc._.topics.values()) == pytest.approx(1)
