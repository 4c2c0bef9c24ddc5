"""Int8 stand-ins for torch's layers, and the way back to float weights."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn

#: Seven bits, since full int8 products overflow on processors without VNNI.
_LINEAR_LIMIT = 63
_EMBEDDING_LIMIT = 127
#: Smaller matrices gain nothing, and the output layers among them need precision.
_MIN_SIZE = 10_000


class Int8Linear(nn.Module):
    """A linear layer that exists only to be exported to ONNX Runtime."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        rows, scale = _quantize_rows(linear.weight.detach(), _LINEAR_LIMIT)
        self.columns = nn.Buffer(rows.T.contiguous())
        self.row_scale = nn.Buffer(scale)
        self.bias = linear.bias

    def forward(self, inputs: Tensor) -> Tensor:
        return torch.onnx.ops.symbolic(
            "com.microsoft::DynamicQuantizeMatMul",
            (inputs, self.columns, self.row_scale, None, self.bias),
            dtype=inputs.dtype,
            shape=(*inputs.shape[:-1], self.columns.shape[1]),
            version=1,
        )


class Int8Embedding(nn.Module):
    def __init__(self, embedding: nn.Embedding) -> None:
        super().__init__()
        rows, scale = _quantize_rows(embedding.weight.detach(), _EMBEDDING_LIMIT)
        self.rows = nn.Buffer(rows)
        self.row_scale = nn.Buffer(scale[:, None])

    def forward(self, ids: Tensor) -> Tensor:
        embed = nn.functional.embedding
        return embed(ids, self.rows).float() * embed(ids, self.row_scale)


def quantize(module: nn.Module) -> None:
    """Replace the large layers inside `module` with int8 ones."""
    for name, child in module.named_children():
        if isinstance(child, nn.Linear) and child.weight.numel() >= _MIN_SIZE:
            setattr(module, name, Int8Linear(child))
        elif isinstance(child, nn.Embedding) and child.weight.numel() >= _MIN_SIZE:
            setattr(module, name, Int8Embedding(child))
        else:
            quantize(child)


def dequantize(weights: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """Turn a quantised module's state into that of the float module."""
    floats = {}
    for name, tensor in weights.items():
        layer, _, kind = name.rpartition(".")
        if kind in ("rows", "columns"):
            rows = tensor if kind == "rows" else tensor.T
            floats[f"{layer}.weight"] = rows * weights[f"{layer}.row_scale"].view(-1, 1)
        elif kind != "row_scale":
            floats[name] = tensor
    return floats


def _quantize_rows(matrix: Tensor, limit: int) -> tuple[Tensor, Tensor]:
    scale = matrix.abs().amax(dim=1).clamp(min=1e-12) / limit
    return (matrix / scale[:, None]).round().to(torch.int8), scale
