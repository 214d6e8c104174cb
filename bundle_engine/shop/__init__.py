"""Items, tags, orders and sessions; their readers; the built shop on disk."""
