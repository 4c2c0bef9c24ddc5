"""How the commands print."""

import sys

import typer

from spacy_absa.reports.staging import explaining_full_disk


def print_safely(text: str) -> None:
    """Print even where the terminal's encoding has no emoji."""
    encoding = sys.stdout.encoding or "utf-8"
    with explaining_full_disk("standard output"):
        typer.echo(text.encode(encoding, "replace").decode(encoding))


def print_note(text: str) -> None:
    typer.echo(text, err=True)
