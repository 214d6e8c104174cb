"""Rasa's custom action: a tracker in, events and messages out. The decisions are `chat`'s."""

from bundle_engine.actions.loop import BundleLoop

__all__ = ["BundleLoop"]
