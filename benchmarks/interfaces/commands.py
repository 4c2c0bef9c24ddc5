"""The commands, each in a new process, and Spark."""

import csv
import os
import subprocess
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from interfaces.case import Case
from interfaces.workbench import Workbench


def list_commands(bench: Workbench) -> Iterator[Case]:
    def write_table(rows: Iterable[Iterable[Any]]) -> Path:
        path = bench.new_path(".csv")
        with path.open("w", encoding="utf8", newline="") as file:
            csv.writer(file).writerows(rows)
        return path

    def write_reviews(texts: list[str]) -> Path:
        return write_table([["text"], *([text] for text in texts)])

    def write_labels(texts: list[str]) -> Path:
        rows = [
            [doc.text, span.text, span.label_, span.start_char, span.end_char]
            for doc in bench.label(texts)
            for span in doc._.aspects
        ]
        return write_table([["text", "aspect", "sentiment", "start", "end"], *rows])

    def run(command: str, source: Path) -> None:
        run_command(*command.split(), source, "--output", bench.new_path())

    for command, unit, size, write in [
        ("analyze", "reviews", 200, write_reviews),
        ("analyze --n-process 2", "reviews", 200, write_reviews),
        ("topics", "reviews", 200, write_reviews),
        ("convert", "sentences", 500, write_labels),
    ]:
        yield Case(f"`{command}`", unit, size, partial(run, command), write, False)


def list_spark(bench: Workbench) -> Iterator[Case]:
    from pyspark.sql import DataFrame, SparkSession

    from spacy_absa.spark import with_aspects

    def make_frame(texts: list[str]) -> DataFrame:
        return spark.createDataFrame([[text] for text in texts], "text string")

    def run(frame: DataFrame) -> None:
        with_aspects(frame).write.format("noop").mode("append").save()

    os.environ["PYSPARK_PYTHON"] = sys.executable
    with SparkSession.builder.master("local[*]").getOrCreate() as spark:
        yield Case("Spark's `with_aspects`", "reviews", 80, run, make_frame)


def run_command(*arguments: str | Path) -> None:
    command = [sys.executable, "-m", "spacy", "absa", *arguments]
    process = subprocess.run(command, capture_output=True, text=True)
    if process.returncode:
        raise SystemExit(process.stderr)
