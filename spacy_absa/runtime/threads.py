"""How many threads prediction may use."""

import multiprocessing
import os

import torch

_IMPORTING_PROCESS = os.getpid()


def claim_threads() -> int:
    """Return torch's thread count, after lowering it to one in a worker process.

    Workers share the cores already, and a forked one hangs in torch's thread pool.
    """
    if os.getpid() != _IMPORTING_PROCESS or multiprocessing.parent_process():
        torch.set_num_threads(1)
    return torch.get_num_threads()
