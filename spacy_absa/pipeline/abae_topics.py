"""The `abae_topics` component: what a corpus is about, without labels."""

import threading
import warnings
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Self

from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.tokens import Doc
from spacy.training import Example, validate_examples, validate_get_examples
from thinc.api import Model, Optimizer
from tqdm import tqdm

from spacy_absa.annotations import ASPECTS, set_topics
from spacy_absa.architectures.abae import TopicScores
from spacy_absa.extensions import check_extensions
from spacy_absa.topics import catalog
from spacy_absa.topics.corpus import Corpus, make_docs, read_corpus, shuffle_texts
from spacy_absa.topics.fitting import Fitting, start_from_seeds
from spacy_absa.topics.labelling import DocTopics, label_docs
from spacy_absa.topics.model import TopicModel
from spacy_absa.topics.settings import Settings
from spacy_absa.topics.space import LEARNERS, Source
from spacy_absa.topics.storage import pack, unpack
from spacy_absa.topics.words import Words

_FILE_NAME = "topics.msgpack"
#: Shared by all components, because a lock of their own could not be pickled.
_STARTING = threading.Lock()


@Language.factory(
    "abae_topics",
    assigns=["doc._.topics", "span._.topic"],
    default_config={
        "model": {"@architectures": "spacy_absa.ABAE.v1"},
        "seeds": None,
        "n_topics": None,
        "vectors": ["reviews", "encoder", "cooccurrence"],
        "things_only": True,
        "threshold": 0.15,
        "spans_key": ASPECTS,
        "steps": 100,
        "batch_size": 128,
        "learn_rate": 0.003,
        "max_sentences": 200_000,
        "random_seed": 0,
    },
    default_score_weights={"topic_similarity": 1.0},
)
def make_abae_topics(
    nlp: Language,
    name: str,
    model: Model,
    seeds: dict[str, list[str]] | None,
    n_topics: int | None,
    vectors: list[Source],
    things_only: bool,
    threshold: float,
    spans_key: str,
    steps: int,
    batch_size: int,
    learn_rate: float,
    max_sentences: int,
    random_seed: int,
) -> "AbaeTopics":
    settings = Settings(
        seeds=seeds or {},
        n_topics=n_topics,
        vectors=vectors,
        things_only=things_only,
        threshold=threshold,
        spans_key=spans_key,
        steps=steps,
        batch_size=batch_size,
        learn_rate=learn_rate,
        max_sentences=max_sentences,
        random_seed=random_seed,
    )
    return AbaeTopics(nlp, model, name, settings=settings)


