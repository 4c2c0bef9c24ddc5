"""The command with real pipelines, compared with those pipelines in Python."""

import json

import pytest
import spacy

import spacy_absa
from spacy_absa.reports.pipelines import MIN_REVIEWS_FOR_TOPICS

SAMPLE = "assets/reviews.csv"
SEEDS = {"Kitchen": ["food", "pizza"], "People": ["staff", "service"]}
TABLE = "text\nThe pizza was great.\nThe staff were rude.\n"


def topics_of(result):
    return [a["topic"] for review in result.reviews for a in review["aspects"]]


@pytest.mark.parametrize("n_process", [1, 2])
def test_the_sample_gives_the_records_of_the_pipeline(run_analyze, root, n_process):
    result = run_analyze(
        root / SAMPLE, "--group-by", "branch", "--n-process", n_process
    )
    docs = list(spacy_absa.load().pipe(review["text"] for review in result.reviews))
    assert [r["aspects"] for r in result.reviews] == [*map(spacy_absa.to_records, docs)]
    assert str(spacy_absa.summarize(docs)) in result.stdout


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("seeds.json", json.dumps(SEEDS)),
        ("seeds.yml", "Kitchen: [food, pizza]\nPeople: [staff, service]"),
    ],
)
def test_seeds(run_analyze, tmp_path, name, content):
    (tmp_path / name).write_text(content, encoding="utf-8-sig")
    assert topics_of(run_analyze(TABLE, "--seeds", tmp_path / name)) == list(SEEDS)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"Price": ["price"', "seeds.json cannot be read"),
        ('["price"]', "must give each topic its words"),
        ('{"Price": "price"}', "seeds cannot be used"),
        ('{"Price": ["the"]}', "seed 'the'"),
    ],
)
def test_bad_seeds_end_with_their_cause(run_analyze, tmp_path, content, cause):
    (tmp_path / "seeds.json").write_text(content)
    assert cause in run_analyze(TABLE, "--seeds", tmp_path / "seeds.json").stderr


def test_a_saved_model_and_a_saved_topic_model(run_analyze, tmp_path):
    for factory, config in [
        ("aspect_sentiment", {}),
        ("abae_topics", {"seeds": SEEDS}),
    ]:
        nlp = spacy.blank("en")
        nlp.add_pipe(factory, config=config)
        nlp.to_disk(tmp_path / factory)
    result = run_analyze(
        TABLE,
        *("--model", tmp_path / "aspect_sentiment"),
        *("--topic-model", tmp_path / "abae_topics"),
    )
    assert topics_of(result) == list(SEEDS)


def test_topics_are_discovered_in_a_large_enough_file(run_analyze, root):
    header, rows = (root / SAMPLE).read_text("utf-8").split("\n", 1)
    table = f"{header}\n{rows * (MIN_REVIEWS_FOR_TOPICS // 50)}"
    assert not any(topics_of(run_analyze(table, "--no-discover-topics")))
    assert len(set(topics_of(run_analyze(table)))) > 2


def test_a_file_without_topics_is_still_analysed(run_analyze):
    result = run_analyze("text\n" + "It is what it is\n" * MIN_REVIEWS_FOR_TOPICS)
    assert result.exit_code == 0
    assert "There are no topics" in result.stderr
