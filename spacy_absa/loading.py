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
    merged = Config(defaults)
    for key, value in (config or {}).items():
        merged = merged.merge(spacy.util.dot_to_dict({key: value}))
    return spacy.util.get_lang_class("en").from_config(merged, **options)
