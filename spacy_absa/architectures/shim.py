"""The bridge between Thinc and a torch network."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Self, cast

import safetensors.torch
import srsly
import torch
from thinc.api import Model, Optimizer, PyTorchShim
from thinc.util import get_torch_default_device
from torch import nn

from spacy_absa.checksums import dump_checked, load_checked
from spacy_absa.runtime.threads import claim_threads


class NetworkShim(PyTorchShim):
    """Holds a network that is built late, once the data has given its sizes.

    Unlike its parent, it stores no pickle, and leaves the network in evaluation
    mode, so that threads can share it.

    build: makes the network from the keyword arguments given to `create`.
    rate_scale: this network's learning rate, as a share of the optimizer's.
    """

    def __init__(
        self, build: Callable[..., nn.Module], rate_scale: float = 1.0
    ) -> None:
        super().__init__(None)
        self._build = build
        self._rate_scale = rate_scale

    @property
    def network(self) -> Any:
        return self._model

    @property
    def is_built(self) -> bool:
        return self._model is not None

    def create(self, **sizes: Any) -> nn.Module:
        """Start again with a new network."""
        self.cfg = sizes
        self._model = self._build(**sizes).to(get_torch_default_device()).eval()
        return self._model

    @contextmanager
    def running(self, is_train: bool) -> Iterator[Any]:
        """Give the network, in the mode for one forward pass."""
        claim_threads()
        if not is_train:
            with torch.no_grad():
                yield self._model
            return
        try:
            yield self._model.train()
        finally:
            self._model.eval()

    def finish_update(self, optimizer: Optimizer) -> None:
        if not self.is_built:
            return
        if self._rate_scale == 1:
            super().finish_update(optimizer)
            return
        # Thinc has one learning rate for all, so we take a part of its step.
        trained = [p for p in self._model.parameters() if p.grad is not None]
        before = [parameter.detach().clone() for parameter in trained]
        super().finish_update(optimizer)
        for parameter, old in zip(trained, before, strict=True):
            parameter.data = old.lerp_(parameter.data, self._rate_scale)

    def to_device(self, device_type: str, device_id: int) -> None:
        if self.is_built:
            super().to_device(device_type, device_id)

    def to_bytes(self) -> bytes:
        state = self._model.state_dict() if self.is_built else {}
        weights = {name: tensor.cpu().contiguous() for name, tensor in state.items()}
        return dump_checked(
            {
                "sizes": srsly.json_dumps(self.cfg),
                "weights": safetensors.torch.save(weights),
            }
        )

    def from_bytes(self, bytes_data: bytes) -> Self:
        message = load_checked(bytes_data)
        self._model, self.cfg = None, {}
        if not (sizes := srsly.json_loads(message["sizes"])):
            return self
        weights = safetensors.torch.load(message["weights"])
        network = self.create(**sizes)
        if network.state_dict() and not weights:
            # 0.1.0 could store an unbuilt network with an earlier one's sizes.
            self._model, self.cfg = None, {}
            return self
        try:
            network.load_state_dict(weights)
        except RuntimeError as error:
            raise ValueError(
                "The saved weights do not fit the architecture in the config."
            ) from error
        return self


def get_shim(model: Model) -> NetworkShim:
    return cast(NetworkShim, model.shims[0])
