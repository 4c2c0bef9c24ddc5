"""One interface, timed on a small input and on one ten times as large."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import perf_counter, process_time, thread_time
from typing import Any, Literal
from unittest import mock

from onnxruntime import InferenceSession

from interfaces.workbench import Workbench

SCALE = 10


@dataclass(frozen=True)
class Case:
    """What to time.

    size: the number of texts in the small input.
    run: is timed, on what `prepare` makes of the texts.
    is_warm: whether it runs once before it is timed, and thrice on the small input.
    """

    name: str
    unit: Literal["sentences", "reviews"]
    size: int
    run: Callable[[Any], object]
    prepare: Callable[[list[str]], Any] = list
    is_warm: bool = True


def measure(case: Case, bench: Workbench) -> dict[str, Any]:
    size = bench.scale(case.size)
    if case.is_warm:
        _time(case, bench, min(size, 10))
    smalls = [_time(case, bench, size) for _ in range(3 if case.is_warm else 1)]
    smalls.sort(key=lambda run: run["seconds_per_character"])
    small = smalls[len(smalls) // 2]
    large = _time(case, bench, SCALE * size)
    growth = SCALE * large["seconds_per_character"] / small["seconds_per_character"]
    return {
        "name": case.name,
        "unit": case.unit,
        "small": small,
        "large": large,
        "growth": growth,
    }


def _time(case: Case, bench: Workbench, size: int) -> dict[str, float]:
    texts = bench.take(case.unit, size)
    prepared = case.prepare(texts)
    gc.collect()
    with _timing_network() as calls:
        start, cpu_start = perf_counter(), process_time()
        case.run(prepared)
        seconds, cpu_seconds = perf_counter() - start, process_time() - cpu_start
    return {
        "size": size,
        "seconds": seconds,
        "seconds_per_character": seconds / sum(map(len, texts)),
        "network_share": sum(calls) / cpu_seconds,
    }


@contextmanager
def _timing_network() -> Iterator[list[float]]:
    """Collect the CPU seconds of each call into ONNX Runtime."""
    calls: list[float] = []
    run = InferenceSession.run

    def timed_run(*arguments: Any) -> Any:
        start = thread_time()
        outputs = run(*arguments)
        calls.append(thread_time() - start)
        return outputs

    with mock.patch.object(InferenceSession, "run", timed_run):
        yield calls
