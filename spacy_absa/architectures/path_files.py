"""The file that holds word and dependency-path embeddings."""

import json
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from torch import Tensor

from spacy_absa.networks.paths import PathEmbeddings
from spacy_absa.versions import check_version

FORMAT_VERSION = 1


def write(embeddings: PathEmbeddings, path: Path) -> None:
    sizes = {
        "words": list(embeddings.words),
        "relations": list(embeddings.relations),
        "width": embeddings.width,
    }
    metadata = {"version": str(FORMAT_VERSION), "sizes": json.dumps(sizes)}
    path.parent.mkdir(parents=True, exist_ok=True)
    save_file(embeddings.state_dict(), path, metadata)


def read(path: Path) -> tuple[dict[str, Any], dict[str, Tensor]]:
    """Return the arguments and the weights of a `PathEmbeddings`."""
    try:
        with safe_open(path, "pt") as file:
            metadata = file.metadata() or {}
            check_version(int(metadata["version"]), FORMAT_VERSION, str(path))
            weights = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
            return json.loads(metadata["sizes"]), weights
    except (SafetensorError, KeyError) as error:
        raise ValueError(f"{path} is damaged, or holds no path embeddings.") from error
