# Fan et al. 2019. spacy_absa/evaluation/tables.py describes this format.
needs: [vectors]
epochs: 12
measures: {spans_opinions_f: F1}
rows:
  - {name: Inward-LSTM, config: inward_lstm.cfg, runs: {towe-14lap: 1}}
  - {name: Outward-LSTM, config: outward_lstm.cfg, runs: {towe-14lap: 1}}
  - {name: IO-LSTM, config: io_lstm.cfg, runs: {towe-14lap: 1}}
  - name: IOG
    config: iog.cfg
    runs: {towe-14res: 1, towe-14lap: 3, towe-15res: 1, towe-16res: 1}
    published: {towe-14res: [80.02], towe-14lap: [71.35], towe-15res: [73.25], towe-16res: [81.69]}
  - name: IOG+CRF
    config: iog_crf.cfg
    runs: {towe-14lap: 1}
    published: {towe-14lap: [71.39]}
