version: "3.1"

# The one intent that a host bot is given. The last examples are button presses that arrive after a bundle has closed.
nlu:
- intent: bundlebot_request
  examples: |
    - a weekend of camping for two under 200
    - camping trip under $150
    - I need a tent
    - I need everything for a home office
    - help me pick a set
    - help me put together a bundle
    - put together a starter kit for baking
    - what goes with this?
    - what goes well with these
    - what else do I need with it
    - I'm looking for a gift set for my sister
    - looking for running gear, budget 120
    - things for a child's birthday party
    - commuter kit under $200
    - my first snowboard setup
    - build me a bundle
    - make me a kit for the beach
    - can you recommend a set of products
    - recommend some games to buy together
    - suggest a bundle for a picnic
    - I want to buy gear for hiking
    - I'm setting up a new kitchen
    - shopping for a new puppy
    - everything I need to start painting
    - I'd like an outfit for a wedding for less than 300 euros
    - stuff for a movie night, max £40
    - get me supplies for a garden
    - a coffee set for about 80
    - start a new bundle
    - show my bundle
    - add a lamp to my bundle
    - bundlebot:3:y1
    - bundlebot:12:n2
    - bundlebot:7:done
    - bundlebot:25:p1
    - bundlebot:1:skip
