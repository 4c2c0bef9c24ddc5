"""The stored form of a joint network: a few named files, none of them a pickle."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

import safetensors.torch
from torch import Tensor

from spacy_absa.networks.joint import JointConfig, JointNetwork
from spacy_absa.networks.pieces import PieceTokenizer
from spacy_absa.runtime.quantization import dequantize
from spacy_absa.versions import check_version

FORMAT_VERSION = 1

MANIFEST = "model.json"
TOKENIZER = "tokenizer.json"
WEIGHTS = "weights.safetensors"
#: The ONNX graphs hold no weights of their own. Without them, a model runs in torch.
ENCODER_GRAPH = "encoder.onnx"
TARGET_GRAPH = "targets.onnx"
_NAMES = (MANIFEST, TOKENIZER, WEIGHTS, ENCODER_GRAPH, TARGET_GRAPH)

Files = dict[str, bytes]


class Graph(NamedTuple):
    """An ONNX graph, and the names of the weights that it needs."""

    data: bytes
    weights: list[str]


def pack(
    config: JointConfig,
    tokenizer: PieceTokenizer,
    weights: Mapping[str, Tensor],
    graphs: Mapping[str, Graph] | None = None,
) -> Files:
    graphs = graphs or {}
    tensors = {name: tensor.cpu().contiguous() for name, tensor in weights.items()}
    files = {
        TOKENIZER: tokenizer.json.encode(),
        WEIGHTS: safetensors.torch.save(tensors),
        **{name: graph.data for name, graph in graphs.items()},
    }
    manifest = {
        "format": FORMAT_VERSION,
        "network": asdict(config),
        "graph_weights": {name: graph.weights for name, graph in graphs.items()},
        "sha256": {
            name: hashlib.sha256(data).hexdigest() for name, data in files.items()
        },
    }
    return {MANIFEST: json.dumps(manifest, indent=2).encode() + b"\n", **files}


def read_config(files: Files) -> JointConfig:
    return JointConfig(**json.loads(files[MANIFEST])["network"])


def read_graph(files: Files, name: str) -> Graph:
    return Graph(files[name], json.loads(files[MANIFEST])["graph_weights"][name])


def read_tokenizer(files: Files) -> PieceTokenizer:
    return PieceTokenizer(files[TOKENIZER].decode())


def read_network(files: Files) -> JointNetwork:
    """Return the network in torch, with float weights."""
    network = JointNetwork(read_config(files))
    network.load_state_dict(dequantize(safetensors.torch.load(files[WEIGHTS])))
    return network.eval()


def write_folder(files: Files, folder: Path) -> None:
    """Write the files, in place of any earlier model's."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in _NAMES:
        if name in files:
            (folder / name).write_bytes(files[name])
        else:
            (folder / name).unlink(missing_ok=True)


def read_folder(folder: Path) -> Files:
    files = {
        name: (folder / name).read_bytes()
        for name in _NAMES
        if (folder / name).exists()
    }
    verify(files, f"The model in {folder}")
    return files


def verify(files: Files, description: str) -> None:
    """Raise a ValueError unless the files are whole, and of a format that we read."""
    try:
        manifest = json.loads(files[MANIFEST])
        version = manifest["format"]
    except (KeyError, TypeError, ValueError) as error:
        raise ValueError(
            f"{description} has a missing or damaged {MANIFEST}."
        ) from error
    check_format(version, description)
    for name, digest in manifest["sha256"].items():
        if hashlib.sha256(files.get(name, b"")).hexdigest() != digest:
            raise ValueError(f"{description} has a missing or damaged {name}.")


def check_format(version: int, description: str) -> None:
    check_version(version, FORMAT_VERSION, description)
