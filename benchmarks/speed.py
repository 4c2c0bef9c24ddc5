"""Time spacy_absa beside SetFit ABSA and PyABSA, and through each interface."""

import argparse
import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from interfaces.run import GROUPS, START_UP, format_interfaces, time_interfaces
from interfaces.workbench import Workbench
from timing.environments import BENCHMARKS, TOOLS, Environment
from timing.inputs import Inputs, read_inputs
from timing.report import build_report, describe_machine, format_report

PEERS = "peers"


def main() -> None:
    args = parse_arguments()
    try:
        inputs = read_inputs(args.data, args.fraction)
    except FileNotFoundError as error:
        raise SystemExit(
            f"{error.filename} is missing. Point --data at the project's data."
        ) from None
    report = {"machine": describe_machine()}
    if PEERS in args.only:
        report = compare_tools(args, inputs)
        print(format_report(report))
    with TemporaryDirectory() as folder:
        bench = Workbench(
            args.data, Path(folder), args.fraction, args.spacy_model, args.vectors
        )
        report["interfaces"] = time_interfaces(bench, args.only)
    output = args.output or args.work / "speed.json"
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_text(json.dumps(report, indent=2) + "\n")
    print(format_interfaces(report["interfaces"]))
    print(f"Wrote {output}")


def compare_tools(args: argparse.Namespace, inputs: Inputs) -> dict[str, Any]:
    environments = [
        Environment(tool, args.work, args.spacy_model)
        for tool in TOOLS
        if tool.name in args.tools
    ]
    for environment in environments:
        environment.prepare(inputs.training)
    machine = describe_machine()
    measurements = {env.tool.name: measure(env, inputs) for env in environments}
    return build_report(machine, inputs, measurements)


def measure(environment: Environment, inputs: Inputs) -> dict[str, Any]:
    # Tuning has a process of its own, so that the settings which lose do not count
    # towards peak memory. It also leaves the tool's files in the disk cache.
    trials = environment.run("tune", warm_up=inputs.warm_up, texts=inputs.tuning)
    settings = min(trials, key=lambda trial: trial["seconds"])["settings"]
    # The peers would truncate whole reviews.
    reviews = inputs.review_sentences if environment.tool.is_peer else inputs.reviews
    measured = environment.run(
        "measure",
        settings=settings,
        warm_up=inputs.warm_up,
        singles=inputs.singles,
        workloads={"sentences": inputs.sentences, "reviews": reviews},
    )
    return {"settings": settings, **measured, "trials": trials}


def parse_arguments() -> argparse.Namespace:
    names = [tool.name for tool in TOOLS]
    parts = [PEERS, START_UP, *GROUPS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--only", nargs="+", choices=parts, default=parts, help="default: all"
    )
    parser.add_argument(
        "--data",
        type=Path,
        default=BENCHMARKS.parent / "assets/data",
        help="the project's data (default: assets/data)",
    )
    parser.add_argument(
        "--work",
        type=Path,
        default=BENCHMARKS / ".cache",
        help="peers' environments and checkpoints (default: benchmarks/.cache)",
    )
    parser.add_argument(
        "--tools", nargs="+", choices=names, default=names, help="default: all"
    )
    parser.add_argument(
        "--spacy-model",
        default="en_core_web_sm",
        help="a pipeline with a tagger and a parser (default: %(default)s)",
    )
    parser.add_argument(
        "--vectors",
        default="en_core_web_lg",
        help="a pipeline with word vectors, for the papers (default: %(default)s)",
    )
    parser.add_argument(
        "--fraction",
        type=float,
        default=1.0,
        help="the share of the texts to use, for a quick check (default: 1)",
    )
    parser.add_argument("--output", type=Path, help="default: speed.json under --work")
    args = parser.parse_args()
    if not 0 < args.fraction <= 1:
        parser.error("--fraction must be above 0 and at most 1")
    return args


if __name__ == "__main__":
    main()
