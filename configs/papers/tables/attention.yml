# Tang et al. 2019. spacy_absa/evaluation/tables.py describes this format.
needs: [vectors]
epochs: 20
measures: {sentiment_acc: accuracy, sentiment_macro_f: macro-F1}
sets:
  restaurants: {attention: {gamma: 0.5}}
  laptops: {attention: {gamma: 0.1}}
  twitter: {attention: {gamma: 0.1}}
rows:
  - name: MN
    config: memnet.cfg
    runs: &headline {restaurants: 1, laptops: 3, twitter: 1}
    published: {restaurants: [77.32, 65.88], laptops: [68.97, 63.28], twitter: [67.71, 66.17]}
  - name: MN+AS
    base: MN
    attention: {max_entropy: 3.0, n_epochs: 8}
    runs: *headline
    published: {restaurants: [78.75, 69.15], laptops: [70.53, 65.24], twitter: [69.64, 67.88]}
  - name: TNet
    config: tnet.cfg
    runs: {laptops: 1}
    published: {laptops: [76.54, 71.75]}
  - name: TNet-ATT
    config: tnet_att.cfg
    runs: *headline
    published: {restaurants: [80.32, 71.15], laptops: [76.06, 71.21], twitter: [77.46, 76.53]}
  - name: TNet-ATT+KT
    base: TNet-ATT
    attention: {supervision: none, n_epochs: 4}
    runs: {laptops: 1}
    published: {laptops: [76.06, 71.44]}
  - name: TNet-ATT+ASm
    base: TNet-ATT
    attention: {supervision: misleading, n_epochs: 12}
    runs: {laptops: 1}
    published: {laptops: [76.89, 72.39]}
  - name: TNet-ATT+ASa
    base: TNet-ATT
    attention: {supervision: active, n_epochs: 12}
    runs: {laptops: 1}
    published: {laptops: [77.34, 73.30]}
  - name: TNet-ATT+AS
    base: TNet-ATT
    attention: {n_epochs: 12}
    runs: *headline
    published: {restaurants: [81.53, 72.90], laptops: [77.62, 73.84], twitter: [78.61, 77.72]}
  # No results: these choose the checkpoint on the test set, as the paper's code does.
  - name: MN (flawed)
    config: memnet.cfg
    epochs: 50
    runs: {laptops-peek: 1, laptops-peek-leak: 1}
  - name: TNet-ATT (flawed)
    config: tnet_att.cfg
    epochs: 50
    runs:
      restaurants-peek: 1
      restaurants-peek-leak: 1
      laptops-peek: 1
      laptops-peek-leak: 1
      twitter-peek: 1
      twitter-peek-leak: 1
  - name: Bundled
    config: default_sentiment.cfg
    needs: []
    measures: {sentiment_acc: accuracy, sentiment_macro_f: macro-F1, dev_score: dev accuracy}
    runs: {laptops: 1}
  - name: Bundled+AS
    base: Bundled
    attention: {n_rounds: 3}
    runs: {laptops: 1}
