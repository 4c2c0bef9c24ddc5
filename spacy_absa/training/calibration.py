"""Making a student's probabilities mean what they say, then exporting it."""

import logging
from collections.abc import Callable, Iterator
from pathlib import Path

import spacy
import torch
from torch import Tensor

from spacy_absa.networks.joint import JointNetwork
from spacy_absa.networks.labels import LabelledWindow
from spacy_absa.networks.losses import sentiment_loss, tagging_loss
from spacy_absa.networks.pieces import PieceTokenizer, batch_by_size, pad_pieces
from spacy_absa.runtime import files
from spacy_absa.runtime.export import export
from spacy_absa.training.conventions import Convention, read_gold_windows

logger = logging.getLogger(__name__)

_BATCH_PIECES = 2048
_SCALES = [step / 20 for step in range(8, 25)]


def export_student(student: Path, dev: Path, output: Path) -> None:
    """Calibrate the STUDENT on the DocBins in DEV, and export it to int8."""
    stored = files.read_folder(student)
    network, tokenizer = files.read_network(stored), files.read_tokenizer(stored)
    gold = read_gold_windows(spacy.blank("en"), dev, tokenizer)
    # The other sets leave mentions unmarked, so they cannot judge our aspects.
    _calibrate_aspects(network, tokenizer, gold[Convention.SEMEVAL14])
    labelled = [w for windows in gold.values() for w in windows if w.targets]
    _calibrate_sentiment(network, tokenizer, labelled)
    files.write_folder(export(network, tokenizer), output)


@torch.no_grad()
def _calibrate_aspects(
    network: JointNetwork, tokenizer: PieceTokenizer, windows: list[LabelledWindow]
) -> None:
    scored = [
        (*network.tag_aspects(vectors), [window.aspect_tags for window in batch])
        for batch, vectors, _ in _encode(network, tokenizer, windows)
    ]
    _rescale(
        network.aspects.tags,
        lambda scale: sum(
            tagging_loss(e * scale, t * scale, tags) for e, t, tags in scored
        ),
    )


@torch.no_grad()
def _calibrate_sentiment(
    network: JointNetwork, tokenizer: PieceTokenizer, windows: list[LabelledWindow]
) -> None:
    parts, gold = [], []
    for batch, vectors, mask in _encode(network, tokenizer, windows):
        rows = [(i, t.start, t.end) for i, w in enumerate(batch) for t in w.targets]
        parts.append(network.read_targets(vectors, mask, torch.tensor(rows))[2])
        gold += [target.sentiment for window in batch for target in window.targets]
    logits = torch.cat(parts)
    _rescale(
        network.sentiment.logits,
        lambda scale: sentiment_loss(logits * scale, gold, network.config.labels),
    )


def _encode(
    network: JointNetwork, tokenizer: PieceTokenizer, windows: list[LabelledWindow]
) -> Iterator[tuple[list[LabelledWindow], Tensor, Tensor]]:
    pieces = [tokenizer.encode(window.words) for window in windows]
    for indices in batch_by_size([len(p.ids) for p in pieces], _BATCH_PIECES):
        batch = pad_pieces([pieces[i] for i in indices], torch.device("cpu"))
        vectors = network.encoder(batch.ids, batch.piece_mask, batch.starts)
        yield [windows[i] for i in indices], vectors, batch.word_mask


def _rescale(layer: torch.nn.Module, loss: Callable[[float], Tensor | int]) -> None:
    """Temperature scaling, written into the output layer's weights."""
    scale = min(_SCALES, key=lambda scale: float(loss(scale)))
    logger.info("scaling %s by %.2f", type(layer).__name__, scale)
    for parameter in layer.parameters():
        parameter.mul_(scale)
