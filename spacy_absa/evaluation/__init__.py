"""Scorers, and the evaluation on the public test sets."""
