"""How the commands print."""

import sys

import typer


def print_safely(text: str) -> None:
    """Print even where the terminal's encoding has no emoji."""
    encoding = sys.stdout.encoding or "utf-8"
    typer.echo(text.encode(encoding, "replace").decode(encoding))
