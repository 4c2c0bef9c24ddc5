"""Moving weights between exported models and components that can be trained."""

from collections.abc import Sequence

from spacy.language import Language
from spacy.pipeline import TrainablePipe
from thinc.api import Model

from spacy_absa.architectures import transformer
from spacy_absa.architectures.heads import create_head
from spacy_absa.runtime import files
from spacy_absa.runtime.exported import ExportedModel, get_bundled


def embeds_bundled_encoder(model: Model) -> bool:
    tok2vec = model.get_ref("tok2vec")
    return tok2vec.name == transformer.LAYER_NAME and not tok2vec.attrs["pretrained"]


def get_fitting_bundle(model: Model) -> ExportedModel | None:
    """Return the bundled model, if it has weights for this model's head."""
    bundled, sizes = get_bundled(), model.attrs["sizes"]
    return bundled if sizes and sizes.items() <= vars(bundled.config).items() else None


def find_transformer(pipe: TrainablePipe, nlp: Language | None) -> Model | None:
    """Return our own transformer layer, if the component has or listens to one."""
    candidates = [pipe.model.get_ref("tok2vec")]
    for _, other in nlp.components if nlp else ():
        if pipe.name in getattr(other, "listening_components", ()):
            candidates.append(other.model)  # type: ignore[attr-defined]
    return next((m for m in candidates if m.name == transformer.LAYER_NAME), None)


def start_from(source: ExportedModel, model: Model, labels: Sequence[str]) -> None:
    """Give a component's model the source's weights, as floats.

    labels: the component's sentiments. One that the source lacks starts untrained.
    """
    joint = files.read_network(source.files)
    tok2vec = model.get_ref("tok2vec")
    if tok2vec.name == transformer.LAYER_NAME:
        transformer.load_encoder(tok2vec, joint.encoder, source.tokenizer)
    head = create_head(model, joint.encoder.width)
    state = joint.get_head(model.attrs["task"]).state_dict()
    for name, fresh in head.state_dict().items():
        if name.startswith("sentiment.logits."):
            for row, label in enumerate(labels):
                if label in source.config.labels:
                    fresh[row] = state[name][source.config.labels.index(label)]
            state[name] = fresh
    head.load_state_dict(state)
