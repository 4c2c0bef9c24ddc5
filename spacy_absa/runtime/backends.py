"""The two ways to run a stored joint network: ONNX Runtime, and torch."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any, Protocol

import numpy as np
import safetensors.numpy
import torch

from spacy_absa.networks.joint import JointNetwork
from spacy_absa.networks.pieces import Pieces, pad_pieces
from spacy_absa.runtime.decoding import Floats
from spacy_absa.runtime.files import (
    ENCODER_GRAPH,
    TARGET_GRAPH,
    WEIGHTS,
    Files,
    Graph,
    read_graph,
)

Target = tuple[int, int, int]


class Backend(Protocol):
    def encode(self, windows: Sequence[Pieces]) -> tuple[Any, Floats, Floats]:
        """Return states for `read_targets`, and aspect emissions and transitions."""

    def read_targets(self, states: Any, targets: Sequence[Target]) -> Sequence[Floats]:
        """Return what `JointNetwork.read_targets` does."""


class OnnxBackend:
    """Runs one window per call, on the calling thread.

    Int8 takes one activation scale per call, so in a batch a text's result would
    depend on its neighbours.
    """

    def __init__(self, files: Files) -> None:
        weights = safetensors.numpy.load(files[WEIGHTS])
        self._encoder = _open_session(read_graph(files, ENCODER_GRAPH), weights)
        self._heads = _open_session(read_graph(files, TARGET_GRAPH), weights)

    def encode(self, windows: Sequence[Pieces]) -> tuple[Any, Floats, Floats]:
        outputs = [
            self._encoder.run(None, {"ids": _int64([ids]), "starts": _int64([starts])})
            for ids, starts in windows
        ]
        vectors, emissions, transitions = zip(*outputs, strict=True)
        return vectors, _pad_and_join(emissions), transitions[0]

    def encode_together(self, windows: Sequence[Pieces]) -> list[Floats]:
        """Return each window's word vectors, from one call for each length.

        This is faster for a large encoder, whose weights do not fit in the cache.
        """
        vectors: dict[int, Floats] = {}
        for length in {len(window.ids) for window in windows}:
            rows = [i for i, window in enumerate(windows) if len(window.ids) == length]
            ids = _int64([windows[i].ids for i in rows])
            inputs = {"ids": ids, "starts": _int64([range(length)])}
            for i, pieces in zip(rows, self._encoder.run(None, inputs)[0], strict=True):
                vectors[i] = pieces[windows[i].starts]
        return [vectors[i] for i in range(len(windows))]

    def read_targets(self, states: Any, targets: Sequence[Target]) -> Sequence[Floats]:
        outputs = [
            self._heads.run(
                None,
                {
                    "vectors": states[i],
                    "targets": _int64([(0, *row[1:]) for row in rows]),
                },
            )
            for i, rows in groupby(targets, key=itemgetter(0))
        ]
        emissions, transitions, logits, attention = zip(*outputs, strict=True)
        return (
            _pad_and_join(emissions),
            transitions[0],
            np.concatenate(logits),
            _pad_and_join(attention),
        )


class TorchBackend:
    """Runs padded batches on the device where the network is."""

    def __init__(self, network: JointNetwork) -> None:
        self.network = network
        self._device = network.opinion_tags.transitions.device

    @torch.no_grad()
    def encode(self, windows: Sequence[Pieces]) -> tuple[Any, Floats, Floats]:
        batch = pad_pieces(windows, self._device)
        vectors = self.network.encoder(batch.ids, batch.piece_mask, batch.starts)
        emissions, transitions = map(to_numpy, self.network.tag_aspects(vectors))
        return (vectors, batch.word_mask), emissions, transitions

    @torch.no_grad()
    def read_targets(self, states: Any, targets: Sequence[Target]) -> Sequence[Floats]:
        vectors, mask = states
        rows = torch.tensor(targets, device=self._device)
        return [
            to_numpy(scores)
            for scores in self.network.read_targets(vectors, mask, rows)
        ]


def to_numpy(tensor: torch.Tensor) -> Floats:
    return tensor.float().numpy(force=True)


def _open_session(graph: Graph, weights: dict[str, np.ndarray]) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    # Windows differ in length, so a memory plan per shape would only pile up.
    options.enable_mem_pattern = False
    values = [
        onnxruntime.OrtValue.ortvalue_from_numpy(weights[name])
        for name in graph.weights
    ]
    options.add_external_initializers(graph.weights, values)
    return onnxruntime.InferenceSession(
        graph.data,
        options,
        ["CPUExecutionProvider"],
        # The fused operator is not vectorised, and is slower than its parts.
        disabled_optimizers=["SkipLayerNormFusion"],
    )


def _int64(rows: Sequence[Sequence[int]]) -> np.ndarray:
    return np.array(rows, dtype=np.int64)


def _pad_and_join(arrays: Sequence[Floats]) -> Floats:
    """Concatenate along the first axis, padding the second."""
    n_rows, length = sum(map(len, arrays)), max(array.shape[1] for array in arrays)
    joined = np.zeros((n_rows, length, *arrays[0].shape[2:]), dtype=np.float32)
    row = 0
    for array in arrays:
        joined[row : row + len(array), : array.shape[1]] = array
        row += len(array)
    return joined
