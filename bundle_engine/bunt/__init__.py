"""Bunt: the network that picks when to ask and what to offer, and its training."""
