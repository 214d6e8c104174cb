version: "3.1"

# rasa test core --stories rasa_project/tests
stories:
- story: a request opens the loop, which keeps every message until the shopper is done
  steps:
  - user: a weekend of camping for two under 200
    intent: bundlebot_request
  - action: bundlebot_loop
  - active_loop: bundlebot_loop
  - user: that's all
    intent: bundlebot_done
  - action: bundlebot_loop
  - active_loop: null

- story: a greeting opens the loop too
  steps:
  - user: hello
    intent: bundlebot_greet
  - action: bundlebot_loop
  - active_loop: bundlebot_loop
