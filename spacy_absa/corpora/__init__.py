"""Readers that turn labelled data sets into Docs."""
