"""A Hugging Face transformer that gives one vector per word."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from spacy_absa.networks.pieces import PieceTokenizer


class WordEncoder(nn.Module):
    """Represents each word by its first piece.

    config: the transformer's Hugging Face configuration.
    """

    def __init__(self, config: dict[str, Any]) -> None:
        # Imported late, since the fast path does not need it and it takes seconds.
        from transformers import AutoConfig, AutoModel

        super().__init__()
        self.config = config
        self.transformer = AutoModel.from_config(AutoConfig.for_model(**config))
        if hasattr(self.transformer, "pooler"):
            self.transformer.pooler = None
        # Frozen piece embeddings train faster, and keep rare words meaningful.
        self.transformer.get_input_embeddings().requires_grad_(False)

    @property
    def width(self) -> int:
        return self.config["hidden_size"]

    def forward(self, ids: Tensor, piece_mask: Tensor | None, starts: Tensor) -> Tensor:
        """Return vectors of shape (n_windows, n_words, width)."""
        pieces = self.transformer(ids, attention_mask=piece_mask).last_hidden_state
        if piece_mask is None:
            return pieces.index_select(1, starts[0])
        return pieces.take_along_dim(starts[..., None], dim=1)

    @property
    def layers(self) -> Any:
        """The stack of layers, wherever this kind of transformer keeps it."""
        return next(
            m for m in self.transformer.modules() if isinstance(m, nn.ModuleList)
        )

    def keep_layers(self, indices: Sequence[int]) -> None:
        kept = [self.layers[i] for i in indices]
        del self.layers[:]
        self.layers.extend(kept)
        self.config = {**self.config, "num_hidden_layers": len(indices)}
        if kinds := self.config.get("layer_types"):
            self.config["layer_types"] = [kinds[i] for i in indices]

    def feed_forward_saliency(self) -> Tensor:
        """After a backward pass, estimate the loss of dropping each neuron.

        The shape is (n_layers, feed-forward width).
        """
        weights = [layer.output.dense.weight for layer in self.layers]
        return torch.stack([(w.detach() * w.grad).sum(dim=0).abs() for w in weights])

    def keep_neurons(self, indices: Tensor) -> None:
        """Narrow a BERT-like transformer's feed-forward layers, each to a row."""
        for layer, kept in zip(self.layers, indices, strict=True):
            inner, outer = layer.intermediate.dense, layer.output.dense
            inner.weight = nn.Parameter(inner.weight[kept])
            inner.bias = nn.Parameter(inner.bias[kept])
            outer.weight = nn.Parameter(outer.weight[:, kept])
        self.config = {**self.config, "intermediate_size": indices.shape[1]}

    def freeze_layers(self, n_layers: int) -> None:
        """Stop training the embeddings and the lowest layers."""
        self.transformer.embeddings.requires_grad_(False)
        self.layers[:n_layers].requires_grad_(False)


def load_pretrained(name: str, **overrides: Any) -> tuple[WordEncoder, PieceTokenizer]:
    """Load a transformer by its name on the Hugging Face hub, or from a folder."""
    from transformers import AutoConfig, AutoModel, AutoTokenizer

    # A config ignores the overrides that its kind of transformer lacks.
    config = AutoConfig.from_pretrained(name, **overrides)
    pretrained = AutoModel.from_pretrained(name, config=config)
    encoder = WordEncoder(pretrained.config.to_diff_dict())
    encoder.transformer.load_state_dict(pretrained.state_dict(), strict=False)
    tokenizer = AutoTokenizer.from_pretrained(name).backend_tokenizer
    return encoder, PieceTokenizer(tokenizer.to_str())
