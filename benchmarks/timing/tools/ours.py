"""spacy_absa, exactly as it comes."""

from pathlib import Path

import spacy_absa
from timing.tools import Analyser, Settings

CANDIDATES: list[Settings] = [{}]
PACKAGES = ["spacy-absa", "spacy", "onnxruntime"]


def load(checkpoint: Path, spacy_model: str) -> Analyser:
    nlp = spacy_absa.load()

    def analyse(texts: list[str]) -> int:
        # The results are read, so that work put off until then is timed too.
        results = [
            (aspect.text, aspect._.sentiment, [span.text for span in aspect._.opinions])
            for doc in nlp.pipe(texts)
            for aspect in doc._.aspects
        ]
        return len(results)

    return analyse
