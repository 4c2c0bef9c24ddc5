"""A paper's table: the runs that it needs, and our figures beside the published ones.

A file in configs/papers/tables lists:

    measures: a title for each score
    needs: which of `paths.vectors` and `paths.parser` the configs have
    epochs: the most that a run takes, if it has not stopped improving before
    sets: by folder of the corpus, any `overrides` and `attention` settings
    rows: `name`, `config`, and `runs`: the number of seeds on each set. Optionally
        `overrides`, in which {set} stands for the set; `published` figures by set;
        `measures`, `needs` and `epochs` of its own; and a `base` row whose models it
        mines and trains again with the `attention` settings.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

import numpy as np
import srsly

_N_RESAMPLES = 10_000

Figures = dict[str, Any]


@dataclass
class Run:
    """base: the name of the run whose model this one starts from."""

    title: str
    corpus: str
    seed: int
    config: Path
    needs: list[str]
    overrides: dict[str, Any]
    measures: dict[str, str]
    published: list[float | None]
    base: str | None
    attention: dict[str, Any]

    @property
    def name(self) -> str:
        return _name_run(self.title, self.corpus, self.seed)


def list_runs(path: Path) -> Iterator[Run]:
    table: Any = srsly.read_yaml(path)
    rows = {row["name"]: row for row in table["rows"]}
    for own in table["rows"]:
        base = own.get("base")
        row = table | rows.get(base, {}) | {"published": {}} | own
        for corpus, n_seeds in row["runs"].items():
            of_set = table.get("sets", {}).get(corpus, {})
            overrides = {
                key: value.format(set=corpus) if isinstance(value, str) else value
                for key, value in row.get("overrides", {}).items()
            }
            if "epochs" in row:
                overrides["training.max_epochs"] = row["epochs"]
            for seed in range(n_seeds):
                yield Run(
                    title=row["name"],
                    corpus=corpus,
                    seed=seed,
                    config=path.parent.parent / row["config"],
                    needs=row["needs"],
                    overrides=of_set.get("overrides", {}) | overrides,
                    measures=row["measures"],
                    published=row["published"].get(corpus, []),
                    base=base and _name_run(base, corpus, seed),
                    attention=of_set.get("attention", {}) | row.get("attention", {}),
                )


def write_table(table: Path, metrics: Path, output: Path) -> None:
    """Write TABLE in Markdown, from its runs' files in METRICS."""
    runs = list(list_runs(table))
    columns = ["Model", "Set", "Runs", "Measure", "Ours", "Published"]
    if has_gains := any(run.base for run in runs):
        columns.append("Accuracy gain (95% interval)")
    lines = [columns, ["---"] * len(columns)]
    for (title, corpus), group in groupby(runs, lambda run: (run.title, run.corpus)):
        seeds = list(group)
        first, figures = seeds[0], [_read(metrics, run.name) for run in seeds]
        ours = [_average([f[key] for f in figures]) for key in first.measures]
        published = ["–" if x is None else f"{x:.1f}" for x in first.published] or ["–"]
        cells = map(" / ".join, (first.measures.values(), ours, published))
        lines.append([title, corpus, str(len(seeds)), *cells])
        if has_gains:
            bases = [_read(metrics, run.base) for run in seeds if run.base]
            lines[-1].append(_describe_gain(bases, figures) if bases else "")
    output.parent.mkdir(parents=True, exist_ok=True)
    text = "".join(f"| {' | '.join(cells)} |\n" for cells in lines)
    output.write_text(text, encoding="utf8")


def paired_bootstrap(
    before: Sequence[float], after: Sequence[float]
) -> tuple[float, float, float]:
    """Return the mean gain over instances, and the ends of its 95% interval."""
    gains = np.subtract(after, before)
    generator = np.random.default_rng(0)
    means = generator.choice(gains, (_N_RESAMPLES, len(gains))).mean(axis=1)
    low, high = np.percentile(means, [2.5, 97.5])
    return gains.mean(), low, high


def _describe_gain(before: Sequence[Figures], after: Sequence[Figures]) -> str:
    """Each instance counts once, with the share of the seeds that got it right."""
    old, new = (
        100 * np.mean([figures["is_right"] for figures in seeds], axis=0)
        for seeds in (before, after)
    )
    return "{:+.1f} ({:+.1f} to {:+.1f})".format(*paired_bootstrap(old, new))


def _average(scores: Sequence[float]) -> str:
    spread = f" ±{100 * stdev(scores):.1f}" if len(scores) > 1 else ""
    return f"{100 * fmean(scores):.1f}{spread}"


def _read(metrics: Path, name: str) -> Any:
    return srsly.read_json(metrics / f"{name}.json")


def _name_run(title: str, corpus: str, seed: int) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", title.lower())) + f".{corpus}.{seed}"