class AbaeTopics(TrainablePipe):
    """Groups sentences and aspects into topics (ABAE: He et al., ACL 2017).

    `Settings` describes the options, and `build_abae` those of the network.

    >>> import spacy
    >>> nlp = spacy.blank("en")
    >>> seeds = {"Price": ["price", "cost"], "Staff": ["staff", "waiter"]}
    >>> _ = nlp.add_pipe("abae_topics", config={"seeds": seeds})
    >>> nlp("The waitress was rude.")._.topics
    {'Staff': 1.0}
    """

    def __init__(
        self, nlp: Language, model: Model, name: str, *, settings: Settings
    ) -> None:
        super().__init__(nlp.vocab, model, name)
        check_extensions("topics", "topic")
        self.nlp = nlp
        self.settings = settings
        self._topic_model: TopicModel | None = None
        # Kept after `initialize`, to describe the topics that `update` moves.
        self._fitting: Fitting | None = None
        self._has_moved = False

    @property
    def labels(self) -> tuple[str, ...]:
        """The topics' names."""
        if self._topic_model is None:
            return tuple(self.settings.seeds)
        return tuple(dict.fromkeys(part.name for part in self._topic_model.parts))

    @property
    def topics(self) -> list[catalog.Topic]:
        """Each topic's name, top words, most typical sentences and share."""
        self._refresh_descriptions()
        return catalog.combine(self._require_topics().parts)

    def fit(
        self,
        texts: Iterable[str | Doc],
        *,
        nlp: Language | None = None,
        progress: bool = True,
    ) -> Self:
        """Find the topics of `texts`, replacing earlier topics and their names.

        Aspects keep the topics on things rather than on praise or blame. They come
        from the Docs, or else from running the earlier components on a sample.

        nlp: the pipeline that this component has been sourced into.
        """
        self._move_to(nlp)
        show = partial(tqdm, disable=not progress, leave=False)
        corpus = self._read(texts, partial(show, desc="Reading", unit="text"))
        fitting = self._start(corpus)
        fitting.train(show(fitting.plan_steps(), desc="Fitting topics", unit="step"))
        fitting.describe()
        fitting.name_free_topics()
        return self

    def rename(self, old: str, new: str) -> None:
        self.merge([old], new)

    def merge(self, names: Sequence[str], name: str | None = None) -> None:
        """Make several topics one, called `name` or else like the first of them."""
        if isinstance(names, str) or not names:
            raise ValueError(f"merge takes a list of topic names, not {names!r}.")
        model = self._require_topics()
        new_name = names[0] if name is None else name
        model.parts = catalog.rename(model.parts, names, new_name)

    def predict(self, docs: Iterable[Doc]) -> list[DocTopics]:
        return label_docs(docs, self._require_topics(), self.settings)

    def set_annotations(self, docs: Iterable[Doc], found: list[DocTopics]) -> None:
        for doc, topics in zip(docs, found, strict=True):
            sentences = topics.sentences if doc.has_annotation("SENT_START") else []
            spans = [(doc[r.start : r.stop], t) for r, t in sentences + topics.aspects]
            set_topics(doc, topics.shares(), spans)

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
    ) -> None:
        """Learn the word vectors, then place and name the topics."""
        validate_get_examples(get_examples, "AbaeTopics.initialize")
        self._move_to(nlp)
        corpus = self._read(example.reference for example in get_examples())
        # A bare `nlp.initialize()` passes a text without content words.
        if corpus.sentences:
            self._fitting = self._start(corpus)
            self._fitting.describe()
            self._fitting.name_free_topics()

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        """Learn from the examples' text. ABAE has no dropout, so `drop` is unused."""
        validate_examples(examples, "AbaeTopics.update")
        losses = {} if losses is None else losses
        losses.setdefault(self.name, 0.0)
        batch = self._require_topics().make_batch(self._sentences(examples))
        if batch is not None:
            scores, backprop = self.model.begin_update(batch)
            loss, d_loss = self.get_loss(examples, scores)
            backprop(d_loss)
            if sgd:
                self.finish_update(sgd)
            losses[self.name] += loss
            self._has_moved = self._require_topics().is_fitted = True
        return losses

    def get_loss(
        self, examples: Iterable[Example], scores: TopicScores
    ) -> tuple[float, float]:
        return scores.loss, 1.0

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        """Return the mean cosine of a sentence with its topic."""
        sentences = self._sentences(examples)
        _, cosines = self._require_topics().assign(sentences, self.settings.threshold)
        return {"topic_similarity": float(cosines.mean()) if sentences else None}

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        self._refresh_descriptions()
        model = None if "model" in exclude else self._topic_model
        return pack({"model": model and model.to_state()})

    def from_bytes(self, bytes_data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        state = unpack(bytes_data)["model"]
        if state is None or "model" in exclude:
            return self
        if self.settings.seeds and self.settings.seeds != state["seeds"]:
            if not state["is_fitted"]:
                return self
            message = (
                f"'{self.name}' was fitted with other seeds than those in its config. "
                "The new seeds take effect when you call fit(texts)."
            )
            warnings.warn(message, stacklevel=2)
        self._topic_model = TopicModel.from_state(self.model, self.vocab, state)
        self._fitting = None
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        Path(path, _FILE_NAME).write_bytes(self.to_bytes(exclude=exclude))

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        file = Path(path, _FILE_NAME)
        try:
            return self.from_bytes(file.read_bytes(), exclude=exclude)
        except ValueError as error:
            raise ValueError(f"Cannot load {file}. {error}") from error

    def _move_to(self, nlp: Language | None) -> None:
        # spaCy does not tell a component when another pipeline sources it.
        if nlp is not None:
            self.nlp, self.vocab = nlp, nlp.vocab

    def _read(self, texts: Iterable[str | Doc], track: Callable = iter) -> Corpus:
        key = self.settings.spans_key
        shuffled = track(shuffle_texts(texts, self.settings.random_seed))
        docs = make_docs(shuffled, self.nlp, self, key)
        return read_corpus(docs, key, self.settings.max_sentences)

    def _sentences(self, examples: Iterable[Example]) -> list[Words]:
        docs = (example.predicted for example in examples)
        return read_corpus(docs, self.settings.spans_key).sentences

    def _start(self, corpus: Corpus) -> Fitting:
        fitting = Fitting.start(self.model, self.vocab, corpus, self.settings)
        self._topic_model, self._fitting = fitting.model, None
        return fitting

    def _refresh_descriptions(self) -> None:
        if self._fitting is not None and self._has_moved:
            self._fitting.describe()
            self._has_moved = False

    def _require_topics(self) -> TopicModel:
        if self._topic_model is None:
            with _STARTING:
                self._topic_model = self._topic_model or self._start_from_seeds()
        return self._topic_model

    def _start_from_seeds(self) -> TopicModel:
        if not self.settings.seeds or set(self.settings.vectors) <= set(LEARNERS):
            raise ValueError(
                f"'{self.name}' has no topics yet. Call "
                f"nlp.get_pipe('{self.name}').fit(texts), or add it with seeds and "
                "pretrained vectors: config={'seeds': {'Price': ['price', 'cost']}}."
            )
        return start_from_seeds(self.model, self.vocab, self.settings)
