"""The annotation conventions of the pooled sets, which the teacher learns apart.

SemEval-2014 marks every part or attribute that is mentioned, but never the product.
MEMD and DMASTE mark what is evaluated, the product included, and their opinion spans
are longer than those of ASTE and TOWE.
"""

from enum import IntEnum
from pathlib import Path

from spacy.language import Language

from spacy_absa.corpora.pool import read_docs
from spacy_absa.gold import label_windows
from spacy_absa.networks.labels import LabelledWindow
from spacy_absa.networks.pieces import PieceTokenizer
from spacy_absa.windows import cut_windows


class Convention(IntEnum):
    SEMEVAL14 = 0
    SEMEVAL16 = 1
    MAMS = 2
    MEMD = 3
    DMASTE = 4


#: Aspect style and opinion style. Both SemEvals have TOWE's opinions; MAMS has none.
STYLES = [[0, 0], [1, 0], [2, 0], [3, 1], [4, 2]]


def read_gold_windows(
    nlp: Language, folder: Path, tokenizer: PieceTokenizer
) -> dict[Convention, list[LabelledWindow]]:
    """Read a folder of DocBins, each named after its convention."""
    by_convention: dict[Convention, list[LabelledWindow]] = {}
    for path in sorted(folder.glob("*.spacy")):
        convention = Convention[path.stem.split("-")[0].upper()]
        for reference in read_docs(nlp, path):
            words = [token.text for token in nlp.make_doc(reference.text)]
            windows = cut_windows(words, tokenizer.sizes(words))
            for window in label_windows(words, windows, reference):
                window.convention = convention
                by_convention.setdefault(convention, []).append(window)
    return by_convention
