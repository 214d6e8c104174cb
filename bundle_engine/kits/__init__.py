"""Occasions, kits.yml, and filling a set within a budget."""
