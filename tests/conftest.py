from pathlib import Path

import pytest
import spacy
from hypothesis import settings

settings.register_profile("quick", max_examples=60, deadline=None, derandomize=True)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parent.parent


@pytest.fixture(scope="session")
def bundled_nlp():
    nlp = spacy.blank("en")
    nlp.add_pipe("aspect_sentiment")
    return nlp
