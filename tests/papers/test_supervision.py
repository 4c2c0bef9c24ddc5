"""Progressive self-supervised attention, and the tables that report it."""

import numpy as np
import pytest
import spacy
import srsly
from spacy.tokens import Span

from spacy_absa import annotations
from spacy_absa.evaluation.tables import list_runs, paired_bootstrap, write_table
from spacy_absa.training import attention, fitting
from spacy_absa.training.reproduction import reproduce


def make_instance(nlp, label="positive", **mined):
    return attention.Instance(
        Span(nlp.make_doc("The soup was hot and good"), 1, 2, label), **mined
    )


@pytest.mark.parametrize(
    ("label", "active", "misleading"),
    [("positive", [5, 3], []), ("negative", [], [5, 3])],
)
def test_mining_masks_and_stops_at_the_entropy(monkeypatch, label, active, misleading):
    nlp = spacy.blank("en")
    pipe = nlp.add_pipe("aspect_sentiment")
    seen = []

    def attend_to_praise(docs, **kwargs):
        for doc in docs:
            seen.append(doc.text)
            annotations.set_sentiments(doc, doc._.aspects, [{"positive": 1.0}])
            raw = np.array([{"good": 900, "hot": 30}.get(t.text, 1) for t in doc])
            pairs = zip(doc, raw / raw.sum(), strict=True)
            annotations.set_attention(doc._.aspects[0], pairs)
            yield doc

    monkeypatch.setattr(nlp, "pipe", attend_to_praise)
    instance = make_instance(nlp, label)
    for _ in range(3):
        # Four equal weights are left in the end, which is two bits.
        masked = instance.to_example(instance.mined)
        attention.mine(nlp, [instance], [masked], max_entropy=1.9)
        assert [aspect.label_ for aspect in masked.reference._.aspects] == [label]
    assert (instance.active, instance.misleading) == (active, misleading)
    assert seen[1:] == ["The soup was hot and _", "The soup was _ and _"]
    assert not pipe.explain


@pytest.mark.parametrize(
    ("supervision", "wanted"),
    [
        ("both", {"hot": 0.5, "good": 0.5, "and": 0}),
        ("active", {"hot": 0.5, "good": 0.5}),
        ("misleading", {"and": 0}),
        ("none", {}),
    ],
)
def test_wanted_attention(supervision, wanted):
    instance = make_instance(spacy.blank("en"), active=[3, 5], misleading=[4])
    (aspect,) = instance.to_supervised_example(supervision).reference._.aspects
    assert {token.text: w for token, w in aspect._.attention or ()} == wanted


@pytest.mark.parametrize("name", ["memnet", "default_sentiment"])
def test_the_regulariser_moves_the_attention(start, name):
    overrides = {
        "components.aspect_sentiment.attention_loss_weight": 10.0,
        "components.aspect_sentiment.explain": True,
        "training.optimizer.learn_rate": 0.03 if name == "memnet" else 0.003,
    }
    nlp, _ = start(name, **overrides)
    example = make_instance(nlp, active=[4]).to_supervised_example("both")
    fitting.fit(nlp, [example], n_epochs=15)
    (aspect,) = nlp(make_instance(nlp).to_example().reference)._.aspects
    assert aspect._.attention[4][1] > 0.8


def test_a_model_without_attention_is_refused_before_its_training(
    root, assets, tmp_path, monkeypatch
):
    monkeypatch.delattr(fitting, "fit")
    config, vectors = root / "configs/papers/tnet.cfg", str(assets / "vectors")
    with pytest.raises(ValueError, match="no attention"):
        attention.supervise_attention(config, assets / "tiny", tmp_path, vectors)


@pytest.mark.parametrize(("n_steps", "n_scored"), [(3, 2), (4, 3)])
def test_the_last_step_is_scored_once(start, monkeypatch, n_steps, n_scored):
    nlp, train = start("memnet", **{"training.eval_frequency": 2})
    scores = [0.1, 0.2, 0.3]
    monkeypatch.setattr(nlp, "evaluate", lambda _: {"sentiment_acc": scores.pop(0)})
    best = fitting.fit(nlp, train[:1], train, n_epochs=n_steps)
    assert (best, len(scores)) == (n_scored / 10, 3 - n_scored)


def test_the_step_writes_a_pipeline_and_the_mined_words(root, assets, tmp_path):
    config, vectors = root / "configs/papers/memnet.cfg", str(assets / "vectors")
    attention.supervise_attention(
        config, assets / "tiny", tmp_path, vectors, n_rounds=2
    )
    records = list(srsly.read_jsonl(tmp_path / "mined.jsonl"))
    assert [record["aspect"] for record in records] == ["fish soup", "bread", "cook"]
    assert all(len(r["active"] + r["misleading"]) == 2 for r in records)
    assert spacy.load(tmp_path).pipe_names == ["aspect_sentiment"]


def test_a_table_is_run_once_and_written(root, assets, tmp_path, monkeypatch):
    table = {
        "needs": ["vectors"],
        "epochs": 10,
        "measures": {"sentiment_acc": "accuracy"},
        "rows": [
            {
                "name": "MN",
                "config": str(root / "configs/papers/memnet.cfg"),
                "overrides": {"training.eval_frequency": 5},
                "runs": {"tiny": 2},
                "published": {"tiny": [12.34]},
            },
            {"name": "MN+AS", "base": "MN", "attention": {"n_rounds": 1}},
        ],
    }
    path = tmp_path / "table.yml"
    srsly.write_yaml(path, table)
    reproduce(path, assets, tmp_path, tmp_path, str(assets / "vectors"))
    monkeypatch.delattr(fitting, "start")
    reproduce(path, assets, tmp_path, tmp_path, str(assets / "vectors"))
    with pytest.raises(AttributeError, match="start"):
        reproduce(path, assets, tmp_path, tmp_path, "other vectors")
    write_table(path, tmp_path, tmp_path / "table.md")
    lines = (tmp_path / "table.md").read_text("utf8").splitlines()
    plain, supervised = (line.split(" | ") for line in lines[2:])
    scores = [srsly.read_json(tmp_path / f"mn.tiny.{seed}.json") for seed in (0, 1)]
    assert plain[4].startswith(f"{50 * sum(s['sentiment_acc'] for s in scores):.1f} ±")
    assert (plain[5], supervised[5]) == ("12.3", "–")
    assert " to " in supervised[6]


def test_the_shipped_tables_name_distinct_runs_of_real_configs(root):
    runs = [r for p in root.glob("configs/papers/tables/*.yml") for r in list_runs(p)]
    names = {run.name for run in runs}
    assert len(names) == len(runs) > 0
    assert all(run.config.exists() and run.base in {None, *names} for run in runs)


def test_paired_bootstrap():
    before = [0, 1] * 200
    assert paired_bootstrap(before, before) == (0, 0, 0)
    # 40 gains in 400 have a standard error of 0.015.
    after = [1] * 80 + before[80:]
    expected = (0.1, 0.1 - 1.96 * 0.015, 0.1 + 1.96 * 0.015)
    assert paired_bootstrap(before, after) == pytest.approx(expected, abs=0.003)
