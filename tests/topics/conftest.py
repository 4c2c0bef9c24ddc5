import random

import pytest
import spacy

THEMES = {
    "food": ["pizza", "pasta", "salad", "soup", "dessert", "bread"],
    "staff": ["waiter", "waitress", "staff", "manager", "hostess", "server"],
    "hotel": ["bed", "pillow", "mattress", "bedroom", "sheets", "blanket"],
}


@pytest.fixture(scope="session")
def themes():
    return THEMES


@pytest.fixture(scope="session")
def texts():
    """Each sentence has three things of one theme, and one opinion."""
    generator = random.Random(0)
    return [
        "The {}, the {} and the {} were {}.".format(
            *generator.sample(words, 3), generator.choice(["great", "awful", "nice"])
        )
        for words in THEMES.values()
        for _ in range(40)
    ]


@pytest.fixture(scope="session")
def make_topics():
    """Return a function from settings to a pipeline and its `abae_topics`."""

    def make(**config):
        nlp = spacy.blank("en")
        return nlp, nlp.add_pipe("abae_topics", config=config)

    return make


@pytest.fixture(scope="session")
def fitted(make_topics, texts):
    """A pipeline that tests must not change."""
    nlp, pipe = make_topics(n_topics=3)
    pipe.fit(texts, progress=False)
    return nlp
