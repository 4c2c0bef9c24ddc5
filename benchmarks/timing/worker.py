"""One job for one tool, in a fresh process of that tool's environment.

Usage: python -m timing.worker JOB MODULE REQUEST.json REPLY.json
"""

import gc
import json
import re
import resource
import sys
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from statistics import median
from time import perf_counter
from types import ModuleType
from typing import Any

from timing.examples import Example
from timing.tools import Analyser, Settings

# Relative, because PyABSA finds checkpoints only under the working directory.
CHECKPOINT = Path("checkpoint")


def train(module: str, *, spacy_model: str, examples: list[Example]) -> None:
    # An interrupted run must not leave something that passes for a checkpoint.
    partial = Path("partial")
    _import(module).train(examples, partial, spacy_model)
    partial.rename(CHECKPOINT)


def tune(
    module: str, *, spacy_model: str, warm_up: list[str], texts: list[str]
) -> list[dict[str, Any]]:
    """Time each of the tool's candidate settings."""
    tool = _import(module)
    analyse = tool.load(CHECKPOINT, spacy_model)
    analyse(warm_up, **tool.CANDIDATES[0])
    gc.collect()
    return [
        {"settings": settings, **_timed(analyse, texts, settings)}
        for settings in tool.CANDIDATES
    ]


def measure(
    module: str,
    *,
    spacy_model: str,
    settings: Settings,
    warm_up: list[str],
    singles: list[str],
    workloads: dict[str, list[str]],
) -> dict[str, Any]:
    start = perf_counter()
    tool = _import(module)
    analyse = tool.load(CHECKPOINT, spacy_model)
    analyse(warm_up[:1], **settings)
    start_up = perf_counter() - start

    analyse(warm_up, **settings)
    # Importing leaves a full collection due, which would land in some timing.
    gc.collect()
    latency = median(_timed(analyse, [text], settings)["seconds"] for text in singles)
    return {
        "versions": {name: version(name) for name in tool.PACKAGES},
        "start_up_seconds": start_up,
        "latency_ms": 1000 * latency,
        **{
            name: {**_timed(analyse, texts, settings), "peak_mb": peak_megabytes()}
            for name, texts in workloads.items()
        },
    }


def _import(module: str) -> ModuleType:
    return import_module(f"timing.tools.{module}")


def _timed(analyse: Analyser, texts: list[str], settings: Settings) -> dict[str, float]:
    start = perf_counter()
    n_aspects = analyse(texts, **settings)
    return {"seconds": perf_counter() - start, "aspects": n_aspects}


def peak_megabytes() -> float:
    if sys.platform == "darwin":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    # On Linux, `ru_maxrss` starts from the parent's peak.
    (kibibytes,) = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(kibibytes) * 1024 / 1e6


if __name__ == "__main__":
    job_name, module_name, request, reply = sys.argv[1:]
    job = {"train": train, "tune": tune, "measure": measure}[job_name]
    result = job(module_name, **json.loads(Path(request).read_text()))
    Path(reply).write_text(json.dumps(result))
