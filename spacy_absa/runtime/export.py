"""Exporting a joint network to int8 ONNX graphs."""

import copy
import logging
import warnings
from typing import Any

import torch
from torch import Tensor, nn
from torch.export import Dim

from spacy_absa.networks.joint import JointNetwork
from spacy_absa.networks.pieces import PieceTokenizer
from spacy_absa.runtime import files
from spacy_absa.runtime.quantization import quantize

_WRAPPED = "network."
#: The first in which attention is a single operator.
_OPSET = 23


class _EncoderGraph(nn.Module):
    def __init__(self, network: JointNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, ids: Tensor, starts: Tensor) -> tuple[Tensor, ...]:
        vectors = self.network.encoder(ids, None, starts)
        return vectors, *self.network.tag_aspects(vectors)


class _TargetGraph(nn.Module):
    def __init__(self, network: JointNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, vectors: Tensor, targets: Tensor) -> tuple[Tensor, ...]:
        return self.network.read_targets(vectors, None, targets)


def export(network: JointNetwork, tokenizer: PieceTokenizer) -> files.Files:
    """Return the files of the fast path. `network` is left as it is."""
    try:
        import onnxscript  # noqa: F401
    except ImportError as error:
        raise ModuleNotFoundError(
            "Exporting needs the export extra: pip install 'spacy-absa[export]'"
        ) from error
    network = copy.deepcopy(network).cpu().eval()
    quantize(network)
    ids, starts = tokenizer.encode(["Any", "words", "will", "do", "here"])
    vectors = torch.zeros(1, len(starts), network.encoder.width)
    traced = {
        files.ENCODER_GRAPH: _trace(
            _EncoderGraph(network),
            {"ids": torch.tensor([ids, ids]), "starts": torch.tensor([starts])},
            {"ids": {0: Dim.DYNAMIC, 1: Dim.DYNAMIC}, "starts": {1: Dim.DYNAMIC}},
        ),
        files.TARGET_GRAPH: _trace(
            _TargetGraph(network),
            {"vectors": vectors, "targets": torch.tensor([[0, 0, 1], [0, 2, 4]])},
            {"vectors": {1: Dim.DYNAMIC}, "targets": {0: Dim.DYNAMIC}},
        ),
    }
    return files.pack(network.config, tokenizer, network.state_dict(), traced)


def _trace(
    module: nn.Module, inputs: dict[str, Tensor], shapes: dict[str, Any]
) -> files.Graph:
    """Return a graph that refers to its weights by name and does not contain them."""
    import onnx_ir
    from onnxscript.optimizer import optimize

    from spacy_absa.runtime.rewriting import simplify_attention

    # The exporter reports on its own internals, which no user can act on.
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            module.eval(),
            kwargs=inputs,
            dynamic_shapes=shapes,
            opset_version=_OPSET,
            optimize=False,
            verbose=False,
        )
    assert program is not None
    model, graph = program.model, program.model.graph

    # While the weights pose as inputs, the optimiser cannot fold or rename them.
    weights = {}
    for name in module.state_dict().keys() & graph.initializers.keys():
        value = graph.initializers.pop(name)
        value.const_value = None
        weights[name.removeprefix(_WRAPPED)] = value
        graph.inputs.append(value)
    optimize(model)
    simplify_attention(model)
    for name, value in sorted(weights.items()):
        graph.inputs.remove(value)
        if value.uses():
            assert value.dtype is not None
            assert value.shape is not None
            value.name = name
            value.const_value = onnx_ir.ExternalTensor(
                files.WEIGHTS, None, None, value.dtype, shape=value.shape, name=name
            )
            graph.register_initializer(value)

    # Stack traces would put the exporting machine's paths into the file.
    onnx_ir.passes.common.ClearMetadataAndDocStringPass()(model)
    for value in [*graph.inputs, *graph.initializers.values()]:
        value.metadata_props.clear()
    used = sorted(weights.keys() & graph.initializers.keys())
    return files.Graph(onnx_ir.to_proto(model).SerializeToString(), used)
