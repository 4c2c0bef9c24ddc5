# Wang et al. 2016. spacy_absa/evaluation/tables.py describes this format.
needs: [vectors, parser]
epochs: 12
measures: {spans_aspects_f: aspect F1, unpaired_opinions_f: opinion F1}
config: rncrf.cfg
sets:
  rncrf-restaurants: {overrides: {components.aspect_extractor.model.window: 5}}
rows:
  - name: DT-RNN+SoftMax
    overrides:
      components.aspect_extractor.model.crf: false
      components.aspect_extractor.model.window: 1
    runs: {rncrf-laptops: 1}
    published: {rncrf-laptops: [66.11, 64.66]}
  - name: RNCRF-O
    overrides: {components.aspect_extractor.model.opinions: false}
    measures: {spans_aspects_f: aspect F1}
    runs: {rncrf-laptops: 1}
    published: {rncrf-laptops: [74.52]}
  - name: RNCRF
    runs: {rncrf-restaurants: 1, rncrf-laptops: 3}
    published: {rncrf-restaurants: [84.05, 80.93], rncrf-laptops: [76.83, 76.76]}
  - name: RNCRF+F
    config: rncrf_features.cfg
    overrides: {paths.lexicon: corpus/papers/opinion_lexicon.txt}
    runs: {rncrf-restaurants: 1, rncrf-laptops: 1}
    published: {rncrf-restaurants: [84.93, 84.11], rncrf-laptops: [78.42, 79.44]}
