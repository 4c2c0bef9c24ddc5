"""Putting together the pipeline that a user's options ask for."""

import json
from pathlib import Path

import spacy
import srsly
from spacy.language import Language

from spacy_absa.loading import load
from spacy_absa.reports.analysis import prepare_cell
from spacy_absa.reports.cells import InputError
from spacy_absa.reports.formats import detect_encoding
from spacy_absa.reports.reviews import Reviews
from spacy_absa.topics.settings import Seeds

#: Fewer reviews give topics that are no better than a list of their aspects.
MIN_REVIEWS_FOR_TOPICS = 200

_TOPICS = "abae_topics"


def load_pipeline(
    model: str | Path | None = None,
    *,
    seeds: Seeds | None = None,
    topic_model: str | Path | None = None,
) -> Language:
    """Load a saved pipeline, or the bundled one, and give it topics if asked."""
    if seeds is not None and topic_model is not None:
        raise InputError("Give either seeds or a topic model, not both.")
    nlp = load() if model is None else _load_with(model, "aspect_sentiment")
    if seeds is not None or topic_model is not None:
        for name in _find_pipes(nlp, _TOPICS):
            nlp.remove_pipe(name)
    if topic_model is not None:
        source = _load_with(topic_model, _TOPICS)
        nlp.add_pipe(_find_pipes(source, _TOPICS)[0], source=source)
    elif seeds is not None:
        try:
            topics = nlp.add_pipe(_TOPICS, config={"seeds": dict(seeds)})
            # The seeds are looked up on first use.
            topics(nlp.make_doc(""))
        except ValueError as error:
            raise InputError(f"The seeds cannot be used. {error}") from error
    return nlp


def discover_topics(nlp: Language, reviews: Reviews) -> None:
    """Give an English pipeline that has no topics those of a sample of the reviews."""
    if nlp.lang != "en" or _find_pipes(nlp, _TOPICS):
        return
    texts = [prepare_cell(cell, nlp)[0].text for cell in reviews.sample]
    if sum(map(bool, texts)) < MIN_REVIEWS_FOR_TOPICS:
        return
    # The default's three kinds of vector take twice the time and much more memory.
    topics = nlp.add_pipe(_TOPICS, config={"vectors": ["reviews"]})
    try:
        # Otherwise the sentiment model would read these texts twice.
        with nlp.select_pipes(enable=_TOPICS):
            topics.fit(texts, progress=False)  # type: ignore[attr-defined]
    except ValueError as error:
        nlp.remove_pipe(_TOPICS)
        reviews.notes.append(f"There are no topics. {error}")


def read_seeds(path: Path) -> Seeds:
    """Read topic names and their seed words from a JSON or YAML file."""
    parse = json.loads if path.suffix.lower() == ".json" else srsly.yaml_loads
    text = path.read_text(detect_encoding(path))
    try:
        seeds = parse(text)
    except ValueError as error:
        raise InputError(f"{path.name} cannot be read: {error}") from error
    if not seeds or not isinstance(seeds, dict):
        raise InputError(
            f"{path.name} must give each topic its words, "
            'as in {"Price": ["price", "cost"]}.'
        )
    return seeds


def _load_with(model: str | Path, factory: str) -> Language:
    try:
        nlp = spacy.load(model)
    except OSError as error:
        raise InputError(f"'{model}' is not a saved spaCy pipeline: {error}") from error
    if not _find_pipes(nlp, factory):
        raise InputError(f"The pipeline '{model}' has no '{factory}' component.")
    return nlp


def _find_pipes(nlp: Language, factory: str) -> list[str]:
    return [name for name in nlp.pipe_names if nlp.pipe_factories[name] == factory]
