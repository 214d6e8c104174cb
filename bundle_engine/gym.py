"""Importing this registers the Gymnasium environment: `gymnasium.make("bundle_engine.gym:BundleMCR-v0", shop=DIR)`."""

import gymnasium

gymnasium.register(
    "BundleMCR-v0",
    entry_point="bundle_engine.dialogue.env:make_env",
    vector_entry_point="bundle_engine.dialogue.env:make_vector_env",
)
