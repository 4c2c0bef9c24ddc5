# Wang et al. 2016. spacy_absa/evaluation/tables.py describes this format.
needs: [vectors]
epochs: 12
measures: {sentiment_acc: accuracy, sentiment_macro_f: macro-F1}
rows:
  - name: LSTM
    config: ae_lstm.cfg
    overrides: {components.aspect_sentiment.model.aspect_input: false}
    runs: {laptops: 1}
    published: {laptops: [66.5, null]}
  - name: AE-LSTM
    config: ae_lstm.cfg
    runs: {laptops: 1}
    published: {laptops: [68.9, null]}
  - name: AT-LSTM
    config: at_lstm.cfg
    runs: {laptops: 1}
  - name: ATAE-LSTM
    config: atae_lstm.cfg
    runs: {restaurants: 1, laptops: 3}
    published: {restaurants: [77.2, null], laptops: [68.7, null]}
  - name: ATAE-LSTM
    config: atae_lstm_categories.cfg
    measures: {category_sentiment_acc: accuracy, category_sentiment_macro_f: macro-F1}
    runs: {categories: 1}
    published: {categories: [84.0, null]}
  - name: Bundled transformer
    config: ../categories.cfg
    needs: []
    measures:
      category_sentiment_acc: accuracy
      category_sentiment_macro_f: macro-F1
      cats_micro_f: detection F1
    runs: {categories: 1}
