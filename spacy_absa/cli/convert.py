"""`spacy absa convert`: from a labelled file to DocBins for `spacy train`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import spacy
import typer

from spacy_absa.annotations import SENTIMENTS
from spacy_absa.cli.console import print_note, print_safely
from spacy_absa.cli.errors import clean_exit
from spacy_absa.conversion.entries import COLUMN_NAMES, read_entries
from spacy_absa.conversion.placing import Unplaced, place_entries
from spacy_absa.conversion.splitting import assume_complete, merge_repeats, split
from spacy_absa.corpora.labelled import LabelledText, list_categories, to_doc
from spacy_absa.corpora.pool import write_docs
from spacy_absa.corpora.readers import READERS, read_corpus
from spacy_absa.reports import spreadsheet
from spacy_absa.reports.cells import InputError, quote_names
from spacy_absa.reports.staging import staged_files
from spacy_absa.reports.tables import open_table

_UNPLACED = "unplaced.csv"
_MAX_PRINTED = 20


def convert(
    source: Annotated[
        Path,
        typer.Argument(
            metavar="INPUT",
            help="A table with the columns text, aspect and sentiment, JSON Lines "
            "with spans, or a file in a public format.",
        ),
    ],
    output: Annotated[
        Path,
        typer.Option("--output", "-o", help="Folder for train.spacy and dev.spacy."),
    ],
    corpus_format: Annotated[
        str | None,
        typer.Option("--format", help=f"A public format: {', '.join(READERS)}."),
    ] = None,
    dev_share: Annotated[
        float, typer.Option(min=0, max=0.9, help="Share of the texts for dev.spacy.")
    ] = 0.2,
    lang: Annotated[str, typer.Option(help="Language of the tokenizer.")] = "en",
    text_column: Annotated[
        str | None, typer.Option(help="Column of the texts, if that is not clear.")
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(help="Encoding of a table, if it is not found.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(help="Sheet of a workbook.")] = None,
) -> None:
    """Turn labelled reviews into training data, and list what cannot be placed."""
    with clean_exit():
        unplaced: list[Unplaced] = []
        if corpus_format or ".xml" in source.name.lower():
            texts = _read_public(source, corpus_format or "semeval")
        else:
            names = [*COLUMN_NAMES, text_column or ""]
            with open_table(
                source, expected=names, encoding=encoding, sheet=sheet
            ) as table:
                texts, unplaced = place_entries(read_entries(table, text_column))
            for note in table.notes:
                print_note(note)
        for row in unplaced[:_MAX_PRINTED]:
            print_note(f"Row {row.row}, {row.aspect!a}: {row.reason}.")
        labels = Counter(a.sentiment or "unlabelled" for t in texts for a in t.aspects)
        if not labels:
            raise InputError(f"No aspect in {source.name} could be placed in its text.")
        train, dev = split(texts, dev_share)
        _write(output, lang, {"train.spacy": train, "dev.spacy": dev}, unplaced)
        counts = ", ".join(f"{n:,} {label}" for label, n in labels.most_common())
        print_safely(
            f"Wrote {len(train):,} training and {len(dev):,} dev texts to {output}."
        )
        print_safely(f"Aspects: {counts}.")
        usual = {*SENTIMENTS, "unlabelled"}
        if labels.keys() & SENTIMENTS and (own := sorted(labels.keys() - usual)):
            print_note(
                f"Check {quote_names(own)}: each is learnt as a sentiment of its own."
            )
        if unplaced:
            print_safely(
                f"Not placed: {len(unplaced):,}, listed in {output / _UNPLACED}."
            )


def _read_public(source: Path, name: str) -> list[LabelledText]:
    if name not in READERS:
        raise InputError(f"--format must be one of {quote_names(READERS)}.")
    return assume_complete(merge_repeats(read_corpus(name, source)))


def _write(
    output: Path,
    lang: str,
    sets: dict[str, list[LabelledText]],
    unplaced: list[Unplaced],
) -> None:
    try:
        nlp = spacy.blank(lang)
    except ImportError as error:
        raise InputError(f"spaCy cannot tokenize the language {lang!r}.") from error
    categories = list_categories(text for texts in sets.values() for text in texts)
    with staged_files(output, [*sets, _UNPLACED]) as paths:
        for name, texts in sets.items():
            docs = (to_doc(nlp, labelled, categories) for labelled in texts)
            write_docs(docs, paths[name])
        with paths[_UNPLACED].open(
            "w", encoding=spreadsheet.ENCODING, newline=""
        ) as file:
            writer = spreadsheet.SheetWriter(file, Unplaced._fields)
            writer.write(row._asdict() for row in unplaced)
