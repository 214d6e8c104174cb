"""The local detector: which of a session's products form bundles, with no language model."""
