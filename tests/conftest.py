import re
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


@pytest.fixture
def run_examples(root, capsys):
    """Run a page's Python blocks in order. Comment lines are what they print."""

    def run_examples(page):
        text, names = (root / page).read_text("utf8"), {}
        blocks = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
        assert blocks
        for block in blocks:
            capsys.readouterr()
            exec(block, names)
            shown = re.findall(r"^# (.*)", block, re.MULTILINE)
            assert capsys.readouterr().out.splitlines() == shown
        return names

    return run_examples
