"""Bunt, its baselines and its ablations, scored against simulated shoppers."""
