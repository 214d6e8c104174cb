"""What each product is, and the one ranked search."""
