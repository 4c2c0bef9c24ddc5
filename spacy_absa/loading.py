"""The ready-made English pipeline."""

from collections.abc import Mapping
from typing import Any

import spacy
from spacy.language import Language
from thinc.api import Config

COMPONENTS = ("aspect_extractor", "opinion_tagger", "aspect_sentiment")


def load(*, config: Mapping[str, Any] | None = None, **options: Any) -> Language:
    """Return an English pipeline of the three components, with the bundled weights.

    The arguments are those of `spacy.load`, which calls this for "spacy_absa".
    """
    defaults = {
        "nlp": {"lang": "en", "pipeline": list(COMPONENTS)},
        "components": {name: {"factory": name} for name in COMPONENTS},
    }
    overrides = spacy.util.dot_to_dict(spacy.util.dict_to_dot(dict(config or {})))
    merged = Config(defaults).merge(overrides)
    return spacy.util.get_lang_class("en").from_config(merged, **options)
