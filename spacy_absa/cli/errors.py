"""How a command ends when it cannot go on."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import typer


@contextmanager
def clean_exit() -> Iterator[None]:
    """End with a message for bad input, and tidy up when told to stop."""
    earlier = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Typer ends quietly.
        raise
    except MemoryError:
        typer.echo("Error: There is not enough memory.", err=True)
        sys.exit(1)
    except (ValueError, OSError, ModuleNotFoundError) as error:
        typer.echo(f"Error: {error}", err=True)
        sys.exit(1)
    finally:
        signal.signal(signal.SIGTERM, earlier)
