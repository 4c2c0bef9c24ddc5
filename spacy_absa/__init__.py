"""Aspect-based sentiment analysis for spaCy."""

from spacy_absa.annotations import to_records

__all__ = ["to_records"]
