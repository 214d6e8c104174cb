"""Importing bundlebot's action registers it."""

try:
    from bundle_engine.actions import BundleLoop
except ModuleNotFoundError as error:
    raise SystemExit(
        f"bundlebot: this Python lacks {error.name}; start the action server with `bundlebot serve --only actions`"
    ) from error

__all__ = ["BundleLoop"]
