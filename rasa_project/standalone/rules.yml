version: "3.1"

rules:
- rule: bundlebot_take_every_other_message
  steps:
  - or:
    - intent: bundlebot_answer
    - intent: bundlebot_steer
    - intent: bundlebot_show
    - intent: bundlebot_done
    - intent: bundlebot_help
    - intent: bundlebot_greet
  - action: bundlebot_loop
  - active_loop: bundlebot_loop
