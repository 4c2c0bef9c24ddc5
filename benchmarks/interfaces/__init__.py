"""Timing each way of using spacy_absa. See benchmarks/README.md."""
