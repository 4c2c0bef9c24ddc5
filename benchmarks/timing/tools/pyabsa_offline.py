"""PyABSA's names, imported with its calls to outside hosts switched off.

On import, PyABSA and its dependencies fetch notices and look for updates. They do
it with `requests.get`, carry on when that fails, and have no option to stop it.
"""

from typing import Any, NoReturn

import requests


def _refuse(url: str, *args: Any, **kwargs: Any) -> NoReturn:
    raise requests.ConnectionError(f"The benchmark does not let PyABSA fetch {url}")


requests.get = _refuse

from pyabsa import AspectTermExtraction as atepc  # noqa: E402
from pyabsa.tasks.AspectTermExtraction.dataset_utils.__lcf__.atepc_utils import (  # noqa: E402
    simple_split_text,
)
from pyabsa.tasks.AspectTermExtraction.instructor.atepc_instructor import (  # noqa: E402
    ATEPCTrainingInstructor,
)
from pyabsa.utils.file_utils.file_utils import save_model  # noqa: E402

__all__ = ["ATEPCTrainingInstructor", "atepc", "save_model", "simple_split_text"]
