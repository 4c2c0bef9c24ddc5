"""The ABAE paper's evaluation: aspect identification and topic coherence."""

from pathlib import Path
from statistics import fmean
from typing import Annotated, Literal

import srsly
import typer
from topics.measures import NO_LABEL, Coherence, map_topics, score_labels
from topics.methods import N_WORDS, Fitted, list_methods
from topics.tasks import TASKS, Labelled, Task


def identify_aspects(
    fitted: Fitted, task: Task, gold: list[Labelled]
) -> dict[str, float]:
    if fitted.is_seeded:
        labels = {label: label for label in task.seeds}
    else:
        labels = map_topics(fitted.assign([text for text, _ in task.dev]), task.dev)
    topics = fitted.assign([text for text, _ in gold])
    predicted = [labels.get(topic, NO_LABEL) for topic in topics]
    return score_labels(predicted, gold, list(task.seeds))


def main(
    data: Path = Path("assets/data"),
    output: Path = Path("metrics/topics_quality.json"),
    task: Annotated[list[str] | None, typer.Option(help="Default: all.")] = None,
    method: Annotated[list[str] | None, typer.Option(help="Default: all.")] = None,
    split: Literal["dev", "test"] = "test",
    runs: Annotated[int, typer.Option(min=1, help="Number of random seeds.")] = 3,
    bertopic_sentences: Annotated[int, typer.Option(help="Its sample's size.")] = 4000,
) -> None:
    methods = list_methods(bertopic_sentences)
    if unknown := {*(task or ())} - {*TASKS} | {*(method or ())} - {*methods}:
        raise typer.BadParameter(f"{unknown} is not in {[*TASKS, *methods]}.")
    output.parent.mkdir(parents=True, exist_ok=True)
    results: dict[str, dict[str, list[dict[str, float]]]] = {}
    for task_name in task or TASKS:
        loaded = TASKS[task_name](data)
        gold, coherence = getattr(loaded, split), Coherence(loaded.train)
        typer.echo(f"{task_name}: {len(loaded.train)} train, {len(gold)} {split}")
        for name in method or methods:
            scores = []
            for seed in range(runs):
                fitted = methods[name](loaded, seed)
                scores.append(identify_aspects(fitted, loaded, gold))
                for n_words in (10, N_WORDS) if fitted.words else ():
                    scores[-1] |= coherence(fitted.words, n_words)
            means = (f"{key} {fmean(s[key] for s in scores):.2f}" for key in scores[0])
            typer.echo(f"  {name:18} {', '.join(means)}")
            results.setdefault(task_name, {})[name] = scores
            srsly.write_json(output, results)


if __name__ == "__main__":
    typer.run(main)
