version: "3.1"
rules:
  - rule: greet
    steps:
      - intent: greet
      - action: utter_greet
  - rule: hours
    steps:
      - intent: hours
      - action: utter_hours
  - rule: track
    steps:
      - intent: track
      - action: action_track
      - action: utter_parcel

  # The two rules that docs/existing-bots.md shows.
  - rule: start a bundle from slots
    steps:
      - intent: gift
      - action: action_plan_gift
      - action: bundlebot_loop
      - active_loop: bundlebot_loop
  - rule: read the finished bundle
    condition:
      - active_loop: bundlebot_loop
    steps:
      - action: bundlebot_loop
      - active_loop: null
      - action: utter_result
