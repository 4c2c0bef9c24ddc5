"""Having the teacher label sentences in the one convention that users get.

That convention is SemEval-2014's, which marks every part and attribute, plus the
product itself where the text evaluates it. Opinion spans are short, as in TOWE.
"""

import hashlib
import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from itertools import chain
from pathlib import Path

import numpy as np
import spacy
import srsly
import torch
from spacy.util import minibatch
from torch.nn.utils.rnn import pad_sequence

from spacy_absa.corpora.pool import PRONOUNS
from spacy_absa.networks.labels import (
    OUTSIDE,
    UNKNOWN,
    LabelledTarget,
    LabelledWindow,
    write_span,
)
from spacy_absa.runtime import files, results
from spacy_absa.runtime.backends import OnnxBackend, TorchBackend, to_numpy
from spacy_absa.runtime.decoding import Floats
from spacy_absa.runtime.export import export
from spacy_absa.runtime.exported import read_aspects
from spacy_absa.runtime.results import AspectResult, Passage
from spacy_absa.training.conventions import STYLES, Convention, read_gold_windows
from spacy_absa.windows import Window

logger = logging.getLogger(__name__)

#: These conventions mark what is evaluated, the product included.
_EVALUATED = (Convention.MEMD, Convention.DMASTE)
_MENTION_THRESHOLD = 0.45
_EVALUATED_THRESHOLD = 0.7
_SHARD_SIZE = 4000
_GROUP_SIZE = 16


class Teacher:
    """Runs the encoder in int8 on a CPU, which is more than twice as fast."""

    def __init__(self, folder: Path) -> None:
        stored = files.read_folder(folder)
        self.tokenizer = files.read_tokenizer(stored)
        self._network = files.read_network(stored)
        self._int8 = None
        if torch.cuda.is_available():
            self._network.cuda()
        else:
            self._int8 = OnnxBackend(export(self._network, self.tokenizer))
        self._float = TorchBackend(self._network)

    def label(self, windows: Sequence[LabelledWindow]) -> list[LabelledWindow]:
        """Label the windows. Their gold labels stay where they fit our convention."""
        passages = [
            Passage(i, Window(list(range(len(w.words))), 0, len(w.words)), w.words)
            for i, w in enumerate(windows)
        ]
        vectors, mask = self._encode(windows)
        results.add_aspects(
            passages, *self._tag(vectors, Convention.SEMEVAL14), _MENTION_THRESHOLD
        )
        emissions, transitions = zip(
            *(self._tag(vectors, convention) for convention in _EVALUATED), strict=True
        )
        evaluated = [Passage(p.text_index, p.window, p.words) for p in passages]
        results.add_aspects(
            evaluated, np.mean(emissions, axis=0), transitions[0], _EVALUATED_THRESHOLD
        )
        for window, passage, extra in zip(windows, passages, evaluated, strict=True):
            gold = [AspectResult(target.start, target.end) for target in window.targets]
            if (
                window.convention == Convention.SEMEVAL14
                and UNKNOWN not in window.aspect_tags
            ):
                passage.aspects = gold
            passage.aspects += extra.aspects + gold
        read_aspects(
            self._float, (vectors, mask), passages, self._network.config.labels
        )
        return list(map(_combine, windows, passages, evaluated))

    @torch.no_grad()
    def _encode(
        self, windows: Sequence[LabelledWindow]
    ) -> tuple[torch.Tensor, torch.Tensor]:
        # The teacher is cased, and has seen little shouting.
        pieces = [
            self.tokenizer.encode(
                [w.lower() if len(w) > 3 and w.isupper() else w for w in window.words]
            )
            for window in windows
        ]
        if self._int8 is None:
            return self._float.encode(pieces)[0]
        rows = list(map(torch.from_numpy, self._int8.encode_together(pieces)))
        masks = [torch.ones(len(row), dtype=torch.bool) for row in rows]
        return pad_sequence(rows, batch_first=True), pad_sequence(
            masks, batch_first=True
        )

    @torch.no_grad()
    def _tag(
        self, vectors: torch.Tensor, convention: Convention
    ) -> tuple[Floats, Floats]:
        emissions, transitions = self._network.tag_aspects(vectors, [convention])
        return to_numpy(emissions), to_numpy(transitions)


