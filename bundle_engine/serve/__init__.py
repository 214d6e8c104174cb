"""Rasa's environment and project, the two servers, and the widget."""
