"""A stored joint network, ready to answer all three questions in one pass."""

import threading
from collections.abc import Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import numpy as np
import safetensors.numpy
import torch

from spacy_absa.runtime import files as stored
from spacy_absa.runtime import results
from spacy_absa.runtime.backends import Backend, OnnxBackend, TorchBackend
from spacy_absa.runtime.results import AspectResult, Passage
from spacy_absa.runtime.threads import claim_threads

BUNDLED_FOLDER = Path(__file__).parent.parent / "bundled"

_CPU = torch.device("cpu")
#: Passages are decoded in groups of at most this many, which also bounds memory.
_GROUP_SIZE = 48
#: Less work than this is not worth a thread.
_MIN_GROUP_SIZE = 2

_open_models: "WeakValueDictionary[bytes, ExportedModel]" = WeakValueDictionary()


class ExportedModel:
    """Get one from `open_model`, so that components with equal weights share it."""

    def __init__(self, files: stored.Files) -> None:
        self.files = files
        self.config = stored.read_config(files)
        self.tokenizer = stored.read_tokenizer(files)
        self._backends: dict[torch.device, Backend] = {}
        self._lock = threading.Lock()
        self._last_batch = threading.local()

    def __reduce__(self) -> tuple[Any, ...]:
        return open_model, (self.files,)

    def analyze(
        self,
        texts: Sequence[Sequence[str]],
        given: Sequence[Sequence[AspectResult] | None],
        *,
        threshold: float,
        device: torch.device = _CPU,
        remember: bool = False,
    ) -> list[list[AspectResult]]:
        """Return the aspects of each text, with opinions and sentiment.

        texts: the words of each text.
        given: each text's aspects in text order, or None to have them found.
        remember: keep the results for this thread's next call, so that the next
            component need not run the encoder again if it asks about the same
            words and aspects.
        """
        known = vars(self._last_batch).pop("results", {})
        answers = [
            known.get(_question(words, aspects)) if aspects else None
            for words, aspects in zip(texts, given, strict=True)
        ]
        passages = [
            passage
            for i, (words, aspects) in enumerate(zip(texts, given, strict=True))
            if answers[i] is None and aspects != []
            for passage in results.cut_passages(
                i, words, aspects, self.tokenizer.sizes(words)
            )
        ]
        self._analyze_passages(passages, threshold, device)
        computed = results.collect_aspects(passages, len(texts))
        by_text = [old or new for old, new in zip(answers, computed, strict=True)]
        if remember:
            self._last_batch.results = {
                _question(words, aspects): aspects
                for words, aspects in zip(texts, by_text, strict=True)
            }
        return by_text

    def embed_words(self, words: Sequence[str]) -> np.ndarray:
        """Return the mean input embedding of each word's pieces, or zeros for none."""
        rows, scale = self._piece_embeddings
        vectors = np.zeros((len(words), rows.shape[1]), dtype=np.float32)
        for i, word in enumerate(words):
            if ids := list(self.tokenizer.split(word)):
                vectors[i] = (rows[ids] * scale[ids]).mean(axis=0)
        return vectors

    @cached_property
    def _piece_embeddings(self) -> tuple[np.ndarray, np.ndarray]:
        weights = safetensors.numpy.load(self.files[stored.WEIGHTS])
        layer = "encoder.transformer.embeddings.word_embeddings"
        return weights[f"{layer}.rows"], weights[f"{layer}.row_scale"]

    def _analyze_passages(
        self, passages: list[Passage], threshold: float, device: torch.device
    ) -> None:
        backend, n_threads = self._get_backend(device), claim_threads()
        if not isinstance(backend, OnnxBackend):
            n_threads = 1  # Torch has threads of its own.
        size = min(
            max(-(-len(passages) // (2 * n_threads)), _MIN_GROUP_SIZE), _GROUP_SIZE
        )
        by_length = results.sort_by_length(passages)
        groups = [by_length[i : i + size] for i in range(0, len(passages), size)]
        analyze_group = partial(self._analyze_group, backend, threshold)
        if n_threads > 1 and len(groups) > 1:
            with ThreadPoolExecutor(n_threads) as pool:
                list(pool.map(analyze_group, groups))
        else:
            list(map(analyze_group, groups))

    def _analyze_group(
        self, backend: Backend, threshold: float, passages: list[Passage]
    ) -> None:
        pieces = [self.tokenizer.encode(passage.words) for passage in passages]
        states, emissions, transitions = backend.encode(pieces)
        if any(passage.needs_aspects for passage in passages):
            results.add_aspects(passages, emissions, transitions, threshold)
        read_aspects(backend, states, passages, self.config.labels)

    def _get_backend(self, device: torch.device) -> Backend:
        with self._lock:
            if device not in self._backends:
                if device == _CPU and stored.ENCODER_GRAPH in self.files:
                    self._backends[device] = OnnxBackend(self.files)
                else:
                    network = stored.read_network(self.files).to(device)
                    self._backends[device] = TorchBackend(network)
            return self._backends[device]


def read_aspects(
    backend: Backend, states: Any, passages: Sequence[Passage], labels: Sequence[str]
) -> None:
    """Fill in the opinions and sentiment of the passages' aspects."""
    if targets := results.locate_targets(passages):
        emissions, transitions, logits, attention = backend.read_targets(
            states, targets
        )
        results.add_opinions(passages, emissions, transitions)
        results.add_sentiments(passages, logits, attention, labels)


def _question(words: Sequence[str], aspects: Sequence[AspectResult]) -> Hashable:
    return tuple(words), tuple((aspect.start, aspect.end) for aspect in aspects)


def open_model(files: stored.Files) -> ExportedModel:
    # The manifest holds the other files' checksums, so it identifies the model.
    key = files[stored.MANIFEST]
    return _open_models.get(key) or _open_models.setdefault(key, ExportedModel(files))


@cache
def get_bundled() -> ExportedModel:
    return open_model(stored.read_folder(BUNDLED_FOLDER))
