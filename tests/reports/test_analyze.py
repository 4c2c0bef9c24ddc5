import csv
import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import spacy_absa
from spacy_absa.reports import job
from spacy_absa.reports.spreadsheet import MAX_PASSAGE_CHARACTERS, unescape_formula

REVIEWS = """\
ref,branch,when,review
a,North,13/01/2024,Great food but awful service
b,South,14/02/2024,
c,north,15/03/2024,<b>Wow</b> &amp; more.<br />The caf&eacute; was not good 😍
"""
SPANISH = "La comida estaba muy buena pero el servicio fue demasiado lento\n"


def read_sheet(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_line_for_each_row_with_offsets_into_the_cell(analyze, word_list_nlp):
    result = analyze(
        REVIEWS, "--id-column", "ref", "--group-by", "branch", "--date-column", "when"
    )
    first, empty, marked_up = result.reviews
    assert first == {
        "row": 2,
        "id": "a",
        "group": "North",
        "date": "2024-01-13",
        "text": "Great food but awful service",
        "aspects": spacy_absa.to_records(word_list_nlp(first["text"])),
    }
    assert empty["aspects"] == []
    [aspect] = marked_up["aspects"]
    found = [
        marked_up["text"][s["start"] : s["end"]] for s in (aspect, *aspect["opinions"])
    ]
    assert found == ["caf&eacute;", "good"]
    assert sorted(contents(result.folder)) == sorted(job.OUTPUT_FILES)
    assert "Rows without text: 1" in result.stderr


def test_summary_csv_is_the_summary_from_python(analyze, word_list_nlp):
    texts = ["Great food but awful service", "The food was cold.", "Lovely view"]
    result = analyze("text\n" + "\n".join(texts))
    assert read_sheet(result.folder / "summary.csv") == [
        {column: "" if cell is None else str(cell) for column, cell in row.items()}
        for row in spacy_absa.summarize(word_list_nlp.pipe(texts))
    ]


def test_without_output_it_reads_standard_input_and_only_prints(analyze):
    result = analyze("-", output=False, stdin="Great food, really.\nRude staff\n")
    likes, dislikes = result.stdout.split("Dislikes")
    assert "food: 1 praise" in likes
    assert '"Rude staff"' in dislikes
    assert not result.folder.exists()


def test_null_numeric_and_broken_cells_are_kept(analyze, tmp_path):
    cells = [None, 5, "  ", "Half \ud83d good soup\u2028"]
    path = tmp_path / "a.json"
    path.write_text(json.dumps([{"text": cell} for cell in cells]))
    assert [len(r["aspects"]) for r in analyze(path).reviews] == [0, 0, 0, 1]


def test_aspects_csv_holds_no_formula(analyze):
    text = "=1+1 great food"
    result = analyze(f"id,text\n@a,{text}\n")
    assert (result.folder / "aspects.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    [row] = read_sheet(result.folder / "aspects.csv")
    summary = read_sheet(result.folder / "summary.csv")
    cells = [cell for line in (row, *summary) for cell in line.values()]
    assert not any(cell.startswith(("=", "@")) for cell in cells)
    assert unescape_formula(row["text"]) == text
    assert text[int(row["start"]) : int(row["end"])] == row["aspect"] == "food"


def test_a_long_review_is_written_in_passages(analyze):
    text = "The soup was good. " * 600
    rows = read_sheet(analyze(f"text\n{text}").folder / "aspects.csv")
    assert len(rows) == 600
    assert "".join({row["text_start"]: row["text"] for row in rows}.values()) == text
    for row in rows:
        assert len(row["text"]) <= MAX_PASSAGE_CHARACTERS
        assert row["text"][int(row["start"]) : int(row["end"])] == "soup"


def test_rows_past_a_limit_are_listed_and_the_rest_are_done(analyze):
    texts = ["Good food", "Bad" + "!" * 50_000, "so bad " * 30_000, "Rude staff"]
    result = analyze("text\n" + "\n".join(texts))
    assert [review["text"] for review in result.reviews] == texts
    assert [r["row"] for r in result.reviews if "skipped" in r] == [3, 4]
    assert "Reviews analysed: 2" in result.stdout
    for shown in (result.stderr, (result.folder / "report.html").read_text("utf-8")):
        assert "punctuation without a space: row 3" in shown
        assert "100,000 characters: row 4" in shown


def test_a_mostly_foreign_file_is_not_summarised(analyze):
    table = "text\n" + SPANISH * 3 + "The food was great\n"
    result = analyze(table)
    assert result.exit_code == 1
    assert "75% of the reviews are not in English" in result.stderr
    assert "Spanish" in result.stderr
    result = analyze(table, "--skip-other-languages")
    assert "rows 2, 3, 4" in result.stderr
    assert "Reviews analysed: 1" in result.stdout


def test_short_foreign_reviews_are_noticed_together(analyze):
    texts = ["Sehr gutes Essen", "Zimmer war schmutzig", "Nie wieder", "Alles bestens"]
    assert "German" in analyze("text\n" + "\n".join(texts)).stderr


def test_ambiguous_dates_stop_only_a_run_that_asked_for_them(analyze):
    table = "date,text\n01/02/2024,Good food\n"
    assert "There is no trend" in analyze(table).stderr
    result = analyze(table, "--date-column", "date")
    assert result.exit_code == 1
    assert "--date-order dmy or mdy" in result.stderr
    assert analyze(table, "--date-order", "mdy").reviews[0]["date"] == "2024-01-02"


@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        (Path("absent.csv"), [], "no file absent.csv"),
        ("id,text\n1,\n", [], "holds no text"),
        (REVIEWS, ["--group-by", "shop"], "no column 'shop'"),
        (REVIEWS, ["--date-column", "branch"], "not dates: 3, such as 'North'"),
        (REVIEWS, ["--encoding", "klingon"], "not the name of an encoding"),
        (REVIEWS, ["--model", "absent/model"], "not a saved spaCy pipeline"),
        (REVIEWS, ["--model", "blank:en"], "no 'aspect_sentiment'"),
    ],
)
def test_bad_input_ends_with_its_cause(run_analyze, source, options, cause):
    result = run_analyze(source, *options)
    assert result.exit_code == 1
    assert cause in result.stderr
    assert not result.folder.exists()


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError("Disk full")])
def test_a_failed_run_leaves_earlier_output_alone(analyze, monkeypatch, failure):
    folder = analyze(REVIEWS).folder
    earlier = contents(folder)

    def fail(*_, **__):
        raise failure

    monkeypatch.setattr(job, "render_page", fail)
    assert analyze("text\nCold soup").exit_code != 0
    assert contents(folder) == earlier


