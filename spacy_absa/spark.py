"""Aspect-based sentiment analysis of a PySpark DataFrame."""

import json
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import pyarrow
import torch
from spacy.language import Language

from spacy_absa.reports.analysis import analyze_cells, make_batches
from spacy_absa.reports.pipelines import load_pipeline
from spacy_absa.topics.settings import Seeds

try:
    from pyspark import TaskContext
    from pyspark.sql import DataFrame, functions, types
    from pyspark.sql.pandas.types import to_arrow_type
except ImportError as error:
    raise ImportError(
        "spacy_absa.spark needs PySpark: pip install 'spacy-absa[spark]'"
    ) from error


def _span_type() -> types.StructType:
    return (
        types.StructType()
        .add("text", types.StringType())
        .add("start", types.IntegerType())
        .add("end", types.IntegerType())
    )


#: The type of the new column: the records of `spacy_absa.to_records`.
ASPECTS_TYPE = types.ArrayType(
    _span_type()
    .add("sentiment", types.StringType())
    .add("sentiment_scores", types.MapType(types.StringType(), types.DoubleType()))
    .add("aspect_score", types.DoubleType())
    .add("opinions", types.ArrayType(_span_type().add("negated", types.BooleanType())))
    .add("topic", types.StringType())
)
_RESULT_TYPE = (
    types.StructType().add("aspects", ASPECTS_TYPE).add("skipped", types.StringType())
)


def with_aspects(
    frame: DataFrame,
    text_column: str = "text",
    *,
    output_column: str = "aspects",
    model: str | Path | None = None,
    seeds: Seeds | None = None,
    topic_model: str | Path | None = None,
) -> DataFrame:
    """Return `frame` with the aspects of each row in a new column.

    A second new column, `<output_column>_skipped`, says why a row was not analysed.
    Such a row has null aspects, whereas a row without text has none.

    model, topic_model: saved pipelines, at a path that every worker can read.
    seeds: topic name → words.
    """
    fields = {field.name.lower(): field for field in frame.schema}
    field = fields.get(text_column.lower())
    if field is None or not isinstance(field.dataType, types.StringType):
        raise ValueError(
            f"'{text_column}' is not a string column of {frame.schema.simpleString()}."
        )
    skipped_column = f"{output_column}_skipped"
    if {output_column.lower(), skipped_column.lower()} & fields.keys():
        raise ValueError(
            f"The DataFrame already has '{output_column}' or '{skipped_column}'. "
            "Choose another output_column."
        )
    settings = json.dumps(
        {"model": model, "seeds": seeds, "topic_model": topic_model}, default=str
    )

    def analyze(batches: Iterator[pyarrow.Array]) -> Iterator[pyarrow.Array]:
        return _analyze_batches(batches, settings)

    text = frame["`{}`".format(field.name.replace("`", "``"))]
    # PySpark's stubs lack the documented form that reads the function's type hints.
    result = functions.arrow_udf(analyze, _RESULT_TYPE)(text)  # type: ignore[call-overload]
    # Spark copies a plain column's expression into later filters, which would run the
    # model twice. It cannot do so with the columns of a generator.
    columns = functions.inline(functions.array(result))
    return frame.select("*", columns.alias(output_column, skipped_column))


def _analyze_batches(
    batches: Iterator[pyarrow.Array], settings: str
) -> Iterator[pyarrow.Array]:
    task = TaskContext.get()
    # By default every task would start a thread for each of the machine's cores.
    torch.set_num_threads(task.cpus() if task else 1)
    nlp = _load_once(settings)
    for batch in batches:
        cells = (text or "" for text in batch.to_pylist())
        results = [
            {
                "aspects": None if analysis.skipped else analysis.records,
                "skipped": analysis.skipped,
            }
            for few in make_batches(cells, len)
            for analysis in analyze_cells(nlp, few)
        ]
        yield pyarrow.array(results, type=to_arrow_type(_RESULT_TYPE))


@lru_cache(maxsize=2)
def _load_once(settings: str) -> Language:
    """Spark reuses its Python workers, so this lasts from one task to the next.

    settings: the arguments of `load_pipeline` as JSON, which can be a cache key.
    """
    return load_pipeline(**json.loads(settings))
