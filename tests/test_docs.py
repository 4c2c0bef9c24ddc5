"""The manual's examples run, and its names and links are real."""

import inspect
import pkgutil
import re
import shlex
import shutil
import tomllib
from pathlib import Path

import pytest
import srsly
import typer
from spacy.cli import app
from typer.testing import CliRunner

import spacy_absa.cli

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
PAGES += [ROOT / "benchmarks/README.md", ROOT / "spacy_absa/bundled/README.md"]
#: These need a trained model or Spark, and run with the tests that have one.
RUN_ELSEWHERE = {"categories.md", "spark.md"}


def list_commands(page):
    """Return the arguments of each `spacy` line in the page's shell blocks."""
    blocks = re.findall(r"```sh\n(.*?)```", page.read_text("utf8"), re.S)
    lines = "".join(blocks).replace("\\\n", " ").splitlines()
    commands = [shlex.split(line, comments=True) for line in lines]
    return [arguments for program, *arguments in commands if program == "spacy"]


@pytest.fixture
def in_copy(tmp_path, monkeypatch):
    (tmp_path / "assets").mkdir()
    for name in ("reviews.csv", "seeds.yml"):
        shutil.copy(ROOT / "assets" / name, tmp_path / "assets")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "name",
    [
        str(page.relative_to(ROOT))
        for page in sorted(PAGES)
        if "```python" in page.read_text("utf8") and page.name not in RUN_ELSEWHERE
    ],
)
def test_examples_run(name, run_examples, in_copy):
    run_examples(name)


@pytest.mark.parametrize("name", ["analyze.md", "topics.md"])
def test_commands_run(name, in_copy):
    commands = [c for c in list_commands(ROOT / "docs" / name) if c[0] == "absa"]
    assert commands
    for arguments in commands:
        result = CliRunner().invoke(app, arguments)
        assert result.exit_code == 0, result.output


def test_commands_that_train_name_real_steps_and_options(monkeypatch):
    monkeypatch.chdir(ROOT)
    project = srsly.read_yaml("project.yml")
    steps = {*project["workflows"], *(step["name"] for step in project["commands"])}
    for arguments in (c for page in PAGES for c in list_commands(page)):
        if arguments[:2] == ["project", "run"]:
            assert arguments[2] in steps
            assert set(re.findall(r"--vars\.(\w+)", str(arguments))) <= set(
                project["vars"]
            )
        elif arguments[0] in ("absa", "train"):
            command = typer.main.get_command(app)
            while hasattr(command, "commands"):
                command = command.commands[arguments.pop(0)]
            command.make_context(command.name, arguments)


def test_the_reference_is_complete_and_true():
    reference = (ROOT / "docs/api.md").read_text("utf8")
    signatures = dict(re.findall(r"\| `(spacy_absa\.[\w.]+)\((.*?)\)`", reference))
    assert {f"spacy_absa.{name}" for name in spacy_absa.__all__} <= signatures.keys()
    for name, arguments in signatures.items():
        if ".spark." not in name:
            parameters = inspect.signature(pkgutil.resolve_name(name)).parameters
            assert re.findall(r"\w+", arguments) == list(parameters)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf8"))["project"]
    for group in project["entry-points"].keys() - {"spacy_cli"}:
        for name in project["entry-points"][group]:
            assert f"`{name}`" in reference
    for name in typer.main.get_command(spacy_absa.cli.app).commands:
        assert f"`spacy absa {name}`" in reference


def test_links_lead_to_files_and_headings():
    for page in PAGES:
        links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf8"))
        for file, anchor in links:
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name} links to {file}"
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf8").lower())
                anchors = [
                    re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings
                ]
                assert anchor in anchors, f"{page.name} links to {file}#{anchor}"
