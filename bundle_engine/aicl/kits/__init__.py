"""From a request to a kit: one product for each role that the occasion needs."""
