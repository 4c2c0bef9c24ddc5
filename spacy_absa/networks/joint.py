"""The default network: one encoder pass, then all three heads."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import torch
from torch import Tensor, nn

from spacy_absa.networks.encoder import WordEncoder
from spacy_absa.networks.heads import (
    AspectHead,
    SentimentScorer,
    TagScorer,
    TargetReader,
)
from spacy_absa.networks.labels import LabelledWindow
from spacy_absa.networks.losses import sentiment_loss, tagging_loss
from spacy_absa.networks.pieces import PieceTokenizer, pad_pieces

Task = Literal["aspects", "opinions", "sentiment", "categories"]


@dataclass
class JointConfig:
    """What it takes to build a `JointNetwork`.

    shared_reader: whether opinions and sentiment use the same `TargetReader`.
    conventions: for each annotation convention that the network can imitate, the
        style of its aspects and the style of its opinions.
    """

    encoder: dict[str, Any]
    labels: list[str]
    hidden_width: int = 128
    depth: int = 2
    shared_reader: bool = True
    conventions: Sequence[Sequence[int]] = ()


class JointNetwork(nn.Module):
    def __init__(
        self,
        config: JointConfig,
        encoder: WordEncoder | None = None,
        dropout: float = 0.0,
    ) -> None:
        super().__init__()
        self.config = config
        self.encoder = encoder or WordEncoder(config.encoder)
        width, hidden_width = self.encoder.width, config.hidden_width
        self.aspects = AspectHead(width, hidden_width, dropout)
        self.readers = nn.ModuleList(
            TargetReader(width, hidden_width, config.depth, dropout)
            for _ in range(1 if config.shared_reader else 2)
        )
        self.opinion_tags = TagScorer(hidden_width)
        self.sentiment = SentimentScorer(hidden_width, len(config.labels))
        self.aspect_styles = _Styles(width, [pair[0] for pair in config.conventions])
        self.opinion_styles = _Styles(width, [pair[1] for pair in config.conventions])

    def get_head(self, task: Task) -> nn.Module:
        """Return this network's own layers, named as in the stand-alone head."""
        if task == "aspects":
            return self.aspects
        if task == "opinions":
            return nn.ModuleDict(
                {"reader": self.readers[0], "opinion_tags": self.opinion_tags}
            )
        return nn.ModuleDict({"reader": self.readers[-1], "sentiment": self.sentiment})

    def tag_aspects(
        self, vectors: Tensor, conventions: Sequence[int] = (0,)
    ) -> tuple[Tensor, Tensor]:
        """Return the aspect emissions and transitions."""
        return self.aspects(self.aspect_styles(vectors, conventions))

    def read_targets(
        self,
        vectors: Tensor,
        mask: Tensor | None,
        targets: Tensor,
        conventions: Sequence[int] = (0,),
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Return opinion emissions and transitions, sentiment logits and attention."""
        vectors = self.opinion_styles(vectors, conventions)
        states = [reader(vectors, mask, targets) for reader in self.readers]
        return *self.opinion_tags(states[0]), *self.sentiment(states[-1], mask, targets)

    def losses(
        self, windows: Sequence[LabelledWindow], tokenizer: PieceTokenizer
    ) -> Tensor:
        """Return the aspect, opinion and sentiment losses, summed over the windows."""
        device = self.opinion_tags.transitions.device
        batch = pad_pieces([tokenizer.encode(w.words) for w in windows], device)
        vectors = self.encoder(batch.ids, batch.piece_mask, batch.starts)
        conventions = [window.convention for window in windows]
        aspects = tagging_loss(
            *self.tag_aspects(vectors, conventions), [w.aspect_tags for w in windows]
        )
        targets = [target for window in windows for target in window.targets]
        if not targets:
            return torch.stack([aspects, aspects * 0, aspects * 0])
        rows = [(i, t.start, t.end) for i, w in enumerate(windows) for t in w.targets]
        emissions, transitions, logits, _ = self.read_targets(
            vectors, batch.word_mask, torch.tensor(rows, device=device), conventions
        )
        opinions = tagging_loss(
            emissions, transitions, [t.opinion_tags for t in targets]
        )
        labels = self.config.labels
        sentiment = sentiment_loss(logits, [t.sentiment for t in targets], labels)
        return torch.stack([aspects, opinions, sentiment])


class _Styles(nn.Module):
    """Scales and shifts the vectors by convention, so that sets need not agree."""

    def __init__(self, width: int, style_of_convention: Sequence[int]) -> None:
        super().__init__()
        self.style_of_convention = style_of_convention
        if style_of_convention:
            n_styles = max(style_of_convention) + 1
            self.scale = nn.Parameter(1 + 0.3 * torch.randn(n_styles, 1, width))
            self.shift = nn.Parameter(0.1 * torch.randn(n_styles, 1, width))

    def forward(self, vectors: Tensor, conventions: Sequence[int]) -> Tensor:
        if not self.style_of_convention:
            return vectors
        styles = [self.style_of_convention[convention] for convention in conventions]
        return vectors * self.scale[styles] + self.shift[styles]
