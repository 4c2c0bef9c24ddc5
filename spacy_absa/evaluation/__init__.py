"""Scorers, and the evaluation of a pipeline on the public test sets."""
