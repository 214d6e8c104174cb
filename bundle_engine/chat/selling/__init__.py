"""From acts to a changed bundle and the next thing to show."""
