"""Scoring a pipeline on a folder of gold sets, such as corpus/test."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from spacy_absa import annotations
from spacy_absa.corpora.labelled import GROUP
from spacy_absa.corpora.pool import read_docs
from spacy_absa.evaluation import scorers
from spacy_absa.gold import place_gold_aspects

Figures = dict[str, float | None]

_SEMEVAL = ["semeval14-restaurants", "semeval14-laptops"]
_HOTELS = "semeval15-hotels"
_DMASTE = ["dmaste-grocery", "dmaste-pet", "dmaste-toy"]
#: A title, the figure, and the sets that it is shown for.
_ROWS = [
    ("ASTE-V2 triplet F1", "triplets_f", ["aste-14res", "aste-14lap"]),
    ("Triplet F1", "triplets_f", _SEMEVAL),
    ("Term F1", "spans_aspects_f", [*_SEMEVAL, _HOTELS]),
    ("Term recall", "spans_aspects_r", [*_SEMEVAL, _HOTELS]),
    ("Sentiment accuracy, aspect given", "sentiment_acc", [*_SEMEVAL, "mams", _HOTELS]),
    ("Opinion F1, aspect given", "spans_opinions_f", ["towe-14res", "towe-14lap"]),
    ("ARTS robustness", "robustness", ["arts-restaurants", "arts-laptops"]),
    ("DMASTE triplet F1", "triplets_f", _DMASTE),
    ("DMASTE (aspect, sentiment) F1", "aspect_sentiment_f", _DMASTE),
    ("Calibration error, sentiment", "sentiment_ece", [*_SEMEVAL, "mams", _HOTELS]),
    ("Calibration error, aspects", "aspects_ece", _SEMEVAL),
]
_N_BINS = 10


def score_folder(nlp: Language, folder: Path) -> dict[str, Figures]:
    paths = sorted(folder.glob("*.spacy"))
    if not paths:
        raise FileNotFoundError(f"There are no DocBins in {folder}.")
    return {path.stem: score_set(nlp, read_docs(nlp, path)) for path in paths}


def score_set(nlp: Language, gold: Sequence[Doc]) -> Figures:
    """Score the pipeline on the raw texts, and again with the aspects given."""
    given = _predict(nlp, (_with_aspects(nlp, reference) for reference in gold), gold)
    is_robustness_test = any(GROUP in doc.user_data for doc in gold)
    raw = [] if is_robustness_test else _predict(nlp, (doc.text for doc in gold), gold)
    figures = {
        **scorers.score_aspects(raw),
        **scorers.score_opinions(raw, given=given),
        **scorers.score_sentiments(raw, given=given),
    }
    del figures["sentiment_per_type"]
    sentiments = []
    groups = defaultdict(list)
    for example in given:
        for guess, truth in scorers.pair_aspects(example, annotations.ASPECTS):
            if truth.label_:
                is_right = guess.label_ == truth.label_
                # A pipeline may lack a classifier, or find its aspects by rules.
                if scores := guess._.sentiment_scores:
                    sentiments.append((scores[guess.label_], is_right))
                groups[example.reference.user_data.get(GROUP)].append(is_right)
    aspects = [
        (guess._.aspect_score, edges in truths)
        for guesses, truths in map(scorers.read_judged, raw)
        for edges, guess in guesses.items()
        if guess._.aspect_score is not None
    ]
    return figures | {
        "sentiment_ece": calibration_error(sentiments),
        "aspects_ece": calibration_error(aspects),
        "robustness": fmean(map(all, groups.values())) if is_robustness_test else None,
    }


def calibration_error(outcomes: Sequence[tuple[float, bool]]) -> float | None:
    """Return the expected gap between confidence and accuracy, over ten bins."""
    if not outcomes:
        return None
    confidence, is_right = np.array(outcomes).T
    bins = np.minimum(confidence * _N_BINS, _N_BINS - 1).astype(int)
    return float(np.abs(np.bincount(bins, confidence - is_right)).sum() / len(outcomes))


def format_table(by_set: dict[str, Figures]) -> str:
    """Return the main figures as a Markdown table, in percent."""
    lines = ["| Measure | Sets | Score |", "| --- | --- | --- |"]
    for title, figure, names in _ROWS:
        values = {name: by_set.get(name, {}).get(figure) for name in names}
        shown = {name: f"{100 * v:.1f}" for name, v in values.items() if v is not None}
        if shown:
            lines.append(
                f"| {title} | {' / '.join(shown)} | {' / '.join(shown.values())} |"
            )
    return "\n".join(lines)


def _with_aspects(nlp: Language, reference: Doc) -> Doc:
    doc = nlp.make_doc(reference.text)
    annotations.set_aspects(doc, place_gold_aspects(doc, reference))
    return doc


def _predict(
    nlp: Language, inputs: Iterable[str | Doc], gold: Sequence[Doc]
) -> list[Example]:
    return list(map(Example, nlp.pipe(inputs), gold))
