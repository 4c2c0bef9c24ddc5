"""The pooled training data, and the dev and test sets, from the public files."""

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc, DocBin, Token

from spacy_absa.corpora.labelled import LabelledText, to_doc
from spacy_absa.corpora.merging import add_opinions, text_key
from spacy_absa.corpora.readers import read_corpus
from spacy_absa.windows import split_sentences

#: A format, and a pattern for files in the data folder.
Source = tuple[str, str]

_SEMEVAL_TRAIN = {
    "semeval14-restaurants": "semeval14/Restaurants_Train_v2.xml",
    "semeval14-laptops": "semeval14/Laptop_Train_v2.xml",
    "semeval16-restaurants": "semeval16/ABSA16_Restaurants_Train_SB1_v2.xml",
}
_OPINION_LAYERS = [
    ("aste", "aste-v2/*/train_triplets.txt"),
    ("aste", "aste-v2/*/dev_triplets.txt"),
    ("towe", "towe/*/train.tsv"),
]
_TRAIN = {
    "mams": ("mams", "mams/atsa/train.xml"),
    "memd": ("memd", "memd/*/Train.json"),
    "dmaste": ("dmaste", "dmaste/*/train.txt"),
}
_UNSEEN_DOMAINS = ("grocery", "pet", "toy")
_DEV = {
    "mams": ("mams", "mams/atsa/val.xml"),
    "memd": ("memd", "memd/*/Dev.json"),
    **{
        f"dmaste-{name}": ("dmaste", f"dmaste/{name}/dev.txt")
        for name in _UNSEEN_DOMAINS
    },
}
_TEST = {
    "semeval14-restaurants": ("semeval", "semeval14/Restaurants_Test_Gold.xml"),
    "semeval14-laptops": ("semeval", "semeval14/Laptops_Test_Gold.xml"),
    "semeval15-hotels": ("semeval", "semeval15/ABSA15_Hotels_Test.xml"),
    "mams": ("mams", "mams/atsa/test.xml"),
    "aste-14res": ("aste", "aste-v2/14res/test_triplets.txt"),
    "aste-14lap": ("aste", "aste-v2/14lap/test_triplets.txt"),
    "towe-14res": ("towe", "towe/14res/test.tsv"),
    "towe-14lap": ("towe", "towe/14lap/test.tsv"),
    "arts-restaurants": ("arts", "arts/rest_test_enriched.json"),
    "arts-laptops": ("arts", "arts/laptop_test_enriched.json"),
    **{
        f"dmaste-{name}": ("dmaste", f"dmaste/{name}/test.txt")
        for name in _UNSEEN_DOMAINS
    },
}
#: Test sets that are not scored here, but whose sentences must not be trained on.
_OTHER_TESTS = [
    ("semeval", "semeval15/*_Test.xml"),
    ("semeval", "semeval16/EN_*_TEST*.gold"),
    ("mams", "mams/acsa/test.xml"),
    ("aste", "aste-v2/*/test_triplets.txt"),
    ("towe", "towe/*/test.tsv"),
    ("dmaste", "dmaste/*/test.txt"),
    ("memd", "memd/*/Test.json"),
    ("acos", "acos/*_test.tsv"),
    ("m-absa", "m-absa/*/en/test.txt"),
    ("three-lines", "tv-tshirt/*_Test_Gold.xml.seg"),
    ("three-lines", "twitter/test.raw"),
]
#: SemEval has no dev sets, so one sentence in this many is held out.
_DEV_ONE_IN = 10
#: Inside a review, a shorter sentence ("Love it.") is common property, not a leak.
_MIN_DISTINCTIVE_KEY = 25
PRONOUNS = frozenset(
    "he her him i it its me one she that them these they this those us we you".split()  # noqa: SIM905
)


