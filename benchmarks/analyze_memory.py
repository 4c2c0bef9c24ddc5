"""Run `spacy absa analyze` with a fast stand-in for the model, and print peak memory.

Takes the command's own arguments. The bundled model is loaded and used once, so its
memory counts. The reviews then go to a rule for which an aspect is what follows "the".
"""

import resource
import sys
import time
from unittest import mock

import spacy
import typer
from spacy.language import Language
from spacy.tokens import Doc

import spacy_absa
from spacy_absa import annotations
from spacy_absa.cli import analyze


@Language.component("stand_in")
def stand_in(doc: Doc) -> Doc:
    starts = [token.i + 1 for token in doc[:-4] if token.lower_ == "the"]
    aspects = [doc[i : i + (1 if doc[i + 1].is_stop else 2)] for i in starts]
    opinions = [[doc[aspect.end + 1 : aspect.end + 2]] for aspect in aspects]
    scores = [{annotations.SENTIMENTS[i % 3]: 0.9} for i in starts]
    annotations.set_aspects(doc, aspects)
    annotations.set_opinions(doc, aspects, opinions)
    annotations.set_sentiments(doc, aspects, scores)
    return doc


def load_stand_in(*_: object, **__: object) -> Language:
    list(spacy_absa.load().pipe(["The soup was good, but cold. " * 20] * 10))
    nlp = spacy.blank("en")
    nlp.add_pipe("stand_in")
    return nlp


def main() -> None:
    app = typer.Typer()
    app.command()(analyze.analyze)
    with mock.patch.object(analyze, "load_pipeline", load_stand_in):
        app(standalone_mode=False)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / 1e6 * (1 if sys.platform == "darwin" else 1024)
    print(f"Peak memory: {megabytes:,.0f} MB; CPU time: {time.process_time():.0f} s")


if __name__ == "__main__":
    main()
