"""Print the seconds that spaCy takes to start, and that spacy_absa adds to them."""

import json
from importlib import import_module
from importlib.metadata import distribution
from time import perf_counter

start = perf_counter()
spacy = import_module("spacy")
# `spacy.blank` imports every plugin. Ours goes last, and is charged to us.
import_module("spacy_transformers")
imported = perf_counter()
for plugin in distribution("spacy-absa").entry_points.select(group="spacy_factories"):
    plugin.load()
plugged_in = perf_counter()
nlp = spacy.blank("en")
blank = perf_counter()
nlp.add_pipe("aspect_sentiment")
nlp("The soup was cold.")
ours = perf_counter() - blank + plugged_in - imported
print(json.dumps([perf_counter() - start - ours, ours]))
