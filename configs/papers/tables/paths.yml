# Yin et al. 2016. spacy_absa/evaluation/tables.py describes this format.
needs: [parser]
epochs: 10
measures: {spans_aspects_f: F1}
config: path_embedding_crf.cfg
rows:
  - name: W
    overrides:
      paths.embeddings: &pretrained training/paths/{set}-pretrained.safetensors
      components.aspect_extractor.model.features: W
    runs: {rncrf-laptops: 1}
  - name: W+L
    overrides: {paths.embeddings: *pretrained, components.aspect_extractor.model.features: W+L}
    runs: {rncrf-laptops: 1}
  - name: W+D
    overrides: {paths.embeddings: *pretrained, components.aspect_extractor.model.features: W+D}
    runs: {rncrf-laptops: 1}
  - name: W+L+D
    overrides: {paths.embeddings: *pretrained}
    runs: {rncrf-restaurants: 1, rncrf-laptops: 3}
    published: &published {rncrf-restaurants: [84.31], rncrf-laptops: [74.68]}
  - name: W+L+D from scratch
    overrides: {paths.embeddings: "training/paths/{set}-scratch.safetensors"}
    runs: {rncrf-restaurants: 1, rncrf-laptops: 1}
    published: *published
