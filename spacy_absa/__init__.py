"""Aspect-based sentiment analysis for spaCy."""

from spacy_absa import extensions  # noqa: F401
from spacy_absa.loading import load
from spacy_absa.records import to_records
from spacy_absa.reports.rendering import render
from spacy_absa.reports.summary import summarize

__all__ = ["load", "render", "summarize", "to_records"]
