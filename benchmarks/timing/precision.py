"""Faster training for the peers. Nothing timed runs under it."""

import torch


def fast_training() -> torch.autocast:
    """Compute in bfloat16 where the processor has instructions for it."""
    native = torch.cpu.get_capabilities().get("avx512_bf16", False)
    # Cached casts would go stale when the context spans optimiser steps.
    return torch.autocast("cpu", torch.bfloat16, enabled=native, cache_enabled=False)
