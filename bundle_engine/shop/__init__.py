"""Items, tags, orders and sessions; the built shop on disk."""
