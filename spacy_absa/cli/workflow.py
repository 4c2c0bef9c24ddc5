"""The steps of project.yml: `python -m spacy_absa.cli.workflow STEP`."""

import logging
from pathlib import Path

import spacy
import srsly
import typer

from spacy_absa.cli.errors import clean_exit
from spacy_absa.corpora.papers import write_paper_sets
from spacy_absa.corpora.pool import write_pool
from spacy_absa.evaluation.gold_sets import format_table, score_folder
from spacy_absa.evaluation.tables import write_table
from spacy_absa.runtime import files
from spacy_absa.runtime.exported import open_model
from spacy_absa.training.attention import supervise_attention
from spacy_absa.training.calibration import export_student
from spacy_absa.training.fetching import fetch
from spacy_absa.training.labelling import label_sentences
from spacy_absa.training.path_embeddings import parse_reviews, train_path_embeddings
from spacy_absa.training.reproduction import reproduce
from spacy_absa.training.sentences import sample_sentences
from spacy_absa.training.student import train_student
from spacy_absa.training.teacher import train_teacher


def evaluate(model: str, gold: Path, output: Path) -> None:
    """Score a pipeline, teacher or student on the DocBins in GOLD."""
    if Path(model, files.MANIFEST).exists():
        nlp = spacy.blank("en")
        pipe = nlp.add_pipe("aspect_sentiment")
        pipe.exported = open_model(files.read_folder(Path(model)))  # type: ignore[attr-defined]
    else:
        nlp = spacy.load(model)
    figures = score_folder(nlp, gold)
    output.parent.mkdir(parents=True, exist_ok=True)
    srsly.write_json(output, figures)
    typer.echo(format_table(figures))


app = typer.Typer(no_args_is_help=True, add_completion=False)
for step in (
    fetch,
    write_pool,
    train_teacher,
    sample_sentences,
    label_sentences,
    train_student,
    export_student,
    evaluate,
    write_paper_sets,
    supervise_attention,
    parse_reviews,
    train_path_embeddings,
    reproduce,
    write_table,
):
    app.command()(step)

if __name__ == "__main__":
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("spacy_absa").setLevel(logging.INFO)
    with clean_exit():
        app()