def write_pool(data: Path, output: Path) -> None:
    """Convert the public sets in DATA to DocBins for training, dev and test."""
    nlp = spacy.blank("en")
    test_keys = read_test_keys(nlp, data)
    for name, docs in build_pool(nlp, data, test_keys).items():
        if not name.startswith("test/"):
            check_no_leak(docs, test_keys)
        write_docs(docs, output / f"{name}.spacy")


def build_pool(nlp: Language, data: Path, test_keys: set[str]) -> dict[str, list[Doc]]:
    """Return gold Docs by name: "train/mams", "dev/mams", "test/mams" and so on."""
    sets = {f"test/{name}": _read(data, source) for name, source in _TEST.items()}
    sets |= {f"dev/{name}": _read(data, source) for name, source in _DEV.items()}
    sets |= {f"train/{name}": _read(data, source) for name, source in _TRAIN.items()}
    layers = [text for source in _OPINION_LAYERS for text in _read(data, source)]
    for name, pattern in _SEMEVAL_TRAIN.items():
        for text in add_opinions(_read(data, ("semeval", pattern)), layers):
            sets.setdefault(f"{choose_split(text)}/{name}", []).append(text)

    dev_keys = {
        key
        for name, texts in sets.items()
        if name.startswith("dev/")
        for labelled in texts
        for key in sentence_keys(nlp.make_doc(labelled.text))
    }
    pool = {}
    for name, texts in sets.items():
        if name.startswith("test/"):
            pool[name] = [to_doc(nlp, text) for text in texts]
            continue
        banned = test_keys | dev_keys if name.startswith("train/") else test_keys
        docs = (to_doc(nlp, _without_pronouns(labelled)) for labelled in texts)
        pool[name] = [doc for doc in docs if banned.isdisjoint(sentence_keys(doc))]
    return pool


def choose_split(labelled: LabelledText) -> str:
    """Return "train" or "dev", the same for all copies of a text."""
    is_dev = zlib.crc32(text_key(labelled.text).encode()) % _DEV_ONE_IN == 0
    return "dev" if is_dev else "train"


def read_test_keys(nlp: Language, data: Path) -> set[str]:
    """Return the key of every text and sentence in every test set."""
    return {
        key
        for source in [*_TEST.values(), *_OTHER_TESTS]
        for labelled in _read(data, source)
        for key in sentence_keys(nlp.make_doc(labelled.text))
    }


def sentence_keys(tokens: Iterable[Token | str]) -> Iterator[str]:
    """Yield the key of the whole text, and of each distinctive sentence in it."""
    words = list(map(str, tokens))
    yield text_key("".join(words))
    for sentence in split_sentences(words):
        key = text_key("".join(words[sentence.start : sentence.stop]))
        if len(key) >= _MIN_DISTINCTIVE_KEY:
            yield key


def check_no_leak(docs: Iterable[Doc], test_keys: set[str]) -> None:
    for doc in docs:
        if not test_keys.isdisjoint(sentence_keys(doc)):
            raise ValueError(f"A test sentence is in the training data: {doc.text!r}")


def write_docs(docs: Iterable[Doc], path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    DocBin(attrs=["ORTH"], store_user_data=True, docs=docs).to_disk(path)


def read_docs(nlp: Language, path: Path) -> list[Doc]:
    return list(DocBin().from_disk(path).get_docs(nlp.vocab))


def find_files(folder: Path, pattern: str) -> list[Path]:
    if paths := sorted(folder.glob(pattern)):
        return paths
    raise FileNotFoundError(f"{folder / pattern} is missing. Run the fetch step.")


def _read(data: Path, source: Source) -> list[LabelledText]:
    format_name, pattern = source
    paths = find_files(data, pattern)
    return [text for path in paths for text in read_corpus(format_name, path)]


def _without_pronouns(labelled: LabelledText) -> LabelledText:
    aspects = [
        aspect
        for aspect in labelled.aspects
        if labelled.text[aspect.start : aspect.end].lower() not in PRONOUNS
    ]
    return replace(labelled, aspects=aspects)
