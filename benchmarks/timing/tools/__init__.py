"""A module per tool. Each can be imported only in that tool's environment.

A module defines:

- `CANDIDATES`: the settings to try. The fastest is the one timed.
- `PACKAGES`: the distributions whose versions are recorded.
- `load(checkpoint, spacy_model)`, which returns an `Analyser`.
- For a peer, `train(examples, output, spacy_model)`, which writes the checkpoint.
"""

from collections.abc import Callable

Settings = dict[str, int]
#: Takes texts and, as keywords, settings. Finds the aspects and their sentiments,
#: and returns how many there are.
Analyser = Callable[..., int]
