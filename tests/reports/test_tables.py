import csv
import io
import json
from datetime import datetime

import openpyxl
import pyarrow
import pyarrow.parquet
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_absa.reports.cells import InputError
from spacy_absa.reports.reading import find_text_column, read_texts
from spacy_absa.reports.tables import open_table

TEXTS = [
    "The café was lovely, and the chef’s soup cost €5.",
    'They call it "fresh"; it is not.\nNever again.',
    "Rude staff and a long wait",
]
RECORDS = [{"id": f"r{i}", "review": text} for i, text in enumerate(TEXTS)]
ROWS = [["id", "review"], *(list(record.values()) for record in RECORDS)]


def to_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def save_workbook(path, **sheets):
    workbook = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    workbook.save(path)
    return path


def read_rows(path, **options):
    with open_table(path, **options) as table:
        return list(table)


@pytest.fixture
def save(tmp_path):
    def save(content, name="reviews.csv"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"]
)
def test_encodings_and_separators(save, encoding, delimiter):
    path = save(to_csv(ROWS, delimiter=delimiter).encode(encoding))
    assert [row.cells for row in read_rows(path)] == RECORDS


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_first_accent_on_the_last_line(save, encoding):
    lines = "The soup was good\n" * 30_000 + "A lovely café\n"
    *_, last = read_texts(save(lines.encode(encoding), "reviews.txt"))
    assert last == "A lovely café"


def test_a_guessed_encoding_is_noted_and_can_be_overruled(save):
    path = save("text\nGood żurek in Łódź\n".encode("cp1250"))
    with open_table(path) as table:
        assert "--encoding" in table.notes[0]
    with open_table(path, encoding="cp1250") as table:
        assert not table.notes
        assert [row.cells["text"] for row in table] == ["Good żurek in Łódź"]


@pytest.mark.parametrize("delimiter", ",;")
@pytest.mark.parametrize(
    "above", ["Reviews\n", "Reviews, May 2024\n\n", "Export{0}\n{0}\n", "sep={0}\n"]
)
def test_title_above_the_header(save, above, delimiter):
    rows = read_rows(save(above.format(delimiter) + to_csv(ROWS, delimiter=delimiter)))
    assert [row.cells for row in rows] == RECORDS
    assert rows[0].number == above.count("\n") + 2


def test_rows_keep_their_spreadsheet_numbers_past_blank_rows(save):
    rows = read_rows(save('id,text\n1,"two\nlines"\n\n,\n2,\n3,last\n'))
    assert [(row.number, row.cells["text"]) for row in rows] == [
        (2, "two\nlines"),
        (5, ""),
        (6, "last"),
    ]


@pytest.mark.parametrize("header", ["review\n", ""])
def test_one_column_keeps_its_first_row_and_unquoted_commas(save, header):
    texts = ["The soup was cold, and so were we.", "Good bread, bad wine.", "Fine."]
    assert list(read_texts(save(header + "\n".join(texts)))) == texts


def test_a_first_row_that_may_be_a_review_is_noted(save):
    with open_table(save("Great food\nRude staff\n")) as table:
        assert table.notes == ("Row 1, 'Great food', was taken for the header.",)


def test_a_backslash_is_text_unless_it_escapes_quotation_marks(save):
    assert list(read_texts(save('id,text\n1,"Meh :\\, ok"\n'))) == ["Meh :\\, ok"]
    assert list(read_texts(save('id,text\n1,"A \\"fresh\\" fish"\n'))) == [
        'A "fresh" fish'
    ]


def test_a_header_can_have_spaces_after_its_commas(save):
    path = save("id, text\n1, Good soup\n2, Rude staff\n")
    assert [text.strip() for text in read_texts(path)] == ["Good soup", "Rude staff"]


def test_quotation_marks_in_a_tsv_file_can_be_plain_characters(save):
    texts = ['"Fresh" fish was not', 'The 7" screen is dim', "Fine by me"]
    lines = ["id\ttext", *(f"{i}\t{text}" for i, text in enumerate(texts))]
    assert list(read_texts(save("\n".join(lines), "reviews.tsv"))) == texts


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("list.json", json.dumps(RECORDS, indent=2)),
        ("texts.json", json.dumps(TEXTS)),
        ("wrapped.json", json.dumps({"page": 1, "data": {"items": RECORDS}})),
        ("nested.json", json.dumps([{"review": {"text": t}, "n": 1} for t in TEXTS])),
        ("lines.jsonl", "\n\n".join(map(json.dumps, RECORDS))),
        ("lines.json", "\n".join(map(json.dumps, RECORDS))),
        ("unnamed", "\n".join(map(json.dumps, RECORDS))),
        ("table.txt", to_csv(ROWS, delimiter="\t")),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_shapes_of_text_files(save, name, content, encoding):
    assert list(read_texts(save(content.encode(encoding), name))) == TEXTS


