"""Loading the HTML templates, in which every value is escaped."""

from collections.abc import Callable
from functools import cache
from typing import Any


@cache
def load_template(name: str, **filters: Callable[..., Any]) -> Any:
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("spacy_absa.reports"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(filters)
    return environment.get_template(name)
