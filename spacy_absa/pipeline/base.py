"""What the three sentiment components share: their weights, and how they learn."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice, takewhile
from pathlib import Path
from typing import Any, ClassVar, Self

import srsly
import torch
from safetensors import SafetensorError
from spacy import util
from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.tokens import Doc
from spacy.training import Example, validate_examples, validate_get_examples
from spacy.vocab import Vocab
from thinc.api import Model, Optimizer, set_dropout_rate

from spacy_absa import annotations, extensions
from spacy_absa.architectures.encoders import get_needs, give_examples, parse_examples
from spacy_absa.architectures.heads import Queries, Scores
from spacy_absa.architectures.shim import get_shim
from spacy_absa.gold import label_windows
from spacy_absa.networks.joint import Task
from spacy_absa.networks.labels import LabelledWindow
from spacy_absa.pipeline import weights
from spacy_absa.runtime import files
from spacy_absa.runtime.exported import ExportedModel, get_bundled, open_model
from spacy_absa.runtime.results import AspectResult, Passage, cut_passages

Scorer = Callable[..., dict[str, Any]]
#: A Doc's aspects, or None if it is to be left as it is.
Prediction = list[AspectResult] | None

_EXPORTED = "exported"
_SAMPLE_SIZE = 10


class AspectPipe(TrainablePipe):
    """A component that answers from an exported model until it has been trained.

    With the default architecture, that is the bundled model, loaded on first need.
    """

    task: ClassVar[Task]

    def __init__(
        self,
        vocab: Vocab,
        model: Model[Queries, Scores],
        name: str,
        *,
        spans_key: str,
        threshold: float,
        scorer: Scorer | None,
    ) -> None:
        if not 0 <= threshold <= 1:
            raise ValueError(f"threshold must be from 0 to 1, not {threshold}.")
        if model.attrs.get("task") != self.task:
            raise ValueError(
                f"'{name}' needs a model for {self.task}, not {model.name}."
            )
        extensions.check_extensions("aspects", "opinions", "sentiment", "attention")
        self.vocab = vocab
        self.model = model
        self.name = name
        self.spans_key = spans_key
        self.threshold = threshold
        self.scorer = scorer
        # Loading overwrites `cfg`, so it holds only what was learnt.
        self.cfg: dict[str, Any] = {
            "format": files.FORMAT_VERSION,
            "trained": False,
            "labels": [],
        }
        self._exported: ExportedModel | None = None
        self._awaits_bundle = weights.embeds_bundled_encoder(model)

    @property
    def exported(self) -> ExportedModel | None:
        if self._awaits_bundle:
            self.exported = weights.get_fitting_bundle(self.model)
        return self._exported

    @exported.setter
    def exported(self, model: ExportedModel | None) -> None:
        self._exported, self._awaits_bundle = model, False

    @property
    def gold_key(self) -> str:
        """Where reference Docs have their aspects. Entity labels are no sentiments."""
        is_ents = self.spans_key == annotations.ENTS
        return annotations.ASPECTS if is_ents else self.spans_key

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
    ) -> None:
        """Prepare for training. Over the bundled encoder, start from its head."""
        validate_get_examples(get_examples, f"{type(self).__name__}.initialize")
        sample = [example.predicted for example in islice(get_examples(), _SAMPLE_SIZE)]
        transformer = weights.find_transformer(self, nlp)
        source = self.exported
        if source is None and transformer and not transformer.attrs["pretrained"]:
            source = weights.get_fitting_bundle(self.model)
        if not any(self._is_annotated(example.reference) for example in get_examples()):
            # A bare `nlp.initialize()` passes one made-up example.
            if len(sample) > 1:
                self._report_missing_gold(is_fatal=source is None)
            if self.cfg["trained"] or (self.exported and not self._has_new_labels()):
                return
        if needs := get_needs(self.model):
            examples = list(get_examples())
            if "parses" in needs and nlp is not None:
                pipes = (pipe for _, pipe in nlp.components)
                earlier = takewhile(lambda p: not isinstance(p, AspectPipe), pipes)
                examples = parse_examples(examples, earlier)
            give_examples(self.model, examples)
            sample = [example.predicted for example in examples[:_SAMPLE_SIZE]]
        self._create_network(sample, source)

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        examples = list(examples)
        validate_examples(examples, f"{type(self).__name__}.update")
        losses = {} if losses is None else losses
        losses.setdefault(self.name, 0.0)
        docs = [example.predicted for example in examples]
        if not any(map(len, docs)):
            return losses
        if not get_shim(self.model).is_built:
            # Sourced components are not initialized.
            if self.exported is None:
                raise ValueError(f"Initialize '{self.name}' before updating it.")
            if not any(self._is_annotated(example.reference) for example in examples):
                self._report_missing_gold(is_fatal=False)
                return losses
            self._create_network(docs, self.exported)
        set_dropout_rate(self.model, drop)
        passages, windows = self._read_gold(examples)
        scores, backprop = self.model.begin_update(Queries(docs, passages))
        loss, d_scores = self._differentiate(scores, windows)
        backprop(d_scores)
        self.cfg["trained"] = True
        if sgd not in (None, False):
            self.finish_update(sgd)
        losses[self.name] += loss
        return losses

    def get_loss(
        self, examples: Iterable[Example], scores: Scores
    ) -> tuple[float, Any]:
        """Return the mean loss per passage, and its gradient."""
        return self._differentiate(scores, self._read_gold(list(examples))[1])

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        exported = self.exported.files if self.exported else None
        own = super().to_bytes(exclude=exclude)
        return srsly.msgpack_dumps(
            {"format": files.FORMAT_VERSION, "pipe": own, _EXPORTED: exported}
        )

    def from_bytes(self, bytes_data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        description = f"The saved '{self.name}'"
        with _explaining_damage(description):
            message = srsly.msgpack_loads(bytes_data)
            version = message["format"]
        files.check_format(version, description)
        with _explaining_damage(description):
            super().from_bytes(message["pipe"], exclude=exclude)
        if stored := message[_EXPORTED]:
            files.verify(stored, description)
        self.exported = open_model(stored) if stored else None
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        self.cfg["is_exported"] = self.exported is not None
        super().to_disk(path, exclude=exclude)
        stored = self.exported.files if self.exported else {}
        files.write_folder(stored, Path(path) / _EXPORTED)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        path = util.ensure_path(path)
        with _explaining_damage(str(path)):
            cfg = srsly.read_json(path / "cfg")
            version = cfg["format"]
        files.check_format(version, str(path))
        with _explaining_damage(str(path)):
            super().from_disk(path, exclude=exclude)
        is_exported = cfg.get("is_exported") or any(path.glob(f"{_EXPORTED}/*"))
        self.exported = (
            open_model(files.read_folder(path / _EXPORTED)) if is_exported else None
        )
        return self

    def _is_annotated(self, reference: Doc) -> bool:
        raise NotImplementedError

    def _sum_losses(
        self, scores: Scores, windows: Sequence[LabelledWindow]
    ) -> torch.Tensor:
        raise NotImplementedError

    def _differentiate(
        self, scores: Scores, windows: Sequence[LabelledWindow]
    ) -> tuple[float, Any]:
        if not scores:
            return 0.0, ()
        leaves = [tensor.clone().requires_grad_() for tensor in scores]
        loss = self._sum_losses(tuple(leaves), windows) / len(windows)
        return loss.item(), torch.autograd.grad(loss, leaves, materialize_grads=True)

    def _describe_gold(self) -> str:
        return f"labelled aspects in doc.spans['{self.gold_key}']"

    def _report_missing_gold(self, *, is_fatal: bool) -> None:
        message = (
            f"'{self.name}' found no gold {self.task} in the training Docs. "
            f"It looks for {self._describe_gold()}."
        )
        if is_fatal:
            raise ValueError(message)
        warnings.warn(f"{message} It keeps its weights.", stacklevel=3)

    def _has_new_labels(self) -> bool:
        return False

    def _create_network(self, sample: list[Doc], source: ExportedModel | None) -> None:
        if source is None:
            self.model.initialize(X=Queries(sample, []))
        else:
            weights.start_from(source, self.model, self.cfg["labels"])
        # Until the first update, an exported model answers faster and as well.
        self.cfg["trained"] = (
            source is not None and self.exported is None and not self._has_new_labels()
        )

    def _read_gold(
        self, examples: Sequence[Example]
    ) -> tuple[list[Passage], list[LabelledWindow]]:
        """Return the passages to train on, and the labels of each."""
        passages, windows = [], []
        for i, example in enumerate(examples):
            words = get_words(example.predicted)
            cut = cut_passages(i, words, None)
            labelled = label_windows(
                words,
                [passage.window for passage in cut],
                example.reference,
                self.gold_key,
                self.model.attrs.get("tags_opinions", False),
            )
            for passage, window in zip(cut, labelled, strict=True):
                tokens = passage.window.tokens
                passage.aspects = [
                    AspectResult(tokens[target.start], tokens[target.end - 1] + 1)
                    for target in window.targets
                ]
                if window.targets or self.task == "aspects":
                    passages.append(passage)
                    windows.append(window)
        return passages, windows

    def _analyze(
        self, texts: Sequence[list[str]], given: Sequence[Prediction]
    ) -> list[list[AspectResult]]:
        """Ask the exported model."""
        if self.exported is None or (
            self._has_new_labels() and not self.cfg["trained"]
        ):
            raise ValueError(
                f"'{self.name}' has no trained weights. The bundled ones need the "
                "default architecture and labels; for any other, train it first."
            )
        if self.vocab.lang not in ("en", "xx") and self.exported is get_bundled():
            warnings.warn(
                f"'{self.name}' is using the bundled model, which knows only "
                f"English, in a pipeline for '{self.vocab.lang}'.",
                stacklevel=2,
            )
        ops = self.model.ops
        on_gpu = ops.device_type == "gpu"
        return self.exported.analyze(
            texts,
            given,
            threshold=self.threshold,
            device=torch.device(f"cuda:{ops.device_id}" if on_gpu else "cpu"),
            remember=self.task != "sentiment",
        )

    def _store_aspects(self, doc: Doc, results: Sequence[AspectResult]) -> None:
        aspects = [doc[result.start : result.end] for result in results]
        annotations.set_aspects(doc, aspects, self.spans_key)
        for aspect, result in zip(aspects, results, strict=True):
            annotations.set_aspect_score(aspect, result.score)


@contextmanager
def _explaining_damage(description: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, KeyError, SafetensorError) as error:
        raise ValueError(
            f"{description} is damaged, or does not fit its config: {error}"
        ) from error


def get_words(doc: Doc) -> list[str]:
    return [token.text for token in doc]


def default_model(architecture: str) -> dict[str, Any]:
    """Return the config of a model that the bundled weights fit."""
    return {
        "@architectures": architecture,
        "tok2vec": {"@architectures": "spacy_absa.Transformer.v1"},
    }
