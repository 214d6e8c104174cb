version: "3.1"

rules:
- rule: bundlebot_open_on_a_request
  steps:
  - intent: bundlebot_request
  - action: bundlebot_loop
  - active_loop: bundlebot_loop

# To act on a finished bundle, add your actions at the end of this rule. Rasa allows only one rule for that moment.
- rule: bundlebot_closed_add_your_actions_here
  steps:
  - action: bundlebot_loop
  - active_loop: null
