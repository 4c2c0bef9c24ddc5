"""PyABSA's FAST_LCF_ATEPC: BERT runs once per sentence and again per aspect."""

import logging
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import torch

from timing.examples import Example
from timing.precision import fast_training
from timing.tools import Analyser, Settings
from timing.tools.pyabsa_offline import (
    ATEPCTrainingInstructor,
    atepc,
    save_model,
    simple_split_text,
)

ENCODER = "google-bert/bert-base-uncased"
CANDIDATES: list[Settings] = [
    {"batch_size": 16, "length_step": 4},
    {"batch_size": 64, "length_step": 4},
    {"batch_size": 32, "length_step": 8},
]
PACKAGES = ["pyabsa", "transformers", "torch"]
# PyABSA loads a spaCy pipeline twice in every call, and this model never uses it.
# This is the one that loads fastest.
UNUSED_PIPELINE = "blank:xx"
# [CLS], [SEP], and the last two positions, which PyABSA leaves empty.
RESERVED_POSITIONS = 4
NO_SENTIMENT = "-100"


def train(examples: list[Example], output: Path, spacy_model: str) -> None:
    """Run one epoch. PyABSA's own trainer would look up its data sets online."""
    config = atepc.ATEPCConfigManager.get_atepc_config_english()
    with TemporaryDirectory() as scratch:
        data = Path(scratch, "train.atepc")
        data.write_text("".join(map(_to_columns, examples)), encoding="utf8")
        config.model = atepc.ATEPCModelList.FAST_LCF_ATEPC
        config.model_name = "fast_lcf_atepc"
        config.pretrained_bert = ENCODER
        config.hidden_dim = 768
        config.spacy_model = UNUSED_PIPELINE
        config.dataset_name = "restaurants"
        config.dataset_file = {"train": [data], "valid": [], "test": []}
        config.cache_dataset = False
        config.max_seq_len = 48
        config.batch_size = 8
        config.dropout = 0.1
        config.use_amp = False
        config.auto_device = "cpu"
        config.device = "cpu"
        config.logger = logging.getLogger("pyabsa")
        config.model_path_to_save = None
        config.save_mode = 1
        instructor = ATEPCTrainingInstructor(config)
    model, batches = instructor.model.train(), instructor.train_dataloader
    optimizer = torch.optim.AdamW(model.parameters(), lr=1e-4, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1.0, 0.0, len(batches))
    for ids, segments, mask, tags, sentiment, valid, tag_mask, cdm, cdw in batches:
        with fast_training():
            losses = model(
                ids, segments, mask, tags, sentiment, valid, tag_mask, cdm, cdw
            )
        sum(losses).backward()
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
    save_model(config, model, instructor.tokenizer, f"{output}/")


def load(checkpoint: Path, spacy_model: str) -> Analyser:
    extractor = atepc.AspectExtractor(str(checkpoint), auto_device="cpu")

    def analyse(texts: list[str], batch_size: int, length_step: int) -> int:
        # PyABSA pads or truncates every text to `max_seq_len`, so we fit that to
        # each group of texts of about one length.
        groups = defaultdict(list)
        for text in texts:
            pieces = extractor.tokenizer.tokenize(" ".join(simple_split_text(text)))
            length = len(pieces) + RESERVED_POSITIONS
            groups[length + -length % length_step].append(text)
        n_aspects = 0
        for length, group in groups.items():
            extractor.config.max_seq_len = length
            results = extractor.predict(
                group, save_result=False, print_result=False, eval_batch_size=batch_size
            )
            n_aspects += sum(len(result["sentiment"]) for result in results)
        return n_aspects

    return analyse


def _to_columns(example: Example) -> str:
    """Write a sentence as PyABSA reads it: lines of word, tag and sentiment."""
    text, done, lines = example["text"], 0, []
    for word in simple_split_text(text):
        start = text.index(word, done)
        done = start + len(word)
        tag, sentiment = "O", NO_SENTIMENT
        for aspect in example["aspects"]:
            if aspect["start"] <= start < aspect["end"]:
                tag = "B-ASP" if start == aspect["start"] else "I-ASP"
                sentiment = aspect["sentiment"]
        lines.append(f"{word} {tag} {sentiment}\n")
    return "".join(lines) + "\n"
