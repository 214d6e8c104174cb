"""AICL: named bundles from a browsing session or a request."""
