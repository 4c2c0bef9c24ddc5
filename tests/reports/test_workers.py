import multiprocessing
import os
from itertools import count, islice

import pytest

from spacy_absa.reports.workers import map_batches

# A spawned worker could not import this module's functions.
pytestmark = pytest.mark.skipif(
    multiprocessing.get_all_start_methods()[0] != "fork", reason="workers do not fork"
)


def repeat(_, number):
    # More than a pipe holds, so a worker blocks unless its result is read.
    return [number] * 100_000


def die(*_):
    os._exit(1)


def test_results_come_in_order_and_the_reader_can_stop_early():
    earlier = set(multiprocessing.active_children())
    results = map_batches(repeat, None, count(), n_process=2)
    assert [result[0] for result in islice(results, 20)] == list(range(20))
    results.close()
    assert set(multiprocessing.active_children()) <= earlier


def test_a_dead_worker_is_an_error():
    with pytest.raises(ChildProcessError, match="--n-process"):
        list(map_batches(die, None, range(3), n_process=2))
