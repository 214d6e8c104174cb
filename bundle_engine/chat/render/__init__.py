"""A step as words, buttons and a payload, fitted to a channel."""
