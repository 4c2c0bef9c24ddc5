import os
import shutil
import sys

import pyarrow
import pytest

import spacy_absa
from spacy_absa.reports.pipelines import load_pipeline

sql = pytest.importorskip("pyspark.sql")
if shutil.which("java") is None and "JAVA_HOME" not in os.environ:
    pytest.skip("Spark needs Java", allow_module_level=True)

from spacy_absa.spark import ASPECTS_TYPE, with_aspects  # noqa: E402

SEEDS = {"Kitchen": ["food", "pizza"], "People": ["staff", "service"]}
TEXTS = [
    "The fish tacos were great, but the staff was not friendly.",
    "Loved the pizza😍 and the crème brûlée.",
    "We went on Monday.",
    "",
    None,
] * 4
MARKED_UP = "<b>Hm.</b><br />The soup was cold."
STALLING = "Bad" + "!" * 5000


@pytest.fixture(scope="module")
def spark(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        # More threads than the one core that a task has.
        patch.setenv("OMP_NUM_THREADS", "2")
        session = (
            sql.SparkSession.builder.master("local[2]")
            .config("spark.ui.enabled", "false")
            .config("spark.sql.warehouse.dir", str(tmp_path_factory.mktemp("spark")))
            .config("spark.sql.execution.arrow.maxRecordsPerBatch", "3")
            .config("spark.driver.extraJavaOptions", "-XX:TieredStopAtLevel=1")
            .getOrCreate()
        )
        yield session
        session.stop()


@pytest.fixture(scope="module")
def frame(spark):
    texts = sql.functions.lit([*TEXTS, MARKED_UP, STALLING])
    rows = spark.range(len(TEXTS) + 2, numPartitions=6)
    return rows.withColumn("review.text", sql.functions.get(texts, rows.id.cast("int")))


@pytest.fixture(scope="module")
def rows(frame):
    result = with_aspects(frame, "review.text", seeds=SEEDS)
    assert result.schema["aspects"].dataType == ASPECTS_TYPE
    return [row.asDict(recursive=True) for row in result.collect()]


def test_two_workers_give_the_result_of_one_process(rows):
    docs = load_pipeline(seeds=SEEDS).pipe(text or "" for text in TEXTS)
    assert [row["aspects"] for row in rows[:-2]] == [*map(spacy_absa.to_records, docs)]


def test_markup_and_limits_are_handled_as_in_the_command(rows):
    marked_up, stalling = rows[-2:]
    assert [MARKED_UP[a["start"] : a["end"]] for a in marked_up["aspects"]] == ["soup"]
    assert stalling["aspects"] is None
    assert "punctuation" in stalling["aspects_skipped"]


@pytest.mark.usefixtures("rows")
def test_each_worker_loaded_once_and_kept_to_its_tasks_cores(frame):
    @sql.functions.arrow_udf("array<long>")
    def describe_worker(ids: pyarrow.Array) -> pyarrow.Array:
        import torch

        from spacy_absa.spark import _load_once

        state = [os.getpid(), _load_once.cache_info().misses, torch.get_num_threads()]
        return pyarrow.array([state] * len(ids))

    workers = {
        tuple(state) for [state] in frame.select(describe_worker("id")).collect()
    }
    assert [state for _, *state in workers] == [[1, 1], [1, 1]]


def test_a_filter_on_the_result_does_not_run_the_model_again(frame):
    result = with_aspects(frame, "review.text").where("size(aspects) > 0")
    plan = result._jdf.queryExecution().executedPlan().toString()
    assert plan.count("ArrowEvalPython") == 1


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"text_column": "id"}, "not a string column"),
        ({"text_column": "review.text", "output_column": "ID"}, "already has"),
    ],
)
def test_wrong_columns_are_refused_at_once(frame, options, cause):
    with pytest.raises(ValueError, match=cause):
        with_aspects(frame, **options)


def test_the_example_in_the_manual(spark, run_examples, root, monkeypatch):
    # Java resolves paths from where it started, so that cannot be left to chdir.
    read = sql.DataFrameReader.csv
    monkeypatch.setattr(
        sql.DataFrameReader,
        "csv",
        lambda self, path, **options: read(self, str(root / path), **options),
    )
    assert len(run_examples("docs/spark.md")["counts"]) > 20
