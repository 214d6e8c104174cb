version: "3.1"

rules:
- rule: bundlebot_open_on_a_request
  steps:
  - intent: bundlebot_request
  - action: bundlebot_loop
  - active_loop: bundlebot_loop

# This rule has no condition, so a rule of yours with `active_loop: bundlebot_loop` as its condition wins over it.
- rule: bundlebot_listen_once_closed
  steps:
  - action: bundlebot_loop
  - active_loop: null
