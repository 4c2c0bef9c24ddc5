"""Aspect-based sentiment analysis for spaCy."""

from spacy_absa.annotations import to_records
from spacy_absa.loading import load

__all__ = ["load", "to_records"]
