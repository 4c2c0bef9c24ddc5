"""The `spacy absa` commands. Each is a thin layer over the library."""

import typer
from spacy.cli import app as spacy_app

from spacy_absa.cli import analyze, topics
from spacy_absa.cli.convert import convert
from spacy_absa.cli.export import export

app = typer.Typer(
    name="absa", help="Aspect-based sentiment analysis.", no_args_is_help=True
)
spacy_app.add_typer(app)
app.command()(analyze.analyze)
app.command()(topics.topics)
app.command()(convert)
app.command()(export)
