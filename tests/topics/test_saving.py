import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import spacy
import srsly
from spacy.tokens import Doc

from spacy_absa.topics import pretrained


@pytest.fixture
def copy(make_topics, fitted):
    nlp, pipe = make_topics()
    pipe.from_bytes(fitted.get_pipe("abae_topics").to_bytes())
    return nlp, pipe


def find_topics(nlp, texts, **options):
    return [doc._.topics for doc in nlp.pipe(texts, **options)]


def test_renames_and_merges_are_saved(copy, texts, tmp_path):
    nlp, pipe = copy
    food, staff, hotel = (
        next(iter(nlp(w)._.topics)) for w in ("soup", "waiter", "bed")
    )
    pipe.rename(hotel, "Rooms")
    pipe.merge([food, staff], "Dining")
    nlp.to_disk(tmp_path)
    loaded = spacy.load(tmp_path)
    assert loaded.get_pipe("abae_topics").topics == pipe.topics
    assert find_topics(loaded, texts) == [{"Dining": 1}] * 80 + [{"Rooms": 1}] * 40
    dining = next(topic for topic in pipe.topics if topic.name == "Dining")
    assert dining.share == pytest.approx(2 / 3)
    assert {"soup", "waiter"} < set(dining.words)


def test_bad_renames_change_nothing(copy):
    _, pipe = copy
    first, second, _ = labels = pipe.labels
    with pytest.raises(ValueError, match="no topic 'Nope'"):
        pipe.merge([first, "Nope"])
    with pytest.raises(ValueError, match="already a topic"):
        pipe.rename(first, second)
    with pytest.raises(ValueError, match="must be text"):
        pipe.rename(first, " ")
    assert pipe.labels == labels


def test_settings_can_change_on_loading(make_topics, fitted, tmp_path):
    fitted.to_disk(tmp_path)
    strict = spacy.load(tmp_path, config={"components.abae_topics.threshold": 1})
    assert strict("The soup.")._.topics == {}
    _, reseeded = make_topics(seeds={"A": ["soup"]})
    with pytest.warns(UserWarning, match="other seeds"):
        reseeded.from_disk(tmp_path / "abae_topics")


def test_unreadable_models_are_refused(copy, monkeypatch):
    _, pipe = copy
    saved = pipe.to_bytes()
    with pytest.raises(ValueError, match="damaged"):
        pipe.from_bytes(saved[:100])
    with pytest.raises(ValueError, match="Upgrade"):
        pipe.from_bytes(srsly.msgpack_dumps({"format": 99}))
    embed = pretrained.embed_with_encoder
    monkeypatch.setattr(pretrained, "embed_with_encoder", lambda words: -embed(words))
    with pytest.raises(ValueError, match="other 'encoder' vectors"):
        pipe.from_bytes(saved)


def test_results_cross_processes_and_threads(fitted, texts):
    texts = texts[::10]
    expected = find_topics(fitted, texts)
    assert find_topics(fitted, texts, n_process=2, batch_size=3) == expected
    assert find_topics(pickle.loads(pickle.dumps(fitted)), texts) == expected
    with ThreadPoolExecutor(4) as pool:
        docs = list(pool.map(fitted, texts))
    copies = [Doc(fitted.vocab).from_bytes(doc.to_bytes()) for doc in docs]
    assert [doc._.topics for doc in copies] == expected


def test_importing_the_factory_is_light():
    code = (
        "import sys, spacy_absa.pipeline.abae_topics;"
        "assert not {'sklearn', 'gensim'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
