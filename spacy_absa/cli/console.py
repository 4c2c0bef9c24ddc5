"""How the commands print and end."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import typer

from spacy_absa.reports.cells import InputError


def print_safely(text: str) -> None:
    """Print even where the terminal's encoding has no emoji."""
    encoding = sys.stdout.encoding or "utf-8"
    typer.echo(text.encode(encoding, "replace").decode(encoding))


@contextmanager
def clean_exit() -> Iterator[None]:
    """End with a message for bad input, and tidy up when told to stop."""
    earlier = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    except (InputError, OSError) as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(1) from error
    finally:
        signal.signal(signal.SIGTERM, earlier)
