import numpy as np
import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.cli.train import train
from spacy.training import Example
from thinc.api import Adam

import spacy_absa


def assert_finds_themes(nlp, themes):
    found = [{tuple(nlp(word)._.topics) for word in words} for words in themes.values()]
    assert sorted(found, key=sorted) == [
        {(name,)} for name in sorted(nlp.get_pipe("abae_topics").labels)
    ]


def test_topics_are_found_and_described(fitted, themes, texts):
    assert_finds_themes(fitted, themes)
    topics = fitted.get_pipe("abae_topics").topics
    # The opinions occur in every theme, and belong to none.
    assert sorted(sorted(t.words) for t in topics) == sorted(
        map(sorted, themes.values())
    )
    for topic in topics:
        assert topic.name.startswith(topic.words[0])
        assert topic.share == pytest.approx(1 / 3)
        assert topic.sentences[0] in texts
        assert fitted(topic.sentences[0])._.topics == {topic.name: 1}


@pytest.mark.parametrize(
    "config",
    [
        {"model": {"attention": "none"}},
        {"model": {"attention": "bilinear", "normalize": False}},
        {"vectors": ["cooccurrence"]},
        {"vectors": ["word2vec"]},
    ],
)
def test_variants_find_the_themes(make_topics, texts, themes, config):
    nlp, pipe = make_topics(n_topics=3, **config)
    pipe.fit(texts * 8, progress=False)
    assert_finds_themes(nlp, themes)


def test_the_pipelines_vectors(make_topics, texts, themes):
    nlp, pipe = make_topics(n_topics=3, vectors=["pipeline"])
    with pytest.raises(ValueError, match="has no word vectors"):
        pipe.fit(texts, progress=False)
    for vector, words in zip(np.eye(3, dtype="f"), themes.values(), strict=True):
        for word in words:
            nlp.vocab.set_vector(word, vector)
    pipe.fit(texts, progress=False)
    assert_finds_themes(nlp, themes)


def test_a_random_seed_makes_fitting_repeatable(make_topics, fitted, texts):
    def fit(seed):
        _, pipe = make_topics(n_topics=3, random_seed=seed)
        return pipe.fit(iter(texts), progress=False).to_bytes()

    assert fit(0) == fitted.get_pipe("abae_topics").to_bytes() != fit(1)


def test_aspects_of_earlier_components_count_as_things(texts):
    nlp = spacy.blank("en")
    ruler = nlp.add_pipe("span_ruler", config={"spans_key": "aspects"})
    ruler.add_patterns([{"label": "ASPECT", "pattern": "awful"}])
    pipe = nlp.add_pipe("abae_topics").fit(texts, progress=False)
    words = {word for topic in pipe.topics for word in topic.words}
    assert words & {"awful", "great", "nice"} == {"awful"}


def test_topics_beside_the_sentiment_components(texts):
    nlp = spacy_absa.load()
    pipe = nlp.add_pipe("abae_topics", config={"n_topics": 3})
    pipe.fit(texts[::4], progress=False)
    doc = nlp.make_doc("The pizza was great.")
    doc._.aspects = [doc[1:2]]
    (record,) = spacy_absa.to_records(nlp(doc))
    assert record["topic"] == next(iter(nlp("pasta")._.topics))


@pytest.mark.parametrize(
    ("corpus", "config", "error", "message"),
    [
        ([], {}, ValueError, "nothing to find"),
        (["", "It is.", "12 😍"], {}, ValueError, "nothing to find"),
        (["Good soup."], {"n_topics": 5}, ValueError, "n_topics is 5"),
        (["Good soup."], {"vectors": ["cooccurrence"]}, ValueError, "more text"),
        (["zzqx"], {"vectors": ["reviews"]}, ValueError, "has a vector"),
        ("Good soup.", {}, TypeError, "list of texts"),
        (["Good soup.", None], {}, TypeError, "Text 1 is NoneType"),
    ],
)
def test_unusable_corpora(make_topics, corpus, config, error, message):
    with pytest.raises(error, match=message):
        make_topics(**config)[1].fit(corpus, progress=False)


@settings(max_examples=12)
@given(
    st.lists(
        st.sampled_from(["soup", "great", "bed soup", "zzqx"]), min_size=1, max_size=3
    ),
    st.sampled_from([1, 6, 40]),
)
def test_tiny_corpora_give_defined_results(make_topics, corpus, repeats):
    nlp, pipe = make_topics()
    pipe.fit(corpus * repeats, progress=False)
    score = pipe.score([Example.from_dict(nlp.make_doc(t), {}) for t in corpus])
    assert np.isfinite(score["topic_similarity"])
    assert len(set(pipe.labels)) == len(pipe.topics) > 0


def test_update_lowers_the_loss(make_topics, texts):
    nlp, _ = make_topics(n_topics=3)
    examples = [Example.from_dict(nlp.make_doc(text), {}) for text in texts]
    nlp.initialize(lambda: examples)
    optimizer = Adam(0.01)
    losses = [nlp.update(examples, sgd=optimizer)["abae_topics"] for _ in range(20)]
    assert losses[-1] < losses[0]
    empty = Example.from_dict(nlp.make_doc("It is."), {})
    assert nlp.update([empty], sgd=optimizer) == {"abae_topics": 0}


def test_spacy_train(root, tmp_path, texts, themes):
    (tmp_path / "reviews.txt").write_text("\n".join(texts))
    overrides = {
        "paths.train": str(tmp_path / "reviews.txt"),
        "components.abae_topics.n_topics": 3,
        "training.max_steps": 5,
    }
    train(root / "configs/topics.cfg", tmp_path, overrides=overrides)
    assert_finds_themes(spacy.load(tmp_path / "model-last"), themes)


@pytest.mark.parametrize("method", ["fit", "initialize"])
def test_a_sourced_component_reads_its_new_pipeline(make_topics, texts, method):
    seen = []

    def spy(doc):
        seen.append(doc.text)
        return doc

    spacy.Language.component(f"spy_{method}", func=spy)
    nlp = spacy.blank("en")
    nlp.add_pipe(f"spy_{method}")
    pipe = nlp.add_pipe("abae_topics", source=make_topics(vectors=["reviews"])[0])
    if method == "fit":
        pipe.fit(texts[:1], nlp=nlp, progress=False)
    else:
        nlp.initialize(lambda: [Example.from_dict(nlp.make_doc(texts[0]), {})])
    assert seen == texts[:1]
    assert pipe.vocab is nlp.vocab