def test_a_locked_file_leaves_all_earlier_output_alone(analyze, monkeypatch):
    folder = analyze(REVIEWS).folder
    earlier = contents(folder)
    replace = Path.replace

    def replace_unless_locked(path, target):
        if path == folder / "summary.csv":
            raise PermissionError(f"{path} is open in another program")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", replace_unless_locked)
    assert "summary.csv is open" in analyze("text\nCold soup").stderr
    assert contents(folder) == earlier


def test_the_input_is_never_overwritten(analyze):
    folder = analyze(REVIEWS).folder
    assert "would replace the input" in analyze(folder / "reviews.jsonl").stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("signal_name", ["SIGTERM", "SIGKILL"])
def test_a_killed_run_leaves_earlier_output_alone(analyze, tmp_path, signal_name):
    folder = analyze(REVIEWS).folder
    earlier = contents(folder)
    (tmp_path / "many.txt").write_text("The soup was cold.\n" * 20_000)
    command = [sys.executable, "-m", "spacy", "absa", "analyze", tmp_path / "many.txt"]
    with subprocess.Popen([*command, "-o", folder, "--no-discover-topics"]) as process:
        while process.poll() is None and not any(folder.glob(".unfinished-*/*")):
            time.sleep(0.05)
        process.send_signal(getattr(signal, signal_name))
    assert process.returncode not in (0, 1)
    assert {name: (folder / name).read_bytes() for name in earlier} == earlier
    assert signal_name == "SIGKILL" or contents(folder) == earlier
