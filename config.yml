recipe: default.v1
assistant_id: bundlebot
language: en

importers:
- name: MultiProjectImporter
imports:
- rasa_project/skill
- rasa_project/standalone
- rasa_project/tests

# The intent is only a hint, and products are found by the action server, so a light pipeline is enough.
pipeline:
- name: WhitespaceTokenizer
- name: CountVectorsFeaturizer
- name: CountVectorsFeaturizer
  analyzer: char_wb
  min_ngram: 2
  max_ngram: 4
- name: LogisticRegressionClassifier
  random_state: 0

policies:
- name: RulePolicy
  # Whatever no rule answers goes to bundlebot, which always has a reply.
  core_fallback_action_name: bundlebot_loop
