"""The one error that bundlebot raises on purpose."""


class BundlebotError(ValueError):
    """Bad input or a bad set-up. The message is one line: what is wrong, where, and what to do."""
