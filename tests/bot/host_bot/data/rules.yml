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
  - rule: start a bundle from slots
    steps:
      - intent: gift
      - action: action_plan_gift
      - action: bundlebot_loop
      - active_loop: bundlebot_loop
