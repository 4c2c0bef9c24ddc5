"""Spreading batches over processes that each have the pipeline.

`nlp.pipe(n_process=...)` hangs if its reader stops early, as after a full disk or a
signal. It would also leave all the work on the Docs to the main process.
"""

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from spacy.language import Language

Batch = TypeVar("Batch")
Result = TypeVar("Result")

_worker_nlp: Language


def map_batches(
    work: Callable[[Language, Batch], Result],
    nlp: Language,
    batches: Iterable[Batch],
    n_process: int,
) -> Iterator[Result]:
    """Yield `work(nlp, batch)` for each batch, in order, reading few batches ahead."""
    if n_process == 1:
        yield from (work(nlp, batch) for batch in batches)
        return
    pool = ProcessPoolExecutor(n_process, initializer=_start_worker, initargs=(nlp,))
    pending: deque[Future[Result]] = deque()
    try:
        for batch in batches:
            pending.append(pool.submit(_work_on, work, batch))
            if len(pending) > 2 * n_process:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)
    except BrokenProcessPool as error:
        raise ChildProcessError(
            "A worker process died, perhaps for lack of memory. Lower --n-process."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(nlp: Language) -> None:
    global _worker_nlp
    _worker_nlp = nlp
    # Ctrl-C reaches every process, and the main one does the tidying up.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _work_on(work: Callable[[Language, Batch], Result], batch: Batch) -> Result:
    return work(_worker_nlp, batch)
