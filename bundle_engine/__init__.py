"""Conversational bundle recommendation. The names exported here are the public Python API."""

from typing import TYPE_CHECKING, Any

from bundle_engine.errors import BundlebotError

if TYPE_CHECKING:
    from bundle_engine.engine import Engine, Line, Move, Offer, Proposal, State

__all__ = ["BundlebotError", "Engine", "Line", "Move", "Offer", "Proposal", "State"]


def __getattr__(name: str) -> Any:
    # Loaded on first use: the action server and `bundlebot --help` must start before torch is imported.
    if name in __all__:
        from bundle_engine import engine

        return getattr(engine, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
