"""The losses, which ignore whatever is not annotated."""

from collections.abc import Mapping, Sequence

import torch
from torch import Tensor
from torch.func import functional_call
from torch.nn.utils.rnn import pad_sequence
from torchcrf import CRF

from spacy_absa.networks.labels import BEGIN, INSIDE, NOT_FIRST_KIND, OUTSIDE, UNKNOWN

#: The score of what must not happen. Minus infinity would make the loss NaN.
BANNED = -1000.0


def tagging_loss(
    emissions: Tensor, transitions: Tensor, tags: Sequence[Sequence[int]]
) -> Tensor:
    """Return the CRF's summed negative log-likelihood of the known tags.

    emissions: shape (n_seqs, max_length, n_tags).
    transitions: shape (n_tags, n_tags), from row to column. A sequence is taken to
        have an outside tag before and after it.
    """
    rows = [i for i, row in enumerate(tags) if any(tag != UNKNOWN for tag in row)]
    if not rows:
        return (emissions.sum() + transitions.sum()) * 0
    device, n_tags = emissions.device, len(transitions)
    gold = pad_sequence([torch.tensor(tags[i]) for i in rows], batch_first=True).to(
        device
    )
    lengths = torch.tensor([len(tags[i]) for i in rows], device=device)
    mask = torch.arange(gold.shape[1], device=device) < lengths[:, None]
    emissions = emissions[rows, : gold.shape[1]].float()
    unknown = gold < OUTSIDE
    path = gold.masked_fill(unknown, OUTSIDE)
    # A span that a window cuts off may open with an inside tag, which is illegal.
    before = torch.nn.functional.pad(path, (1, 0), value=OUTSIDE)[:, :-1]
    is_inside = (path != OUTSIDE) & (path % 2 == 0)
    path = path.where(~is_inside | (before == path) | (before == path - 1), path - 1)

    # Partly known rows: P(known tags) = P(path) / P(path | known tags), and the
    # divisor is the same CRF with the contradicting emissions banned.
    partial = unknown.any(dim=1)
    allowed = unknown[..., None] | (
        path[..., None] == torch.arange(n_tags, device=device)
    )
    allowed[..., BEGIN : INSIDE + 1] &= (gold != NOT_FIRST_KIND)[..., None]
    constrained = emissions.masked_fill(~allowed, BANNED)
    log_likelihoods = functional_call(
        CRF(n_tags, batch_first=True),
        {
            "transitions": transitions,
            "start_transitions": transitions[OUTSIDE],
            "end_transitions": transitions[:, OUTSIDE],
        },
        (
            torch.cat([emissions, constrained[partial]]),
            torch.cat([path, path[partial]]),
            torch.cat([mask, mask[partial]]),
            "none",
        ),
    )
    return log_likelihoods[len(rows) :].sum() - log_likelihoods[: len(rows)].sum()


def sentiment_loss(
    logits: Tensor, sentiments: Sequence[Mapping[str, float]], labels: Sequence[str]
) -> Tensor:
    """Return the summed cross-entropy. logits: shape (n_targets, n_labels)."""
    truths = [[gold.get(label, 0.0) for label in labels] for gold in sentiments]
    log_probabilities = logits.float().log_softmax(dim=-1)
    return -(torch.tensor(truths, device=logits.device) * log_probabilities).sum()


def attention_loss(attention: Tensor, wanted: Sequence[Mapping[int, float]]) -> Tensor:
    """Return the summed squared error at the positions that have a wanted weight.

    attention: shape (n_targets, max_length).
    """
    rows = [row for row, weights in enumerate(wanted) for _ in weights]
    positions = [position for weights in wanted for position in weights]
    truths = [weight for weights in wanted for weight in weights.values()]
    return (attention[rows, positions] - attention.new_tensor(truths)).square().sum()
