"""Where each tool lives, and how to install it and run a job there."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from timing.examples import Example
from timing.worker import CHECKPOINT

BENCHMARKS = Path(__file__).resolve().parents[1]


@dataclass(frozen=True)
class Tool:
    name: str
    #: Its module in `timing.tools`.
    module: str
    #: What to install. Without any, the tool runs in this interpreter.
    requirements: tuple[str, ...] = ()
    needs_tagger: bool = False

    @property
    def is_peer(self) -> bool:
        return bool(self.requirements)


OURS = Tool("spacy_absa", "ours")
TOOLS = (
    OURS,
    Tool("setfit", "setfit_absa", ("setfit[absa]==1.2.0",), needs_tagger=True),
    # update-checker 1.0 dropped a function that PyABSA imports.
    Tool("pyabsa", "pyabsa_atepc", ("pyabsa==2.4.2", "update-checker<1")),
)


class Environment:
    """A tool's folder in the cache: interpreter, checkpoint and logs."""

    def __init__(self, tool: Tool, work: Path, spacy_model: str) -> None:
        self.tool = tool
        self.work = work.resolve()
        self.folder = self.work / tool.name
        self.folder.mkdir(parents=True, exist_ok=True)
        self.venv = self.folder / "venv"
        self.python = self.venv / "bin/python" if tool.is_peer else sys.executable
        # Jobs run in the tool's folder, where a relative path would be lost.
        path = Path(spacy_model)
        self.spacy_model = str(path.resolve()) if path.exists() else spacy_model

    def prepare(self, examples: list[Example]) -> None:
        """Install and train a peer, unless an earlier run has."""
        if not self.tool.is_peer:
            return
        self._install()
        if self.tool.needs_tagger and not Path(self.spacy_model).exists():
            self._download_tagger()
        if not (self.folder / CHECKPOINT).exists():
            self.run("train", examples=examples)

    def run(self, job: str, **arguments: Any) -> Any:
        """Run a job of `timing.worker`, and return its result."""
        variables = {
            "PYTHONPATH": str(BENCHMARKS),
            "HF_HUB_CACHE": str(self.work / "huggingface"),
            "CUDA_VISIBLE_DEVICES": "",
        }
        if job != "train":
            # Keeps the network out of start-up times.
            variables["HF_HUB_OFFLINE"] = "1"
        with TemporaryDirectory() as scratch:
            request, reply = Path(scratch, "request.json"), Path(scratch, "reply.json")
            request.write_text(
                json.dumps({"spacy_model": self.spacy_model, **arguments})
            )
            worker = ["-m", "timing.worker", job, self.tool.module, request, reply]
            self._call(job, self.python, *worker, **variables)
            return json.loads(reply.read_text())

    def _install(self) -> None:
        # The peers get the release of torch that spacy_absa has.
        torch = f"torch=={version('torch').partition('+')[0]}"
        requirements = [torch, *self.tool.requirements]
        record = self.venv / "requirements.txt"
        if record.exists() and record.read_text().split() == requirements:
            return
        self._call("venv", sys.executable, "-m", "venv", self.venv)
        self._call("install", self.python, "-m", "pip", "install", *requirements)
        record.write_text("\n".join(requirements))

    def _download_tagger(self) -> None:
        if not any(self.venv.glob(f"lib/*/site-packages/{self.spacy_model}")):
            self._call(
                "download", self.python, "-m", "spacy", "download", self.spacy_model
            )

    def _call(self, step: str, *command: str | Path, **variables: str) -> None:
        print(f"{self.tool.name}: {step}", file=sys.stderr)
        log = self.folder / f"{step}.log"
        with log.open("w") as output:
            process = subprocess.run(
                command,
                cwd=self.folder,
                env=os.environ | variables,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        if process.returncode:
            ending = "\n".join(log.read_text(errors="replace").splitlines()[-10:])
            raise SystemExit(f"{ending}\n\n{self.tool.name}: {step} failed. See {log}")
