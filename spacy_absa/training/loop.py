"""A resumable training loop for the joint network.

`spacy train` serves users' own data. The bundled model takes hundreds of thousands
of sentences on a CPU, for which this loop is several times as fast: it has
bfloat16, fused AdamW and batches of equal length.
"""

import logging
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file

from spacy_absa.networks.joint import JointNetwork
from spacy_absa.networks.labels import LabelledWindow
from spacy_absa.networks.pieces import PieceTokenizer, batch_by_size
from spacy_absa.runtime import files

logger = logging.getLogger(__name__)

_WARMUP_SHARE = 0.06
_STEPS_PER_CHECKPOINT = 100


@dataclass
class Schedule:
    encoder_rate: float
    head_rate: float = 1e-3
    batch_pieces: int = 512
    seed: int = 0


def train(
    network: JointNetwork,
    tokenizer: PieceTokenizer,
    epochs: Sequence[Sequence[LabelledWindow]],
    schedule: Schedule,
    output: Path,
) -> None:
    """Train on each epoch in turn, on a GPU if there is one, and save the network.

    A run that was stopped goes on from its checkpoint in the `output` folder.
    """
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    network.to(device)
    checkpoint = output / "checkpoint.safetensors"
    rng = random.Random(schedule.seed)
    batches = [
        batch
        for windows in epochs
        for batch in _batch(windows, tokenizer, schedule.batch_pieces, rng)
    ]
    mean_batch_size = sum(map(len, batches)) / len(batches)
    optimizer = _make_optimizer(network, schedule)
    first_step = _resume(network, optimizer, checkpoint, len(batches))
    network.train()
    totals, n_windows, started = torch.zeros(3), 0, time.monotonic()
    for step, batch in enumerate(batches[first_step:], start=first_step + 1):
        progress = step / (len(batches) + 1)
        factor = min(progress / _WARMUP_SHARE, (1 - progress) / (1 - _WARMUP_SHARE))
        for group in optimizer.param_groups:
            group["lr"] = group["peak_rate"] * factor
        with torch.autocast(device.type, torch.bfloat16, enabled=has_bfloat16(device)):
            losses = network.losses(batch, tokenizer)
        (losses.sum() / mean_batch_size).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 5.0, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        totals += losses.detach().cpu()
        n_windows += len(batch)
        if step % _STEPS_PER_CHECKPOINT == 0 or step == len(batches):
            logger.info(
                "step %d/%d: aspect %.3f, opinion %.3f, sentiment %.3f; %.0f windows/s",
                step,
                len(batches),
                *(totals / n_windows).tolist(),
                n_windows / (time.monotonic() - started),
            )
            _save(network, optimizer, checkpoint, step, len(batches))
            totals, n_windows, started = torch.zeros(3), 0, time.monotonic()
    stored = files.pack(network.config, tokenizer, network.state_dict())
    files.write_folder(stored, output)
    checkpoint.unlink()


def has_bfloat16(device: torch.device) -> bool:
    """Whether bfloat16 is fast here. Where it is emulated, it is far slower."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported()
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def _batch(
    windows: Sequence[LabelledWindow],
    tokenizer: PieceTokenizer,
    max_pieces: int,
    rng: random.Random,
) -> list[list[LabelledWindow]]:
    windows = rng.sample(windows, len(windows))
    sizes = [len(tokenizer.encode(window.words).ids) for window in windows]
    batches = [
        [windows[i] for i in batch] for batch in batch_by_size(sizes, max_pieces)
    ]
    rng.shuffle(batches)
    return batches


def _make_optimizer(network: JointNetwork, schedule: Schedule) -> torch.optim.Optimizer:
    trained = [(n, p) for n, p in network.named_parameters() if p.requires_grad]
    groups = [
        {
            "params": [
                p for name, p in trained if name.startswith("encoder.") == in_encoder
            ],
            "peak_rate": schedule.encoder_rate if in_encoder else schedule.head_rate,
        }
        for in_encoder in (True, False)
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)


def _save(
    network: JointNetwork,
    optimizer: torch.optim.Optimizer,
    path: Path,
    step: int,
    n_steps: int,
) -> None:
    tensors = {"progress": torch.tensor([step, n_steps])}
    tensors |= {
        f"network/{name}": value for name, value in network.state_dict().items()
    }
    for index, state in optimizer.state_dict()["state"].items():
        tensors |= {f"optimizer/{index}/{name}": value for name, value in state.items()}
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    save_file(tensors, unfinished)
    unfinished.replace(path)


def _resume(
    network: JointNetwork, optimizer: torch.optim.Optimizer, path: Path, n_steps: int
) -> int:
    """Load the checkpoint if there is one, and return the number of steps done."""
    if not path.exists():
        return 0
    tensors = load_file(path)
    step, planned_steps = tensors.pop("progress").tolist()
    if planned_steps != n_steps:
        raise ValueError(
            f"{path} is from a run of {planned_steps} steps, but this one has "
            f"{n_steps}. Delete it to start again."
        )
    weights, optimizer_state = {}, optimizer.state_dict()
    for key, value in tensors.items():
        match key.split("/"):
            case ["network", name]:
                weights[name] = value
            case ["optimizer", index, name]:
                optimizer_state["state"].setdefault(int(index), {})[name] = value
    network.load_state_dict(weights)
    optimizer.load_state_dict(optimizer_state)
    return step
