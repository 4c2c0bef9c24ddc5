import pytest

from spacy_absa.corpora.rncrf import read_rncrf

TEXTS = ["Top-notch soup, and soup.", "We left.", "Good tea, not good enough. GOOD!"]


@pytest.fixture
def read(tmp_path):
    def read(lines):
        sentences = "".join(f"<sentence><text>{t}</text></sentence>" for t in TEXTS)
        (tmp_path / "texts.xml").write_text(f"<sentences>{sentences}</sentences>")
        (tmp_path / "opinions").write_text("\n".join(lines))
        return read_rncrf(tmp_path / "texts.xml", tmp_path / "opinions")

    return read


def test_phrases_are_placed_however_they_are_spaced(read):
    texts = read(["top notch+1", "NIL", "good +1 not good enough -1,"])
    assert [[t.text[start:end] for start, end in t.opinions] for t in texts] == [
        ["Top-notch"],
        [],
        ["Good", "not good enough", "GOOD"],
    ]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [(["NIL", "NIL"], "2 lines"), (["NIL", "top notch +1", "NIL"], "belong together")],
)
def test_lines_of_other_sentences_are_refused(read, lines, cause):
    with pytest.raises(ValueError, match=cause):
        read(lines)
