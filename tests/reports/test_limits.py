"""Inputs that would take minutes or gigabytes without their guard."""

import json
import subprocess
import sys

import openpyxl
import pytest

from spacy_absa.reports.analysis import make_batches

# The caps are far above the need, and end a run in which a guard has failed.
CAPPED_RUN = """
import json, resource, sys
from typer.testing import CliRunner
from spacy_absa.cli import app

resource.setrlimit(resource.RLIMIT_DATA, (3 * 10**9, 3 * 10**9))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
results = (CliRunner().invoke(app, command) for command in sys.argv[1:])
print(json.dumps([result.output for result in results]))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
def test_inputs_past_a_limit_are_refused_under_a_cap(tmp_path):
    files = {
        "long.txt": "so bad " * 300_000,
        "marks.txt": "!" * 99_000,
        "slow.csv": f"id,text\n1,{'a' * 200_000}\n2,<a x={' ' * 90_000}{'!' * 2000}\n",
        "deep.json": '{"a":' * 100_000 + "1" + "}" * 100_000,
        "wide.csv": ",".join(f"c{i}" for i in range(5000)) + "\n1" + ",1" * 4999,
        "copies.csv": "text,aspect,sentiment\n" + "Good tea,tea,positive\n" * 5000,
    }
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    workbook = openpyxl.Workbook()
    workbook.active["A1"], workbook.active["ZZ100000"] = "text", "stray"
    workbook.save(tmp_path / "stray.xlsx")
    expected = {
        "analyze long.txt": "longer than 100,000 characters: row 1",
        "analyze marks.txt": "punctuation without a space: row 1",
        "analyze slow.csv": "punctuation without a space: row 3",
        "analyze deep.json": "over 200 levels deep",
        "analyze wide.csv": "'c99' and 4,900 more",
        "analyze stray.xlsx": "too large in memory",
        "convert copies.csv -o out": "Aspects: 1 positive",
    }
    command = [sys.executable, "-c", CAPPED_RUN, *expected]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    for message, output in zip(expected.values(), json.loads(run.stdout), strict=True):
        assert message in output


def test_long_reviews_come_in_smaller_batches():
    lengths = [100_000] * 4 + [10] * 200
    assert list(map(len, make_batches(lengths, int))) == [3, 128, 73]


def test_a_huge_label_is_refused(analyze):
    result = analyze(f"id,text\n{'7' * 5000},Good soup\n")
    assert result.exit_code == 1
    assert "over 1,000 characters in 'id'" in result.stderr