def label_sentences(teacher: Path, gold: Path, sentences: Path, output: Path) -> None:
    """Label the gold and unlabelled sentences, in shards. Finished ones are kept."""
    _claim_folder(output, [teacher / files.MANIFEST, sentences])
    labeller = Teacher(teacher)
    by_convention = read_gold_windows(spacy.blank("en"), gold, labeller.tokenizer)
    sources = {c.name.lower(): windows for c, windows in by_convention.items()}
    sources["unlabelled"] = [
        LabelledWindow(words, [UNKNOWN] * len(words), [])
        for words in srsly.read_jsonl(sentences)
    ]
    n_threads = torch.get_num_threads()
    with ThreadPoolExecutor(
        n_threads, initializer=torch.set_num_threads, initargs=(1,)
    ) as pool:
        for name, windows in sources.items():
            for number, shard in enumerate(minibatch(windows, _SHARD_SIZE)):
                path = output / f"{name}-{number:03}.jsonl"
                if path.exists():
                    continue
                shard.sort(
                    key=lambda window: sum(labeller.tokenizer.sizes(window.words))
                )
                groups = pool.map(labeller.label, minibatch(shard, _GROUP_SIZE))
                unfinished = path.with_suffix(".part")
                srsly.write_jsonl(unfinished, map(asdict, chain.from_iterable(groups)))
                unfinished.replace(path)
                logger.info("labelled %s", path.name)


def read_labelled(folder: Path, pattern: str) -> list[LabelledWindow]:
    return [
        LabelledWindow(
            **entry | {"targets": [LabelledTarget(**t) for t in entry["targets"]]}
        )
        for path in sorted(folder.glob(f"{pattern}.jsonl"))
        for entry in srsly.read_jsonl(path)
    ]


def _claim_folder(output: Path, inputs: Sequence[Path]) -> None:
    """Note the inputs, so that shards made from others do not pass for finished."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
    note = output / "inputs.sha256"
    if any(output.glob("*.jsonl")) and note.exists() and note.read_text() != digest:
        raise ValueError(
            f"{output} has labels from another teacher or of other sentences. "
            "Delete it to start again."
        )
    output.mkdir(parents=True, exist_ok=True)
    note.write_text(digest)


def _combine(
    gold: LabelledWindow, passage: Passage, evaluated: Passage
) -> LabelledWindow:
    """Make one window from the mentions, then the evaluated aspects, then the gold."""
    n_mentions = len(passage.aspects) - len(evaluated.aspects) - len(gold.targets)
    length = len(gold.words)
    tags = [OUTSIDE] * length
    targets: dict[tuple[int, int], LabelledTarget] = {}
    for i, aspect in enumerate(passage.aspects):
        start, end = aspect.start, aspect.end
        is_gold = i >= n_mentions + len(evaluated.aspects)
        if not is_gold:
            is_pronoun = " ".join(gold.words[start:end]).lower() in PRONOUNS
            is_taken = any(tag != OUTSIDE for tag in tags[start:end])
            if is_pronoun or is_taken or not (i < n_mentions or aspect.opinions):
                continue
            write_span(tags, start, end)
        opinion_tags = [OUTSIDE] * length
        for opinion in aspect.opinions:
            write_span(opinion_tags, *opinion)
        sentiment = {label: round(p, 4) for label, p in aspect.sentiment.items()}
        targets[start, end] = LabelledTarget(start, end, opinion_tags, sentiment)
    has_our_opinions = STYLES[gold.convention][1] == STYLES[Convention.SEMEVAL14][1]
    for truth in gold.targets:
        target = targets[truth.start, truth.end]
        target.sentiment = truth.sentiment or target.sentiment
        if has_our_opinions and UNKNOWN not in truth.opinion_tags:
            target.opinion_tags = truth.opinion_tags
    return LabelledWindow(gold.words, tags, list(targets.values()))
