"""Normalising, stemming, numbers and money, each once."""
