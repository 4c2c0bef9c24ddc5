"""`spacy absa export`: from a trained pipeline to the fast path."""

from pathlib import Path
from typing import Annotated

import spacy
import typer

from spacy_absa.cli.console import print_safely
from spacy_absa.cli.errors import clean_exit
from spacy_absa.reports.staging import staged_pipeline


def export(
    model: Annotated[Path, typer.Argument(help="A trained pipeline's folder.")],
    output: Annotated[Path, typer.Argument(help="A new folder for the fast pipeline.")],
) -> None:
    """Export a trained pipeline to int8, to run as fast as the bundled model."""
    from spacy_absa.pipeline.exporting import export_pipeline

    with clean_exit():
        if output.exists() and output.samefile(model):
            raise ValueError("Exporting loses precision, so choose another folder.")
        nlp = spacy.load(model)
        export_pipeline(nlp)
        with staged_pipeline(output) as stage:
            nlp.to_disk(stage)
        print_safely(f"Saved to {output}. Open it with spacy.load, or analyze --model.")
