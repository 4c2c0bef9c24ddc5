"""Turning users' labelled files into training data."""
