"""`spacy absa analyze`: from a file of reviews to likes, dislikes and a report."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer
from tqdm import tqdm

from spacy_absa.cli.console import print_note, print_safely
from spacy_absa.cli.errors import clean_exit
from spacy_absa.reports.cells import InputError
from spacy_absa.reports.job import OUTPUT_FILES, REPORT, Job
from spacy_absa.reports.page import shorten
from spacy_absa.reports.pipelines import discover_topics, load_pipeline, read_seeds
from spacy_absa.reports.reviews import Reviews
from spacy_absa.reports.tables import FORMATS, STANDARD_INPUT, open_table


def analyze(
    source: Annotated[
        str,
        typer.Argument(
            metavar="INPUT",
            help="CSV, TSV, xlsx, Parquet, JSON, JSON Lines, or text with a review on "
            "each line; - for standard input.",
        ),
    ] = STANDARD_INPUT,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="Folder for the report and the tables."),
    ] = None,
    text_column: Annotated[
        str | None, typer.Option(help="Column of the reviews, if that is not clear.")
    ] = None,
    id_column: Annotated[
        str | None, typer.Option(help="Column that identifies a review.")
    ] = None,
    group_by: Annotated[
        str | None, typer.Option(help="Column to compare by, such as a branch.")
    ] = None,
    date_column: Annotated[
        str | None, typer.Option(help="Column of dates, for the trend.")
    ] = None,
    date_order: Annotated[
        Literal["dmy", "mdy", "ymd"] | None,
        typer.Option(help="How to read dates such as 01/02/2024."),
    ] = None,
    model: Annotated[
        str | None,
        typer.Option(help="Saved pipeline, in place of the bundled one."),
    ] = None,
    seeds: Annotated[
        Path | None, typer.Option(help="JSON or YAML file: topic name to seed words.")
    ] = None,
    topic_model: Annotated[
        Path | None, typer.Option(help="Topic model saved by `spacy absa topics`.")
    ] = None,
    discover: Annotated[
        bool,
        typer.Option(
            "--discover-topics/--no-discover-topics",
            help="Without seeds or a topic model, find topics in the reviews.",
        ),
    ] = True,
    n_process: Annotated[int, typer.Option(min=1, help="Number of processes.")] = 1,
    skip_other_languages: Annotated[
        bool,
        typer.Option(
            "--skip-other-languages",
            help="Go on even if most reviews are in another language.",
        ),
    ] = False,
    file_format: Annotated[
        str | None, typer.Option("--format", help=f"One of {', '.join(FORMATS)}.")
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(help="Encoding, if not Unicode or Windows-1252.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(help="Sheet of a workbook.")] = None,
) -> None:
    """Find what the reviews in a file like and dislike, with quotes."""
    with clean_exit():
        _check_source(source, output)
        columns = filter(None, (text_column, id_column, group_by, date_column))
        with open_table(
            source,
            expected=columns,
            file_format=file_format,
            encoding=encoding,
            sheet=sheet,
        ) as table:
            reviews = Reviews(
                table,
                text_column=text_column,
                id_column=id_column,
                group_column=group_by,
                date_column=date_column,
                date_order=date_order,
            )
            nlp = load_pipeline(
                model,
                seeds=read_seeds(seeds) if seeds else None,
                topic_model=topic_model,
            )
            if not skip_other_languages:
                reviews.check_language(nlp.lang or "xx")
            if discover:
                discover_topics(nlp, reviews)
            with tqdm(
                desc=f"Analysing {shorten(reviews.text_column)!r}",
                total=reviews.n_rows,
                unit=" rows",
                # A log file wants few updates.
                mininterval=0.2 if sys.stderr.isatty() else 30,
            ) as progress:
                job = Job(nlp, reviews, n_process=n_process, on_row=progress.update)
                job.run(output)
        for note in job.notes:
            print_note(note)
        if output:
            print_safely(f"Open {output / REPORT}; the tables are beside it.")
        print_safely(f"Reviews analysed: {job.summary.n_reviews:,}\n\n{job.summary}")


def _check_source(source: str, output: Path | None) -> None:
    if source == STANDARD_INPUT and sys.stdin.isatty():
        raise InputError("Name a file of reviews, or pipe them in.")
    for target in (output / name for name in OUTPUT_FILES) if output else ():
        if target.exists() and Path(source).exists() and target.samefile(source):
            raise InputError(
                f"The results would replace the input, {source}. "
                "Choose another folder for --output."
            )
