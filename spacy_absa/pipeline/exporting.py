"""Replacing trained components by one that runs their weights on the fast path."""

from typing import Any, cast

import torch
from spacy.language import Language

from spacy_absa.architectures.shim import get_shim
from spacy_absa.networks.joint import JointConfig, JointNetwork, Task
from spacy_absa.networks.labels import OUTSIDE
from spacy_absa.networks.losses import BANNED
from spacy_absa.pipeline.aspect_sentiment import AspectSentiment
from spacy_absa.pipeline.base import AspectPipe
from spacy_absa.pipeline.weights import find_transformer
from spacy_absa.runtime.export import export
from spacy_absa.runtime.exported import open_model


def export_pipeline(nlp: Language) -> None:
    """Change `nlp` so that its aspect_sentiment alone does all three steps, in int8.

    The components must share one `spacy_absa.Transformer.v1`. Others are kept, and
    so is an extractor that they may rely on.
    """
    ours = [pipe for _, pipe in nlp.pipeline if isinstance(pipe, AspectPipe)]
    pipes: dict[Task, AspectPipe] = {p.task: p for p in ours if p.task != "categories"}
    if others := [p.name for p in pipes.values() if not p.model.attrs["sizes"]]:
        raise ValueError(f"Only the default heads can be exported, and not {others}.")
    transformers = {find_transformer(pipe, nlp) for pipe in pipes.values()}
    transformer = transformers.pop() if len(transformers) == 1 else None
    if transformer is None or not {"aspects", "sentiment"} <= pipes.keys():
        raise ValueError(
            "Exporting needs an aspect_extractor and an aspect_sentiment that listen "
            "to one spacy_absa.Transformer.v1, as in configs/finetune.cfg. This "
            f"pipeline has {nlp.pipe_names}."
        )
    if untrained := [pipe.name for pipe in pipes.values() if not pipe.cfg["trained"]]:
        raise ValueError(f"Train {untrained} before exporting.")
    encoder = get_shim(transformer).network
    exported = open_model(export(_join(encoder, pipes), encoder.tokenizer))

    extractor, sentiment = pipes["aspects"], pipes["sentiment"]
    names = {pipe.name for pipe in pipes.values()}
    first, last = (nlp.pipe_names.index(pipe.name) for pipe in (extractor, sentiment))
    # A component in between, such as a ruler, may read the aspects or add to them.
    is_needed = not names.issuperset(nlp.pipe_names[first:last])
    is_needed |= extractor.spans_key != sentiment.spans_key
    settings = {sentiment.name: {"threshold": extractor.threshold}}
    if is_needed:
        settings[extractor.name] = {}
    if tagger := pipes.get("opinions"):
        negation = nlp.get_pipe_config(tagger.name)["negation"]
        settings[sentiment.name]["negation"] = negation
    for name, pipe in nlp.pipeline:
        is_encoder = getattr(pipe, "model", None) is transformer
        if is_encoder and set(cast(Any, pipe).listening_components) <= names:
            names.add(name)
    for name in names - settings.keys():
        nlp.remove_pipe(name)
    for name, changes in settings.items():
        config = {**nlp.get_pipe_config(name), **changes}
        config["model"] = {
            **config["model"],
            "tok2vec": {"@architectures": "spacy_absa.Transformer.v1"},
        }
        fast = nlp.replace_pipe(name, config.pop("factory"), config=config)
        cast(AspectPipe, fast).exported = exported


def _join(encoder: Any, pipes: dict[Task, AspectPipe]) -> JointNetwork:
    sentiment = cast(AspectSentiment, pipes["sentiment"])
    sizes = sentiment.model.attrs["sizes"]
    if any(not p.model.attrs["sizes"].items() <= sizes.items() for p in pipes.values()):
        raise ValueError(
            "Exporting needs the same hidden_width and depth in each model."
        )
    config = JointConfig(
        encoder.config,
        list(sentiment.labels),
        shared_reader="opinions" not in pipes,
        **sizes,
    )
    network = JointNetwork(config, encoder)
    for task, pipe in pipes.items():
        network.get_head(task).load_state_dict(
            get_shim(pipe.model).network.state_dict()
        )
    if "opinions" not in pipes:
        # Untrained weights must not invent opinions.
        with torch.no_grad():
            network.opinion_tags.emissions.bias[OUTSIDE] = -BANNED
    return network
