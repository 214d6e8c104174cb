recipe: default.v1
assistant_id: helpdesk
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: CountVectorsFeaturizer
    analyzer: char_wb
    max_ngram: 3
  - name: LogisticRegressionClassifier
policies:
  - name: RulePolicy
