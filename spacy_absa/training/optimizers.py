"""What the papers' configs need for training, and Thinc or spaCy lacks."""

from collections.abc import Callable
from typing import Any

from spacy.language import Language
from spacy.util import registry
from thinc.api import Optimizer, get_array_module

from spacy_absa.architectures.shim import get_shim


class AdaGrad(Optimizer):
    def __call__(
        self, key: Any, weights: Any, gradient: Any, *, lr_scale: float = 1.0
    ) -> tuple[Any, Any]:
        xp = get_array_module(weights)
        if key not in self.mom2:
            self.mom2[key] = xp.full_like(weights, self.eps**2)
        if self.L2:
            gradient += self.L2 * weights
        self.mom2[key] += xp.square(gradient)
        gradient /= xp.sqrt(self.mom2[key])
        gradient *= lr_scale * self.learn_rate
        weights -= gradient
        gradient.fill(0)
        return weights, gradient


@registry.optimizers("spacy_absa.AdaGrad.v1")
def make_adagrad(learn_rate: float = 0.01, L2: float = 0.0) -> Optimizer:
    return AdaGrad(learn_rate, L2=L2, eps=1e-6, use_averages=False)


@registry.callbacks("spacy_absa.pretrain_tree.v1")
def make_pretraining(
    n_epochs: int, component: str = "aspect_extractor"
) -> Callable[[Language, dict[str, Any]], None]:
    """For `training.before_update`: train RNCRF's tree without its CRF at first."""

    def before_update(nlp: Language, info: dict[str, Any]) -> None:
        network = get_shim(nlp.get_pipe(component).model).network  # type: ignore[attr-defined]
        network.is_pretraining.fill_(info["epoch"] < n_epochs)

    return before_update
