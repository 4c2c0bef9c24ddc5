"""A rewrite of traced graphs that saves time and changes no result.

Importing this needs the export extra.
"""

from typing import Any

import onnx_ir
from onnxscript.rewriter import pattern, rewrite

_HEADS_FIRST = [0, 2, 1, 3]


def simplify_attention(model: onnx_ir.Model) -> None:
    """Let BERT-like attention split its own heads, and drop its mask of all ones."""
    # The layers share one mask, so its nodes go only once none uses them.
    rule = pattern.RewriteRule(
        _traced_attention, _plain_attention, _has_joined_heads, remove_nodes=False
    )
    rewrite(model, [rule])


def _traced_attention(op: Any, query: Any, key: Any, value: Any, scale: Any) -> Any:
    heads = [
        op.Transpose(op.Reshape(states, pattern.ANY_VALUE), perm=_HEADS_FIRST)
        for states in (query, key, value)
    ]
    positions = op.Range(0, pattern.ANY_VALUE, 1)
    for _ in range(2):
        positions = op.Unsqueeze(positions, pattern.ANY_VALUE)
    mask = op.Expand(op.GreaterOrEqual(positions, 0), pattern.ANY_VALUE)
    mixed = op.Attention(*heads, mask, scale=scale, is_causal=0, _outputs=["mixed"])
    return op.Reshape(op.Transpose(mixed, perm=_HEADS_FIRST), pattern.ANY_VALUE)


def _has_joined_heads(context: Any, query: Any, key: Any, value: Any, **_: Any) -> bool:
    return all(len(states.shape or ()) == 3 for states in (query, key, value))


def _plain_attention(
    op: Any, query: Any, key: Any, value: Any, scale: Any, mixed: Any
) -> Any:
    n_heads = mixed.shape[1]
    return op.Attention(
        query, key, value, scale=scale, q_num_heads=n_heads, kv_num_heads=n_heads
    )
