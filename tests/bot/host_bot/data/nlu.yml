version: "3.1"
nlu:
  - intent: greet
    examples: |
      - hello
      - hi
      - good morning
  - intent: affirm
    examples: |
      - yes
      - the first one
      - that one
  - intent: hours
    examples: |
      - when do you open
      - what are your opening hours
      - are you open on Sunday
  - intent: track
    examples: |
      - where is my parcel
      - track my delivery
      - has my parcel been sent
  - intent: gift
    examples: |
      - surprise me
      - I want a surprise
  - intent: unanswered
    examples: |
      - tell me a joke
      - know any jokes
