"""`spacy absa topics`: what a file of reviews is about."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, cast

import srsly
import typer
from spacy.language import Language

from spacy_absa.cli.console import print_note, print_safely
from spacy_absa.cli.errors import clean_exit
from spacy_absa.pipeline.abae_topics import AbaeTopics
from spacy_absa.reports.analysis import prepare_cell
from spacy_absa.reports.cells import InputError
from spacy_absa.reports.pipelines import load_pipeline, read_seeds
from spacy_absa.reports.reading import table_texts
from spacy_absa.reports.staging import staged_pipeline
from spacy_absa.reports.tables import Table, open_table
from spacy_absa.topics.catalog import Topic

_LISTING = "topics.json"
_PRINTED_WORDS = 8


def topics(
    source: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="Reviews, in any format of `analyze`."),
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", help="Folder for the topic model.")
    ] = Path("topics"),
    text_column: Annotated[
        str | None, typer.Option(help="Column of the reviews, if that is not clear.")
    ] = None,
    n_topics: Annotated[
        int | None,
        typer.Option(min=0, help="Topics to discover: 14, or none beside --seeds."),
    ] = None,
    seeds: Annotated[
        Path | None, typer.Option(help="JSON or YAML file: topic name to seed words.")
    ] = None,
    random_seed: Annotated[int, typer.Option(help="Another gives other topics.")] = 0,
    encoding: Annotated[
        str | None, typer.Option(help="Encoding, if not Unicode or Windows-1252.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(help="Sheet of a workbook.")] = None,
) -> None:
    """Find the topics of the reviews in a file, print them and save them."""
    with clean_exit():
        _check_output(output)
        nlp = load_pipeline()
        config = {
            "n_topics": n_topics,
            "seeds": read_seeds(seeds) if seeds else None,
            "random_seed": random_seed,
        }
        fitted = cast(AbaeTopics, nlp.add_pipe("abae_topics", config=config))
        with open_table(
            source, expected=[text_column or ""], encoding=encoding, sheet=sheet
        ) as table:
            texts = _read(table, text_column, nlp)
        fitted.fit(texts)
        # The sentiment model only guided the fit, and would be most of the folder.
        for name in set(nlp.pipe_names) - {fitted.name}:
            nlp.remove_pipe(name)
        found = sorted(fitted.topics, key=lambda topic: -topic.share)
        with staged_pipeline(output) as stage:
            srsly.write_json(stage / _LISTING, [asdict(topic) for topic in found])
            nlp.to_disk(stage)
        for line in _describe(found):
            # A review must not be able to send escape codes to a terminal.
            print_safely("".join(filter(str.isprintable, line)))
        print_safely(f"\nSaved. Pass --topic-model {output} to `spacy absa analyze`.")


def _check_output(output: Path) -> None:
    names = [path.name for path in output.iterdir()] if output.exists() else []
    # Hidden entries do not count: a killed run leaves one.
    if _LISTING not in names and any(not name.startswith(".") for name in names):
        raise InputError(f"{output} holds other files. Choose another --output.")


def _read(table: Table, text_column: str | None, nlp: Language) -> list[str]:
    for note in table.notes:
        print_note(note)
    texts = table_texts(table, text_column, print_note)
    prepared = [prepare_cell(text, nlp) for text in texts]
    for reason, count in Counter(reason for _, reason in prepared if reason).items():
        print_note(f"Left out {count:,} of {len(prepared):,} reviews: {reason}.")
    return [clean.text for clean, reason in prepared if not reason]


def _describe(found: Sequence[Topic]) -> Iterator[str]:
    for topic in found:
        words = ", ".join(topic.words[:_PRINTED_WORDS])
        yield f"{topic.share:4.0%}  {topic.name}: {words}"
        yield from (f'      "{quote}"' for quote in topic.sentences[:1])
    unplaced = max(1 - sum(topic.share for topic in found), 0)
    yield f"{unplaced:4.0%}  of the sentences fit no topic"
