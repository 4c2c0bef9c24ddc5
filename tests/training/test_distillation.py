import random
from dataclasses import replace

import pytest
import srsly
import torch
from hypothesis import given
from hypothesis import strategies as st

from spacy_absa.annotations import SENTIMENTS
from spacy_absa.networks.encoder import WordEncoder, load_pretrained
from spacy_absa.networks.joint import JointConfig, JointNetwork
from spacy_absa.networks.labels import BEGIN, LabelledTarget, LabelledWindow
from spacy_absa.runtime import files
from spacy_absa.runtime.exported import get_bundled, open_model
from spacy_absa.training import labelling, loop, student
from spacy_absa.training.augmentation import augment
from spacy_absa.windows import HEADINGS

TINY = {
    "model_type": "bert",
    "hidden_size": 16,
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
    "intermediate_size": 16,
    "hidden_dropout_prob": 0.0,
    "attention_probs_dropout_prob": 0.0,
}
SENTIMENT_OF = {"good": "positive", "bad": "negative"}


def window(aspect, opinion):
    target = LabelledTarget(1, 2, [0, 0, 0, BEGIN, 0], {SENTIMENT_OF[opinion]: 1.0})
    return LabelledWindow(
        ["the", aspect, "was", opinion, "."], [0, BEGIN, 0, 0, 0], [target]
    )


WINDOWS = [window("tea", "good"), window("wine", "bad")]


def train(output):
    torch.manual_seed(0)
    network = JointNetwork(
        JointConfig(TINY, list(SENTIMENTS), hidden_width=32, depth=1)
    )
    schedule = loop.Schedule(encoder_rate=0.01, head_rate=0.01)
    loop.train(network, get_bundled().tokenizer, [WINDOWS] * 40, schedule, output)
    return files.read_folder(output)


def test_a_stopped_run_ends_as_an_unbroken_one_does(tmp_path, monkeypatch):
    unbroken = train(tmp_path / "unbroken")
    ((aspect,),) = open_model(unbroken).analyze(
        [WINDOWS[1].words], [None], threshold=0.5
    )
    assert (aspect.start, aspect.opinions) == (1, [(3, 4)])
    assert aspect.sentiment["negative"] > 0.9

    save = loop._save

    def save_and_stop(*arguments):
        save(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(loop, "_STEPS_PER_CHECKPOINT", 15)
        patch.setattr(loop, "_save", save_and_stop)
        with pytest.raises(KeyboardInterrupt):
            train(tmp_path / "stopped")
    assert train(tmp_path / "stopped") == unbroken


def test_finished_shards_are_kept_only_for_the_same_inputs(tmp_path, monkeypatch):
    asked = []

    class Teacher:
        def __init__(self, folder):
            self.tokenizer = get_bundled().tokenizer

        def label(self, windows):
            asked.extend(window.words for window in windows)
            return windows

    monkeypatch.setattr(labelling, "Teacher", Teacher)
    sentences, manifest = tmp_path / "sentences.jsonl", tmp_path / files.MANIFEST
    paths = tmp_path, tmp_path / "gold", sentences, tmp_path / "labelled"
    srsly.write_jsonl(sentences, [["Good", "tea"]])
    manifest.write_text("one teacher")
    labelling.label_sentences(*paths)
    labelling.label_sentences(*paths)
    assert asked == [["Good", "tea"]]
    manifest.write_text("another")
    with pytest.raises(ValueError, match="another teacher"):
        labelling.label_sentences(*paths)


def test_narrowing_drops_the_neurons_that_do_nothing():
    torch.manual_seed(0)
    network = JointNetwork(JointConfig(TINY, list(SENTIMENTS), hidden_width=32))
    network.encoder.layers[0].output.dense.weight.data[:, ::2] = 0
    tokenizer = get_bundled().tokenizer
    before = network.losses(WINDOWS, tokenizer)
    student._narrow(network, tokenizer, WINDOWS, 8)
    rebuilt = JointNetwork(replace(network.config, encoder=network.encoder.config))
    rebuilt.load_state_dict(network.state_dict())
    assert rebuilt.encoder.layers[0].output.dense.in_features == 8
    torch.testing.assert_close(rebuilt.losses(WINDOWS, tokenizer), before)


@pytest.mark.parametrize("model_type", ["roberta", "modernbert"])
def test_a_teacher_can_lose_and_freeze_layers(model_type, tmp_path):
    config = TINY | {"model_type": model_type, "num_hidden_layers": 3}
    WordEncoder(config).transformer.save_pretrained(tmp_path)
    (tmp_path / "tokenizer.json").write_text(get_bundled().tokenizer.json, "utf8")
    (tmp_path / "tokenizer_config.json").write_text(
        '{"tokenizer_class": "PreTrainedTokenizerFast"}'
    )
    encoder, _ = load_pretrained(str(tmp_path), attention_probs_dropout_prob=0.0)
    encoder.keep_layers([0, 1])
    encoder.freeze_layers(1)
    assert [next(x.parameters()).requires_grad for x in encoder.layers] == [False, True]
    WordEncoder(encoder.config).load_state_dict(encoder.state_dict())


@given(st.integers(0, 999))
def test_augmented_labels_stay_with_their_words(seed):
    made = augment(WINDOWS, 20, random.Random(seed))
    assert len(made) >= 18
    for new in made:
        starts = [i for i, tag in enumerate(new.aspect_tags) if tag]
        assert starts == [target.start for target in new.targets]
        for target in new.targets:
            if BEGIN not in target.opinion_tags:
                headings = [w for w in new.words[: target.start] if w in HEADINGS]
                assert target.sentiment == {HEADINGS[headings[-1]]: 1}
                continue
            at = target.opinion_tags.index(BEGIN)
            assert len(target.opinion_tags) == len(new.aspect_tags) == len(new.words)
            assert (
                new.words[at] == {"tea": "good", "wine": "bad"}[new.words[target.start]]
            )
            is_negated = new.words[at - 1] != "was"
            assert target.sentiment == {
                "negative" if is_negated else SENTIMENT_OF[new.words[at]]: 1
            }