def test_parquet(tmp_path):
    records = [*RECORDS, {"id": "r3", "review": None}]
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(records), tmp_path / "a.pq")
    assert [row.cells for row in read_rows(tmp_path / "a.pq")] == records


def test_workbook_with_a_cover_sheet_and_a_title(tmp_path):
    rows = [[], ["Guest survey"], [], *ROWS, ["r3", 5], ["r4", datetime(2024, 1, 2)]]
    path = save_workbook(tmp_path / "a.xlsx", Cover=[["Confidential"]], Data=rows)
    assert list(read_texts(path)) == TEXTS
    assert [row.number for row in read_rows(path)] == [5, 6, 7, 8, 9]


def test_a_worksheet_without_a_header_keeps_its_columns(tmp_path):
    path = save_workbook(tmp_path / "a.xlsx", Data=[[1, " The soup was cold."]])
    assert list(read_texts(path)) == [" The soup was cold."]


def test_two_sheets_of_reviews_need_a_choice(tmp_path):
    path = save_workbook(tmp_path / "a.xlsx", May=ROWS, June=ROWS[:2])
    with pytest.raises(InputError, match=r"'May', 'June'.*--sheet"):
        read_rows(path)
    assert len(read_rows(path, sheet="june")) == 1


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "", "is empty"),
        ("a.csv", 'id,text\n1,good\n2,"never closed\n3,lost\n', "Row 3 .* quotation"),
        ("a.csv", "id,text\n1,good\n2,bad\n3,slow, cold\n", "Row 4 .* 3 cells"),
        ("a.csv", "text\nnice 😍’ ”\n".encode() + b"caf\xe9 x", "--encoding"),
        ("a.jsonl", '{"text": "good"}\n{"text": \n', "Line 2 .* not valid JSON"),
        ("a.json", '[{"text": "good"}, {"te', "not valid JSON"),
        ("a.json", '{"text": {"0": "good"}}', "no list of reviews"),
        ("a.xlsx", b"PK\3\4 cut short", "not a readable workbook"),
        ("a.parquet", b"PAR1 cut short", "not readable Parquet"),
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is not Parquet, a workbook"),
    ],
)
def test_a_broken_file_names_the_cause(save, name, content, cause):
    with pytest.raises(InputError, match=cause):
        read_rows(save(content, name))


@pytest.mark.parametrize(
    ("content", "column"),
    [
        ("title,Review Text\nA very nice stay,The bed was soft\n", "Review Text"),
        ("review,what happened\n5,The bed was soft\n", "what happened"),
        ("guest,Any remarks?\nAB1,The bed was soft\n", "Any remarks?"),
    ],
)
def test_a_clear_text_column_is_found(save, content, column):
    with open_table(save(content)) as table:
        assert find_text_column(table) == column


def test_an_unclear_text_column_lists_the_candidates(save):
    path = save("id,pros,cons\n1,The bed was soft,The lift was slow\n")
    with pytest.raises(InputError, match="one of 'pros', 'cons' with --text-column"):
        list(read_texts(path))
    assert list(read_texts(path, "Cons")) == ["The lift was slow"]
    with pytest.raises(InputError, match="Its columns are 'id', 'pros', 'cons'"):
        list(read_texts(path, "notes"))


@given(
    texts=st.lists(st.text("ab ,;|\t\n\"'\\é😍", max_size=20), min_size=1, max_size=6),
    delimiter=st.sampled_from(",;\t|"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_cells_survive_any_standard_csv(tmp_path_factory, texts, delimiter, quoting):
    rows = [["id", "text"], *enumerate(texts)]
    path = tmp_path_factory.getbasetemp() / "drawn.csv"
    path.write_bytes(to_csv(rows, delimiter=delimiter, quoting=quoting).encode())
    assert [row.cells["text"] for row in read_rows(path)] == texts
